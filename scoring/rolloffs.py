"""Settling the ties that decide who moves, and no others."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from scoring.movement import Exit, send

Side = tuple[int, ...]
Ranking = list[list[Side]]  # groups of tied sides, best first


@dataclass(frozen=True)
class RollOff:
    sides: list[Side]
    exit: Exit  # the highest roll takes it if it is for the best placed, and otherwise the lowest


@dataclass(frozen=True)
class Settlement:
    moves: dict[int, int]
    answers: list[
        int
    ]  # for each roll-off so far, the first player of the side that it picked
    pending: RollOff | None = None


def settle(
    ranking: Ranking,
    exits: Sequence[Exit],
    fixed: Collection[int] = (),
    answers: Sequence[int] = (),
    rng: Random | None = None,
) -> Settlement:
    """Work out a table's moves. Stops at the first roll-off that has no answer, unless given dice."""
    used: list[int] = []
    while tie := _next_tie(ranking, exits, fixed):
        picked = tie.sides[0]
        if (
            len(
                {
                    frozenset(_endings(_split(ranking, tie, side), exits, fixed))
                    for side in tie.sides
                }
            )
            > 1
        ):
            given = [
                side
                for side in tie.sides
                if side[0] in answers[len(used) : len(used) + 1]
            ]
            if given:
                picked = given[0]
            elif rng:
                picked = rng.choice(tie.sides)
            else:
                return Settlement({}, used, tie)
            used.append(picked[0])
        ranking = _split(ranking, tie, picked)
    return Settlement(send(_players(ranking), exits, fixed), used)


def _players(ranking: Ranking) -> list[int]:
    return [player for group in ranking for side in group for player in side]


def _next_tie(
    ranking: Ranking, exits: Sequence[Exit], fixed: Collection[int]
) -> RollOff | None:
    unavailable = set(fixed)
    for way, mover in zip(exits, send(_players(ranking), exits, fixed)):
        group = next(group for group in ranking if any(mover in side for side in group))
        rivals = [side for side in group if not unavailable.issuperset(side)]
        if len(rivals) > 1:
            return RollOff(rivals, way)
        unavailable.add(mover)
    return None


def _split(ranking: Ranking, tie: RollOff, picked: Side) -> Ranking:
    index = next(index for index, group in enumerate(ranking) if picked in group)
    others = [side for side in ranking[index] if side != picked]
    halves = [[picked], others] if tie.exit.best else [others, [picked]]
    return [*ranking[:index], *halves, *ranking[index + 1 :]]


def _endings(
    ranking: Ranking, exits: Sequence[Exit], fixed: Collection[int]
) -> Iterator[frozenset[tuple[int, int]]]:
    """Every way that the moves could still turn out."""
    if tie := _next_tie(ranking, exits, fixed):
        for side in tie.sides:
            yield from _endings(_split(ranking, tie, side), exits, fixed)
    else:
        yield frozenset(send(_players(ranking), exits, fixed).items())
