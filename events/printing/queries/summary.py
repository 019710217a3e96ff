"""The committee's one-page summary of the night: attendance, money and winners."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

from django.utils import translation

from events.bookings.queries.balances import NOTHING
from events.bookings.queries.prices import handles_money
from events.bookings.queries.takings import Report, report
from events.core.queries.snapshot import snapshot
from events.models import Event, Player
from events.players.queries.attendance import who_came
from events.printing.drawing.fundraiser import Fact, Summary
from events.printing.drawing.job import Job
from events.printing.queries.job import plain_job
from events.prizes.queries import Result, known_results
from events.rounds.queries.progress import started_rounds
from events.scores.queries.cards import has_only_best_cards
from events.scores.queries.standings import leaderboard
from scoring.formats import listed

# These limits keep the summary to one page.
_MOST_KINDS_OF_INCOME = 7
_MOST_NAMES = 3


def summary_job(event: Event) -> Job:
    with translation.override(event.organisers_language):
        return replace(plain_job(event), summary=summary(event))


@snapshot()
def summary(event: Event) -> Summary:
    if has_only_best_cards(event):
        headlines, attendance = _head_count(event)
    else:
        came = who_came(event)
        label = "person came" if len(came) == 1 else "people came"
        headlines = [Fact(label, f"{len(came):,}")]
        attendance = _attendance(event, came)
    rounds = _rounds_played(event)
    headlines.append(
        Fact("round played" if rounds == 1 else "rounds played", str(rounds))
    )
    money = [Fact("No money was recorded.", "")]
    if handles_money(event):
        sums = report(event)
        money = _money(event, sums)
        outcome = (
            "lost, after expenses" if sums.profit < 0 else "raised, after expenses"
        )
        if sums.pot:
            headlines.insert(0, Fact("in the pot", event.short_money(sums.pot)))
        else:
            headlines.insert(0, Fact(outcome, event.short_money(abs(sums.profit))))
    return Summary(headlines, attendance, money, _winners(event))


def _rounds_played(event: Event) -> int:
    if event.on_paper and event.finished:  # whether or not the desk followed each one
        return event.rules_as_played.rounds
    return started_rounds(event).count()


def _head_count(event: Event) -> tuple[list[Fact], list[Fact]]:
    """Return the headline and the attendance for a night that kept no names."""
    no_list = Fact("No list was kept.", "")
    if event.expected_players is None:
        return [], [no_list]
    expected = f"{event.expected_players:,}"
    return [Fact("people expected", expected)], [Fact("Expected", expected), no_list]


def _attendance(event: Event, came: list[Player]) -> list[Fact]:
    ages = Counter(player.age_group for player in came)
    facts = []
    if ages[""] < len(came):
        facts.append(Fact("Adults", f"{ages[Player.AgeGroup.ADULT]:,}"))
        facts.append(Fact("Children", f"{ages[Player.AgeGroup.CHILD]:,}"))
        if ages[""]:
            facts.append(Fact("Age not given", f"{ages['']:,}"))
    facts.append(Fact("Came", f"{len(came):,}", is_total=True))
    if absent := event.players.count() - len(came):
        label = "Booked, but did not come" if event.finished else "Booked, not here yet"
        facts.append(Fact(label, f"{absent:,}"))
    return facts


def _money(event: Event, sums: Report) -> list[Fact]:
    facts = []
    for kind, amount in _with_smallest_merged(sums.by_kind).items():
        facts.append(Fact(kind, event.money(amount)))
    facts += [
        Fact("Income", event.money(sums.income), is_total=True),
        Fact("Less expenses", event.money(sums.spent)),
        Fact("Profit", event.money(sums.profit), is_total=True),
    ]
    if sums.pot:
        facts.insert(-1, Fact("Less the pot", event.money(sums.pot)))
    if event.target:
        facts.append(Fact("The target was", event.money(event.target)))
    if sums.owed:
        facts.append(Fact("Still owed, and not counted", event.money(sums.owed)))
    return facts


def _with_smallest_merged(by_kind: dict[str, Decimal]) -> dict[str, Decimal]:
    """Return the income by kind, merging the smallest kinds if there are too many."""
    if len(by_kind) <= _MOST_KINDS_OF_INCOME:
        return by_kind
    by_size = sorted(by_kind, key=lambda kind: by_kind[kind], reverse=True)
    smallest = by_size[_MOST_KINDS_OF_INCOME - 1 :]
    kept = {kind: amount for kind, amount in by_kind.items() if kind not in smallest}
    kept["Everything else"] = sum((by_kind[kind] for kind in smallest), NOTHING)
    return kept


def _winners(event: Event) -> list[Fact]:
    if not event.finished:
        return []
    facts = []
    for result in known_results(event, leaderboard(event)):
        if result.is_on_offer:
            facts.append(Fact(str(result.prize), _winners_names(result)))
    return facts


def _winners_names(result: Result) -> str:
    names = [str(winner) for winner in result.winners]
    if not names:
        return "Not decided yet"
    if len(names) > _MOST_NAMES:
        return f"Shared by {len(names)}"
    return listed(names)
