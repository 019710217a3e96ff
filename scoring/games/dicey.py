"""It's Dicey: five dice, three throws and thirteen boxes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.game import Game, Grid
from scoring.referee import Choice, Faces, State, handfuls, holders, replaced
from scoring.words import counted, listed

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
FIXED = {
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    "five-of-a-kind": 50,
}
LOWER = ("three-of-a-kind", "four-of-a-kind", *FIXED, "chance")
BOXES = (*UPPER, *LOWER)
EXTRA = "extra"  # the hundreds for further fives of a kind

Card = Mapping[str, int]


def label(box: str) -> str:
    return box.replace("-", " ").capitalize()


def fits(box: str, faces: Faces) -> bool:
    counts = sorted(Counter(faces).values())
    run = max(next(n for n in range(7) if face + n not in faces) for face in faces)
    return {
        "three-of-a-kind": counts[-1] >= 3,
        "four-of-a-kind": counts[-1] >= 4,
        "full-house": counts == [2, 3],
        "small-straight": run >= 4,
        "large-straight": run == 5,
        "five-of-a-kind": counts == [5],
    }.get(box, True)


def offers(card: Card, faces: Faces) -> dict[str, int]:
    """The boxes that these dice may fill, and what each would score."""
    free = [box for box in BOXES if box not in card]
    joker = len(set(faces)) == 1 and "five-of-a-kind" in card
    if joker:
        own = UPPER[faces[0] - 1]
        free = [own] if own in free else [box for box in free if box in LOWER] or free
    upper = {box: face * faces.count(face) for face, box in enumerate(UPPER, 1)}
    return {
        box: upper.get(box, FIXED.get(box, sum(faces)))
        if joker or fits(box, faces)
        else 0
        for box in free
    }


def bonus(card: Card) -> int:
    return 35 if sum(card.get(box, 0) for box in UPPER) >= 63 else 0


@dataclass(frozen=True, kw_only=True)
class Dicey(Game):
    key = "dicey"
    title = "It's Dicey"
    blurb = "Five dice, three throws and thirteen boxes to fill."
    drive_defaults = {"rounds": 3}

    def how_to_play(self) -> list[str]:
        return [
            "Throw five dice up to three times, keeping any that you like. Then fill one empty box, with 0 if need be.",
            "Ones to sixes: add up that number. If those six boxes make 63 or more, add 35.",
            "Three of a kind, four of a kind and chance: add up all five dice.",
            "Full house 25. Small straight (four in a row) 30. Large straight 40. Five of a kind 50.",
            "Another five of a kind adds 100 if that box holds 50. It goes in its own number's box if that is empty, "
            "or else in any lower box at full value, or else as 0 in an upper box.",
            "After thirteen turns, the highest total wins.",
        ]

    def how_to_score(self) -> str:
        return "Score the total of your boxes and bonuses."

    def card_grids(self, rounds: int) -> list[Grid]:
        lower = [
            f"{label(box)}, {FIXED[box]}" if box in FIXED else label(box)
            for box in LOWER
        ]
        rows = [
            "Table",
            *map(label, UPPER),
            "35 for 63 or more",
            *lower,
            "Extra 100s",
            "Score",
        ]
        faces = [
            range(first, min(first + 8, rounds + 1))
            for first in range(1, rounds + 1, 8)
        ]
        return [
            Grid(
                ["Round", *map(str, face)],
                [max(1.2, len(face) * 0.4), *[1] * len(face)],
                rows,
            )
            for face in faces
        ]

    @property
    def totals(self) -> range:
        return range(5, 1576)

    def start(self, players: int) -> "Turn":
        return Turn(scores=(0,) * players, cards=({},) * players)


@dataclass(frozen=True, kw_only=True)
class Turn(State):
    cards: tuple[Card, ...]
    thrown: int = 0
    kept: Faces | None = ()  # None while a throw waits for a choice

    def dice(self) -> Sequence[int]:
        return () if self.kept is None else (5 - len(self.kept),)

    def choices(self) -> list[Choice]:
        if self.kept is not None:
            return []
        boxes = [
            Choice(f"score {box}", label(box), points, "board")
            for box, points in self._offers().items()
        ]
        keeps = [
            Choice(
                move,
                f"Keep {len(faces) or 'none'}, to throw {5 - len(faces)} again",
                shown_as="dice",
            )
            for move, faces in handfuls(self.faces).items()
            if len(faces) < 5 and self.thrown < 3
        ]
        return boxes + keeps

    def status(self) -> str:
        if self.finished or self.thrown == 3:
            return "" if self.finished else "Fill a box."
        return f"{counted(3 - self.thrown, 'throw')} left.{' Keep some dice, or fill a box.' * (self.kept is None)}"

    def board(self) -> list[tuple[str, str, int | None, list[int | None]]]:
        """For each row: its box, its label, what it offers now, and what each player has in it."""
        offered = self._offers() if self.kept is None else {}
        rows = [
            (box, label(box), offered.get(box), [card.get(box) for card in self.cards])
            for box in BOXES
        ]
        return [
            *rows,
            (
                "",
                "Bonuses",
                None,
                [bonus(card) + card.get(EXTRA, 0) for card in self.cards],
            ),
        ]

    def after_roll(self, faces: Faces) -> Self:
        faces = tuple(sorted((*faces, *(self.kept or ()))))
        return replace(
            self,
            faces=faces,
            kept=None,
            thrown=self.thrown + 1,
            news=f"{self.who} has {listed(faces)}.",
        )

    def after_choice(self, verb: str, words: list[str]) -> Self:
        if verb == "keep":
            kept = tuple(map(int, words))
            return replace(
                self,
                kept=kept,
                faces=kept,
                news=f"{self.who} keeps {listed(kept) or 'nothing'}.",
            )
        box, card = words[0], dict(self.cards[self.turn])
        if len(set(self.faces)) == 1 and card.get("five-of-a-kind"):
            card[EXTRA] = card.get(EXTRA, 0) + 100
        card[box] = self._offers()[box]
        scores = self.scores_with(sum(card.values()) + bonus(card))
        return replace(
            self,
            cards=replaced(self.cards, self.turn, card),
            scores=scores,
            turn=self.next_turn,
            thrown=0,
            kept=(),
            faces=(),
            winners=holders(scores, max(scores))
            if not self.next_turn and card.keys() >= set(BOXES)
            else (),
            news=f"{self.who} scores {card[box]} for {label(box).lower()}.",
        )

    def sensible_choice(self) -> str | None:
        if self.kept is not None:
            return None
        box, points = max(self._offers().items(), key=lambda offer: offer[1])
        face, count = Counter(self.faces[::-1]).most_common(1)[0]
        return (
            f"score {box}"
            if points >= 25 or self.thrown == 3 or count == 5
            else "keep" + f" {face}" * count
        )

    def _offers(self) -> dict[str, int]:
        return offers(self.cards[self.turn], self.faces)
