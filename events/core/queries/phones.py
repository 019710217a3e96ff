"""What each table's phone shows, so that a change can tell whom it concerns."""

from collections import defaultdict

from django.db.models import Count

from events.models import Event, Round, Score, Seat, Sheet
from events.rounds.queries.progress import owed_sheets
from events.scores.queries.tables import table_sizes


def phone_views(event: Event) -> dict[int, object]:
    """Return, by table number, a value that changes whenever its page would."""
    tables = list(event.tables.values_list("number", "closed"))
    if not tables:
        return {}
    rounds = list(event.rounds.all())
    started = [round for round in rounds if not round.is_planned]
    # A phone shows the latest round, and who moved after the one before.
    shown = started[-2:] or rounds[:1]
    seats = _seats(event, shown)
    saves = _saves(shown)
    owed = defaultdict(list)
    for round_number, table in owed_sheets(event):
        owed[table].append(round_number)
    for_everyone = (
        event.name,
        event.language,
        event.rules_data,
        event.on_paper,
        event.totals_first,
        event.finished,
        [(round.number, round.status, round.movement) for round in shown],
    )
    ghosts = _ghosts(event, shown[-1]) if shown else {}
    views: dict[int, object] = {}
    for table, closed in tables:
        its_own = closed, seats[table], saves[table], owed[table], ghosts.get(table)
        views[table] = for_everyone, its_own
    return views


def _seats(event: Event, rounds: list[Round]) -> dict[int, set[object]]:
    """Return, by table number, who is in each chair, with their score and move."""
    scores = Score.objects.filter(round__in=rounds)
    scored = scores.values_list("round__number", "player", "points")
    points = {(number, player): total for number, player, total in scored}
    next_rounds = [round.number + 1 for round in rounds]
    planned = event.planned_seats.filter(round_number__in=next_rounds).values_list(
        "round_number", "player", "table_number", "direction"
    )
    moves = {(number - 1, player): tuple(move) for number, player, *move in planned}
    seats = Seat.objects.filter(round__in=rounds).values_list(
        "table__number",
        "round__number",
        "player",
        "player__name",
        "player__namesake",
        "player__status",
        "position",
        "side",
    )
    by_table: dict[int, set[object]] = defaultdict(set)
    for table, number, player, *about in seats:
        turn = number, player
        by_table[table].add((turn, points.get(turn), moves.get(turn), *about))
    return by_table


def _saves(rounds: list[Round]) -> dict[int, int]:
    """Count how many times each table's sheets have been saved."""
    sheets = Sheet.objects.filter(round__in=rounds).values_list("table__number")
    return defaultdict(int, sheets.annotate(Count("revisions")))


def _ghosts(event: Event, round: Round) -> dict[int, str]:
    """Return each table's note about being short, which depends on the largest."""
    sizes = table_sizes(round)
    largest = max(sizes.values(), default=0)
    return {
        table: event.rules.ghost_note(size, largest) for table, size in sizes.items()
    }
