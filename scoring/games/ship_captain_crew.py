"""Ship, Captain and Crew: a 6, a 5 and a 4, and then the cargo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.game import Game, option
from scoring.referee import Choice, Faces, State
from scoring.words import counted

CREW = {6: "ship", 5: "captain", 4: "crew"}


@dataclass(frozen=True, kw_only=True)
class ShipCaptainCrew(Game):
    key = "ship-captain-crew"
    title = "Ship, Captain and Crew"
    blurb = "Find a 6, a 5 and a 4, then load the best cargo."
    unit = "cargo"

    ship_first: bool = option(True, "No 6 in the first throw ends the turn")
    stake: int = option(1, "Counters that each pays into the pot", range(1, 101))

    def how_to_play(self) -> list[str]:
        return [
            "You have five dice and up to three throws.",
            "Set aside a 6 (the ship), a 5 (the captain) and a 4 (the crew), in that order. "
            "Several can come in one throw.",
            *(["No 6 in your first throw ends your turn."] if self.ship_first else []),
            "The other two dice are your cargo. With throws left, you may throw both again.",
            "Everyone has one turn. The highest cargo takes the pot, and ties share it.",
        ]

    def how_to_score(self) -> str:
        return "Score your cargo, or 0 with no crew."

    def equipment(self) -> tuple[int, str]:
        return 5, "some counters"

    @property
    def totals(self) -> list[int]:
        return [0, *range(2, 13)]

    def why_impossible(self, total: int) -> str:
        return "two dice make a cargo of 2 to 12, and no crew scores 0"

    def start(self, players: int) -> "Turn":
        return Turn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class Turn(State):
    game: ShipCaptainCrew
    aboard: int = 0
    thrown: int = 0
    cargo: int = 0

    def dice(self) -> Sequence[int]:
        return (5 - self.aboard,)

    def choices(self) -> list[Choice]:
        return (
            [Choice("stand", f"Stand with a cargo of {self.cargo}", self.cargo)]
            if self.cargo
            else []
        )

    def status(self) -> str:
        pot = f"The pot is {counted(self.game.stake * len(self.scores), 'counter')}."
        return (
            pot if self.finished else f"{counted(3 - self.thrown, 'throw')} left. {pot}"
        )

    def crew(self) -> list[tuple[int, str, bool]]:
        return [
            (face, name, index < self.aboard)
            for index, (face, name) in enumerate(CREW.items())
        ]

    def after_roll(self, faces: Faces) -> Self:
        left, aboard = list(faces), self.aboard
        while aboard < 3 and 6 - aboard in left:
            left.remove(6 - aboard)
            aboard += 1
        state = replace(
            self,
            aboard=aboard,
            thrown=self.thrown + 1,
            cargo=sum(left) if aboard == 3 else 0,
        )
        if state.thrown == 3 or (self.game.ship_first and not aboard):
            return state.after_choice("stand", [])
        news = (
            f"has a cargo of {state.cargo}"
            if state.cargo
            else f"needs a {6 - aboard} for the {CREW[6 - aboard]}"
        )
        return replace(state, news=f"{self.who} {news}.")

    def after_choice(self, verb: str, words: list[str]) -> Self:
        news = (
            f"sails with {self.cargo}"
            if self.cargo
            else f"has no {CREW[6 - self.aboard]}, and scores 0"
        )
        return replace(
            self.after_only_turn(self.cargo),
            aboard=0,
            thrown=0,
            cargo=0,
            news=f"{self.who} {news}.",
        )

    def sensible_choice(self) -> str | None:
        return "stand" if self.cargo > 7 else None
