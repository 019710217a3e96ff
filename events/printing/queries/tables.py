"""What each table's card says."""

from dataclasses import replace

from beetledrive import network
from events.models import Event, Round, Table
from events.printing.drawing.job import PrintedPerson, TableCard
from events.rounds.queries.progress import count_free_players
from events.scores.queries.tables import Sitting, sittings
from events.seating.queries.plan import planned_tables
from events.setup.queries import crowd
from scoring.language import gettext
from scoring.movement import MOVEMENTS, UP, Exit, moves_in_words
from scoring.rules import Rules
from scoring.seating import table_sizes


def table_cards(event: Event, round: Round | None, address: str) -> list[TableCard]:
    if round and round.seats.exists():
        return _seated_tables(event, round, address)
    cards = numbered_tables(event.rules, tables_expected(event))
    if event.on_paper:
        return cards
    made = {table.number: table for table in event.tables.all()}
    return [_with_code(card, made.get(card.number), address) for card in cards]


def tables_expected(event: Event) -> int:
    """Return how many tables to print for, until players are seated."""
    needed = len(table_sizes(crowd(event), event.rules.seats))
    return max(needed, len(set(planned_tables(event, 1).values())))


def numbered_tables(rules: Rules, count: int) -> list[TableCard]:
    """Return cards for tables that nobody is seated at, with no codes.

    Fewer may come than were expected, so each says what to do if a table is missing.
    """
    full_tables = dict.fromkeys(range(1, count + 1), rules.seats)
    cards = []
    for number, exits in MOVEMENTS[rules.movement].all_exits(full_tables).items():
        notes = []
        for way in dict.fromkeys((way.step, way.to) for way in exits):
            notes += _if_it_is_missing(number, *way)
        cards.append(TableCard(number, "", "", _moves(rules, exits), notes))
    return cards


def _if_it_is_missing(table: int, step: int, to: int) -> list[str]:
    if to < table or (table, step) == (1, UP):
        return []
    if step == UP:
        return [gettext("No table %(table)s? Go to table 1.", table=to)]
    return [gettext("No table %(table)s? Go to the last table.", table=to)]


def _seated_tables(event: Event, round: Round, address: str) -> list[TableCard]:
    rules = event.rules
    seated = {at.table.number: at for at in sittings(event, round)}
    all_exits = MOVEMENTS[rules.movement].all_exits(count_free_players(round))
    largest = max(len(at.seats) for at in seated.values())

    cards = []
    for table in event.tables.filter(closed=False):
        exits = all_exits.get(table.number, [])
        card = TableCard(table.number, "", "", _moves(rules, exits))
        if at := seated.get(table.number):
            notes = []
            if exits and len(at.free_players) < len(at.seats):
                notes.append(gettext("Pass over anyone who stays put."))
            if ghost := rules.ghost_note(len(at.seats), largest):
                notes.append(ghost)
            card = replace(card, notes=notes, sides=_sides(at))
        cards.append(_with_code(card, table, address))
    return cards


def _with_code(card: TableCard, table: Table | None, address: str) -> TableCard:
    """Add a table's code and link. A table is not made until it is first printed."""
    if table is None:
        return card
    has_link = bool(address) and network.is_reachable(address)
    link = address + table.get_absolute_url() if has_link else ""
    return replace(card, code=table.spaced_code, link=link)


def _sides(at: Sitting) -> list[list[PrintedPerson]]:
    names = {player.number: player.name for player in at.players}
    sides = []
    for side in at.sides:
        sides.append([PrintedPerson(number, names[number]) for number in side])
    return sides


def _moves(rules: Rules, exits: list[Exit]) -> str:
    moves = moves_in_words(exits, rules.partners) if rules.lanes else rules.who_moves
    return f"{moves} {rules.how_partners_change}".strip()
