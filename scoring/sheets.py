"""Judging a table's sheet as a whole."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scoring.errors import RuleError
from scoring.formats import listed
from scoring.game import (
    WON,
    Entry,
    Game,
    Outcome,
    SideOutcome,
    no_score_yet,
    too_many_finishers,
)
from scoring.language import gettext
from scoring.rolloffs import Ranking, Side
from scoring.rules import Rules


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
    rings_the_bell: bool = False,
) -> Verdict:
    """Check a table's entries, one for each player, and rank its sides.

    Raises RuleError if they are impossible.
    """
    game = rules.game
    _refuse_strangers(sides, entries, names)
    results = {side: _read_side(game, side, entries, names) for side in sides}
    if not rules.points_are_optional and any(WON in each for each in entries.values()):
        raise no_score_yet(results[sides[0]].names)
    game.check_table(list(results.values()))
    finishers = [side for side in results.values() if game.finishes(side.points)]
    if rings_the_bell and len(finishers) > 1:
        raise too_many_finishers(finishers)

    outcomes: dict[int, Outcome] = {}
    sides_by_points: dict[int, list[Side]] = defaultdict(list)
    for side, result in results.items():
        outcomes.update(zip(side, result.outcomes))
        sides_by_points[result.points].append(side)

    scores = _best_first(game, sides_by_points)
    ranking = [sides_by_points[points] for points in scores]
    unlikely = _unlikely(rules, list(results.values()), rings_the_bell)
    question = " ".join([unlikely, gettext("Is that right?")]) if unlikely else ""
    return Verdict(outcomes, ranking, question)


def check_finishers(
    game: Game,
    sides: Sequence[Side],
    points: Mapping[int, int],
    names: Mapping[int, str],
) -> None:
    """Refuse more than one finisher, among scores that were not sent together."""
    results = []
    for side in sides:
        finishers = [p for p in side if p in points and game.finishes(points[p])]
        if finishers:
            outcome = Outcome(entry={}, points=points[finishers[0]], tallies={})
            side_names = tuple(names[player] for player in finishers)
            results.append(SideOutcome(side_names, (outcome,)))
    # Not the game's own check, which may need every score at the table.
    Game.check_table(game, results)


def placing(game: Game, points: int, table: Sequence[int]) -> tuple[int, int | None]:
    """Return a score's place among its table's sides, and 1 if it wins the round.

    None in place of the 1 means that only a roll-off can say.
    """
    place = _best_first(game, table).index(points) + 1
    if place == 1 and not game.has_draws and table.count(points) > 1:
        return place, None
    wins_round = place == 1 and points != game.worst
    return place, int(wins_round)


def remark_on_round(
    rules: Rules, tables_finished: Sequence[int], all_in: bool, first_table: int = 1
) -> str:
    """Return a note for the desk about a round that is odd but allowed, or ""."""
    if not rules.stops_room:
        return ""
    if rules.has_bell:
        if all_in and first_table not in tables_finished:
            return (
                f"Nobody at table {first_table} scored enough to ring the bell, "
                "though that is what ends the round."
            )
        return ""
    if len(tables_finished) > 1:
        return (
            f"Tables {listed(tables_finished)} each have a finisher. "
            "That happens when shouts come together."
        )
    if all_in and not tables_finished:
        return "No table has a finisher, though the round stops when somebody shouts."
    return ""


def _best_first(game: Game, points: Iterable[int]) -> list[int]:
    return sorted(points, reverse=not game.lowest_wins)


def _refuse_strangers(
    sides: Sequence[Side], entries: Mapping[int, Entry], names: Mapping[int, str]
) -> None:
    strangers = set(entries)
    for side in sides:
        strangers.difference_update(side)
    if strangers:
        player = min(strangers)
        name = names.get(player) or gettext("Player %(number)s", number=player)
        raise RuleError(
            gettext(
                "%(name)s is not at this table. Check the names below, "
                "then send again.",
                name=name,
            ),
            player=player,
        )


def _read_side(
    game: Game, side: Side, entries: Mapping[int, Entry], names: Mapping[int, str]
) -> SideOutcome:
    side_names = tuple(names[player] for player in side)
    try:
        if not all(entries.get(player) for player in side):
            raise no_score_yet(side_names)
        outcomes = tuple(game.read(entries[player], side_names) for player in side)
        scores = {outcome.points for outcome in outcomes}
        if len(scores) > 1:
            raise RuleError(
                gettext(
                    "%(names)s are partners, so they share one score.",
                    names=listed(side_names),
                ),
                "total",
            )
    except RuleError as error:
        error.player = side[0]
        raise
    return SideOutcome(side_names, outcomes)


def _unlikely(rules: Rules, sides: Sequence[SideOutcome], rings_the_bell: bool) -> str:
    game = rules.game
    scores = [side.points for side in sides]
    if not any(scores) and not game.lowest_wins:
        return gettext("Everyone scored %(score)s.", score=0)
    plays_to_a_finish = game.races and rules.stop == "table"
    if plays_to_a_finish and not any(map(game.finishes, scores)):
        return gettext("Nobody finished, though each table plays to a finish.")
    for points in scores:
        if doubt := game.doubt_score(points):
            return doubt
    if rings_the_bell and (doubt := game.doubt_at_the_bell(sides)):
        return doubt
    return game.doubt(scores)
