"""It's Dicey: five dice, three throws and thirteen boxes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from scoring.formats import listed
from scoring.game import Game, Grid, TableCell, all_level
from scoring.language import gettext, gettext_noop
from scoring.referee import Choice, Faces, State, handfuls, holders, replaced
from scoring.words import counted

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

_LABELS = {
    "ones": gettext_noop("Ones"),
    "twos": gettext_noop("Twos"),
    "threes": gettext_noop("Threes"),
    "fours": gettext_noop("Fours"),
    "fives": gettext_noop("Fives"),
    "sixes": gettext_noop("Sixes"),
    "three-of-a-kind": gettext_noop("Three of a kind"),
    "four-of-a-kind": gettext_noop("Four of a kind"),
    "full-house": gettext_noop("Full house"),
    "small-straight": gettext_noop("Small straight"),
    "large-straight": gettext_noop("Large straight"),
    "five-of-a-kind": gettext_noop("Five of a kind"),
    "chance": gettext_noop("Chance"),
}
_DICE = 5
_THROWS = 3
_ROUNDS_ON_A_FACE = 8  # of a printed card

FilledBoxes = Mapping[str, int]  # the points in each box that is filled


def label(box: str) -> str:
    return gettext(_LABELS[box])


def fits(box: str, faces: Faces) -> bool:
    counts = sorted(Counter(faces).values())
    match box:
        case "three-of-a-kind":
            return counts[-1] >= 3
        case "four-of-a-kind":
            return counts[-1] >= 4
        case "full-house":
            return counts == [2, 3]
        case "small-straight":
            return _longest_run(faces) >= 4
        case "large-straight":
            return _longest_run(faces) == 5
        case "five-of-a-kind":
            return counts == [5]
    return True


def _longest_run(faces: Faces) -> int:
    longest = 0
    for face in faces:
        run = 1
        while face + run in faces:
            run += 1
        longest = max(longest, run)
    return longest


def _all_alike(faces: Faces) -> bool:
    return len(set(faces)) == 1


def offers(card: FilledBoxes, faces: Faces) -> dict[str, int]:
    """Return the boxes that these dice may fill, and what each would score."""
    free = [box for box in BOXES if box not in card]
    # A further five of a kind is a joker, which need not fit its box.
    if _all_alike(faces) and "five-of-a-kind" in card:
        return {box: _full_value(box, faces) for box in _joker_boxes(free, faces[0])}
    points = {}
    for box in free:
        points[box] = _full_value(box, faces) if fits(box, faces) else 0
    return points


def _joker_boxes(free: list[str], face: int) -> list[str]:
    """Return the boxes open to a joker: its number's, or else lower, or else upper."""
    own = UPPER[face - 1]
    if own in free:
        return [own]
    lower = [box for box in free if box in LOWER]
    return lower or free


def _full_value(box: str, faces: Faces) -> int:
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * faces.count(face)
    if box in FIXED:
        return FIXED[box]
    return sum(faces)


def bonus(card: FilledBoxes) -> int:
    upper_total = sum(card.get(box, 0) for box in UPPER)
    return 35 if upper_total >= 63 else 0


@dataclass(frozen=True, kw_only=True)
class Dicey(Game):
    key = "dicey"
    title = gettext_noop("It's Dicey")
    blurb = gettext_noop("Five dice, three throws and thirteen boxes to fill.")
    drive_defaults = {"rounds": 3}

    def how_to_play(self) -> list[str]:
        return [
            gettext(
                "Throw five dice up to three times, keeping any that you like. "
                "Then fill one empty box, with 0 if need be."
            ),
            gettext(
                "Ones to sixes: add up that number. "
                "If those six boxes make 63 or more, add 35."
            ),
            gettext(
                "Three of a kind, four of a kind and chance: add up all five dice."
            ),
            gettext(
                "Full house 25. Small straight (four in a row) 30. Large straight 40. "
                "Five of a kind 50."
            ),
            gettext(
                "Another five of a kind adds 100 if that box holds 50. "
                "It goes in its own number's box if that is empty, "
                "or else in any lower box at full value, or else as 0 in an upper box."
            ),
            gettext("After thirteen turns, the highest total wins."),
        ]

    def how_to_score(self) -> str:
        return gettext("Score the total of your boxes and bonuses.")

    def card_grids(self, rounds: int) -> list[Grid]:
        numbers = range(1, rounds + 1)
        grids = []
        for start in range(0, rounds, _ROUNDS_ON_A_FACE):
            grids.append(_card_grid(numbers[start : start + _ROUNDS_ON_A_FACE]))
        return grids

    @property
    def totals(self) -> range:
        return range(5, 1576)

    @property
    def likely(self) -> range:
        # An ordinary score with a digit missing or added falls outside this range.
        return range(60, 601)

    def doubt(self, scores: Sequence[int]) -> str:
        return all_level(scores)

    def start(self, players: int) -> "DiceyTurn":
        return DiceyTurn(scores=(0,) * players, cards=({},) * players)


