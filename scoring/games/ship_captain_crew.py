"""Ship, Captain and Crew: a 6, a 5 and a 4, and then the cargo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from scoring.game import Game, all_level, option
from scoring.language import gettext, gettext_noop
from scoring.referee import Choice, Faces, State
from scoring.words import counted

CREW = {6: "ship", 5: "captain", 4: "crew"}
_DICE = 5
_THROWS = 3


@dataclass(frozen=True, kw_only=True)
class ShipCaptainCrew(Game):
    key = "ship-captain-crew"
    title = gettext_noop("Ship, Captain and Crew")
    blurb = gettext_noop("Find a 6, a 5 and a 4, then load the best cargo.")
    unit = gettext_noop("Cargo")

    ship_first: bool = option(True, "No 6 in the first throw ends the turn")
    stake: int = option(1, "Counters that each pays into the pot", range(1, 101))

    def how_to_play(self) -> list[str]:
        steps = [
            gettext("You have five dice and up to three throws."),
            gettext(
                "Set aside a 6 (the ship), a 5 (the captain) and a 4 (the crew), "
                "in that order. Several can come in one throw."
            ),
        ]
        if self.ship_first:
            steps.append(gettext("No 6 in your first throw ends your turn."))
        steps += [
            gettext(
                "The other two dice are your cargo. "
                "With throws left, you may throw both again."
            ),
            gettext(
                "Everyone has one turn. "
                "The highest cargo takes the pot, and ties share it."
            ),
        ]
        return steps

    def how_to_score(self) -> str:
        return gettext("Score your cargo, or 0 with no crew.")

    def score_in_words(self, score: int) -> str:
        return gettext("a cargo of %(score)s", score=score)

    def equipment(self) -> tuple[int, str]:
        return _DICE, gettext("some counters")

    @property
    def totals(self) -> list[int]:
        return [0, *range(2, 13)]

    def why_impossible(self, total: int) -> str:
        return gettext("Two dice make a cargo of 2 to 12, and no crew scores 0.")

    def doubt(self, scores: Sequence[int]) -> str:
        return all_level(scores)

    def start(self, players: int) -> "ShipCaptainCrewTurn":
        return ShipCaptainCrewTurn(game=self, scores=(0,) * players)


class _Berth(NamedTuple):
    """The ship, captain or crew. It is a tuple because the template unpacks it."""

    face: int
    name: str
    aboard: bool


def _face_wanted(aboard: int) -> int:
    """Return the face that is needed next: a 6, then a 5, then a 4."""
    return 6 - aboard


@dataclass(frozen=True, kw_only=True)
class ShipCaptainCrewTurn(State):
    game: ShipCaptainCrew
    aboard: int = 0  # how many of the ship, captain and crew are set aside
    thrown: int = 0
    cargo: int = 0

    def dice(self) -> Sequence[int]:
        return (_DICE - self.aboard,)

    def choices(self) -> list[Choice]:
        if not self.cargo:
            return []
        return [Choice("stand", f"Stand with a cargo of {self.cargo}", self.cargo)]

    def status(self) -> str:
        pot = counted(self.game.stake * len(self.scores), "counter")
        if self.finished:
            return f"The pot is {pot}."
        throws = counted(_THROWS - self.thrown, "throw")
        return f"{throws} left. The pot is {pot}."

    def crew(self) -> list[_Berth]:
        berths = []
        for index, (face, name) in enumerate(CREW.items()):
            berths.append(_Berth(face, name, aboard=index < self.aboard))
        return berths

    def after_roll(self, faces: Faces) -> Self:
        loose = list(faces)
        aboard = self.aboard
        while aboard < len(CREW) and _face_wanted(aboard) in loose:
            loose.remove(_face_wanted(aboard))
            aboard += 1
        cargo = sum(loose) if aboard == len(CREW) else 0
        state = replace(self, aboard=aboard, thrown=self.thrown + 1, cargo=cargo)

        missed_the_ship = self.game.ship_first and not aboard
        if missed_the_ship or state.thrown == _THROWS:
            return state._end_turn()
        if cargo:
            return replace(state, news=f"{self.who} has a cargo of {cargo}.")
        face = _face_wanted(aboard)
        return replace(state, news=f"{self.who} needs a {face} for the {CREW[face]}.")

    def after_choice(self, verb: str, words: list[str]) -> Self:
        return self._end_turn()

    def _end_turn(self) -> Self:
        if self.cargo:
            news = f"{self.who} sails with {self.cargo}."
        else:
            missing = CREW[_face_wanted(self.aboard)]
            news = f"{self.who} has no {missing}, and scores 0."
        state = self.after_only_turn(self.cargo)
        return replace(state, aboard=0, thrown=0, cargo=0, news=news)

    def sensible_choice(self) -> str | None:
        return "stand" if self.cargo > 7 else None
