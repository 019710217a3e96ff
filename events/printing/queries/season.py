"""A season's table and its certificates, as they are printed."""

from dataclasses import replace

from django.utils import translation

from events.clubs.queries import SeasonTable
from events.printing.drawing.job import Honour, Job, Placing, PrintedPerson
from events.printing.queries.job import plain_job
from scoring.errors import RuleError
from scoring.language import gettext, ngettext
from scoring.prize_kinds import PLACES
from scoring.prizes import podium
from scoring.rules import MOST_ROUNDS
from scoring.season import SeasonRow


def season_job(table: SeasonTable) -> Job:
    """Return a job whose results have a column for each night, and not each round."""
    if not table.rows:
        raise RuleError("There is nothing to print until a night has finished.")
    latest = table.events[-1]
    season = table.season
    with translation.override(latest.language):
        return replace(
            plain_job(latest),
            title=f"{season.club} · {season.shown_name}",
            cause="",
            when_and_where="",
            rules=replace(table.rules, rounds=min(len(table.events), MOST_ROUNDS)),
            finished=True,
            placings=[_placing(table, row) for row in table.rows],
            honours=_honours(table),
        )


def _placing(table: SeasonTable, row: SeasonRow) -> Placing:
    nights = [
        f"({cell.figure})" if cell.is_dropped else cell.figure
        for cell in table.cells(row)
    ]
    return Placing(
        place=row.standing.label,
        person=PrintedPerson(0, table.name_in(row)),
        rounds=nights if len(nights) <= MOST_ROUNDS else [],  # no more would fit
        total=row.standing.total,
        note=ngettext("%(count)s night", "%(count)s nights", row.played),
        counts=row.standing.shown_counts,
    )


def _honours(table: SeasonTable) -> list[Honour]:
    """Return the first three places, and the most of anything that the game counts."""
    standings = [row.standing for row in table.rows]
    winners = {
        PLACES[place - 1]: members for place, members in podium(standings, []).items()
    }
    game = table.rules.game
    for key in game.ranked_tallies:
        counts = {each.record.player: each.record.tally(key) or 0 for each in standings}
        if most := max(counts.values()):
            winners[game.tallies[key].prize] = [
                each for each in counts if counts[each] == most
            ]
    return [
        Honour(
            gettext(title), [PrintedPerson(0, table.names[each]) for each in members]
        )
        for title, members in winners.items()
    ]