def _card_grid(numbers: range) -> Grid:
    """Return one face of the card, with a column for each of these rounds."""
    rows = [gettext("Table"), *map(label, UPPER), gettext("35 for 63 or more")]
    for box in LOWER:
        if box in FIXED:
            rows.append(f"{label(box)}, {FIXED[box]}")
        else:
            rows.append(label(box))
    rows += [gettext("Extra 100s"), gettext("Score")]
    table_cells = []
    for column, number in enumerate(numbers, 1):
        table_cells.append(TableCell(number, row=1, column=column))
    label_width = max(1.2, len(numbers) * 0.4)
    round_widths = [1] * len(numbers)
    return Grid(
        columns=[gettext("Round"), *map(str, numbers)],
        widths=[label_width, *round_widths],
        rows=rows,
        table_cells=table_cells,
    )


class _BoardRow(NamedTuple):
    """One box's row on the board. It is a tuple because the template unpacks it."""

    box: str
    label: str
    offer: int | None  # what the box would score now, if it may be filled
    filled: list[int | None]  # what each player has in it


@dataclass(frozen=True, kw_only=True)
class DiceyTurn(State):
    cards: tuple[FilledBoxes, ...]
    thrown: int = 0
    kept: Faces | None = ()  # None while a throw waits for a choice

    @property
    def _choosing(self) -> bool:
        return self.kept is None

    def dice(self) -> Sequence[int]:
        if self.kept is None:
            return ()
        return (_DICE - len(self.kept),)

    def choices(self) -> list[Choice]:
        if not self._choosing:
            return []
        choices = []
        for box, points in self._offers().items():
            choices.append(Choice(f"score {box}", label(box), points, shown_as="board"))
        if self.thrown < _THROWS:
            choices += self._ways_to_throw_again()
        return choices

    def _ways_to_throw_again(self) -> list[Choice]:
        choices = []
        for move, kept in handfuls(self.faces).items():
            to_throw = _DICE - len(kept)
            if to_throw:
                words = f"Keep {len(kept) or 'none'}, to throw {to_throw} again"
                choices.append(Choice(move, words, shown_as="dice"))
        return choices

    def status(self) -> str:
        if self.finished:
            return ""
        if self.thrown == _THROWS:
            return "Fill a box."
        throws = counted(_THROWS - self.thrown, "throw")
        if self._choosing:
            return f"{throws} left. Keep some dice, or fill a box."
        return f"{throws} left."

    def board(self) -> list[_BoardRow]:
        offered = self._offers() if self._choosing else {}
        rows = []
        for box in BOXES:
            filled = [card.get(box) for card in self.cards]
            rows.append(_BoardRow(box, label(box), offered.get(box), filled))
        filled = [bonus(card) + card.get(EXTRA, 0) for card in self.cards]
        rows.append(_BoardRow(box="", label="Bonuses", offer=None, filled=filled))
        return rows

    def after_roll(self, faces: Faces) -> Self:
        kept = self.kept or ()
        all_five = tuple(sorted([*faces, *kept]))
        return replace(
            self,
            faces=all_five,
            kept=None,
            thrown=self.thrown + 1,
            news=f"{self.who} has {listed(all_five)}.",
        )

    def after_choice(self, verb: str, words: list[str]) -> Self:
        if verb == "keep":
            return self._keep(tuple(map(int, words)))
        return self._fill(words[0])

    def _keep(self, kept: Faces) -> Self:
        news = f"{self.who} keeps {listed(kept) or 'nothing'}."
        return replace(self, kept=kept, faces=kept, news=news)

    def _fill(self, box: str) -> Self:
        card = dict(self.cards[self.turn])
        if _all_alike(self.faces) and card.get("five-of-a-kind"):
            card[EXTRA] = card.get(EXTRA, 0) + 100
        card[box] = self._offers()[box]
        scores = self.scores_with(sum(card.values()) + bonus(card))
        state = replace(
            self,
            cards=replaced(self.cards, self.turn, card),
            scores=scores,
            turn=self.next_turn,
            thrown=0,
            kept=(),
            faces=(),
            news=f"{self.who} scores {card[box]} for {label(box).lower()}.",
        )
        is_last_player = self.next_turn == 0
        card_is_full = all(each in card for each in BOXES)
        if is_last_player and card_is_full:
            return replace(state, winners=holders(scores, max(scores)))
        return state

    def sensible_choice(self) -> str | None:
        """Take the best box if it is good, or else throw for the commonest face."""
        if not self._choosing:
            return None
        offered = self._offers()
        best_box = max(offered, key=lambda box: offered[box])
        # Reversed, so that a tie goes to the higher face.
        face, count = Counter(reversed(self.faces)).most_common(1)[0]
        if offered[best_box] >= 25 or self.thrown == _THROWS or count == _DICE:
            return f"score {best_box}"
        return "keep" + f" {face}" * count

    def _offers(self) -> dict[str, int]:
        return offers(self.cards[self.turn], self.faces)
