"""Judging a table's sheet as a whole."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scoring.errors import RuleError
from scoring.game import Entry, Game, Outcome, SideOutcome
from scoring.rolloffs import Ranking, Side
from scoring.rules import Rules
from scoring.words import has, listed


@dataclass(frozen=True)
class Verdict:
    outcomes: dict[int, Outcome]
    ranking: Ranking
    doubt: str  # a question to ask first, if the sheet is possible but unusual


def judge(
    rules: Rules,
    sides: Sequence[Side],
    entries: Mapping[int, Entry],
    names: Mapping[int, str],
) -> Verdict:
    """Accept or refuse the entries, one for each player, of the sides that sit at a table."""
    game = rules.game
    if strangers := sorted(
        entries.keys() - {player for side in sides for player in side}
    ):
        name = names.get(strangers[0], f"Player {strangers[0]}")
        raise RuleError(
            f"{name} is not at this table. Check the names below, then send again.",
            player=strangers[0],
        )
    read = {side: _read_side(game, side, entries, names) for side in sides}
    game.check_table(list(read.values()))
    points = {side: outcome.points for side, outcome in read.items()}
    return Verdict(
        outcomes={
            player: outcome
            for side in sides
            for player, outcome in zip(side, read[side].outcomes)
        },
        ranking=[
            [side for side in sides if points[side] == each]
            for each in _best_first(game, set(points.values()))
        ],
        doubt=_doubt(rules, list(points.values())),
    )


def placing(game: Game, points: int, table: Sequence[int]) -> tuple[int, int]:
    """A score's place among the scores of its table's sides, and 1 if it wins the round."""
    place = _best_first(game, table).index(points) + 1
    return place, int(place == 1 and points != game.worst)


def remark_on_round(
    rules: Rules, tables_finished: Sequence[int], all_in: bool, first_table: int = 1
) -> str:
    """What the desk should point out about a round, though it is allowed."""
    if rules.has_bell and all_in and first_table not in tables_finished:
        return f"Nobody at table {first_table} scored enough to ring the bell, though that is what ends the round."
    if not (rules.stops_room and rules.game.one_finisher):
        return ""
    if len(tables_finished) > 1:
        return f"Tables {listed(tables_finished)} each have a finisher. That happens when shouts come together."
    if all_in and not tables_finished:
        return "No table has a finisher, though the round stops when somebody shouts."
    return ""


def _best_first(game: Game, points: Iterable[int]) -> list[int]:
    return sorted(points, reverse=not game.lowest_wins)


def _read_side(
    game: Game, side: Side, entries: Mapping[int, Entry], names: Mapping[int, str]
) -> SideOutcome:
    side_names = tuple(names[player] for player in side)
    try:
        if not all(entries.get(player) for player in side):
            raise RuleError(f"{has(side_names)} no score yet.", "total")
        outcomes = tuple(game.read(entries[player], has(side_names)) for player in side)
        if len({outcome.points for outcome in outcomes}) > 1:
            raise RuleError(
                f"{listed(side_names)} are partners, so they share one score.", "total"
            )
    except RuleError as error:
        error.player = side[0]
        raise
    return SideOutcome(side_names, outcomes)


def _doubt(rules: Rules, points: list[int]) -> str:
    if not any(points) and not rules.game.lowest_wins:
        return "Everyone scored 0. Is that right?"
    if (
        rules.game.races
        and rules.stop == "table"
        and not any(map(rules.game.finishes, points))
    ):
        return "Nobody finished, though each table plays to a finish. Is that right?"
    return ""
