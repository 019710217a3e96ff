"""Choosing the prizes, settling them and revealing them."""

from django.http import HttpResponse

from events.forms.prizes import (
    NewPrizeForm,
    OneEachForm,
    PrizeForm,
    RevealForm,
    WinnersForm,
)
from events.models import Prize
from events.queries.facts import reveal_facts
from events.queries.players import missing_cards
from events.queries.rounds import owed_sheets
from events.queries.standings import (
    Result,
    leaderboard,
    prize_results,
    scored_since_reveal,
)
from events.services import prizes as services
from events.services.events import update_event
from events.views.access import acting, visiting
from events.views.visit import Visit, still_there
from scoring.prizes import kinds


@visiting
def prizes(visit: Visit) -> HttpResponse:
    event = visit.event
    board = leaderboard(event)
    results = prize_results(event, board)
    revealed = event.prizes.exclude(revealed_at=None)
    return visit.page(
        "organiser/prizes.html",
        results=results,
        kinds=kinds(event.rules.game),
        totals={row.record.player: row.total for row in board.standings},
        scored_since_reveal=scored_since_reveal(event),
        unsettled=any(result.undecided for result in results),
        next_up=_next_to_reveal(results),
        showing=revealed.order_by("revealed_at").last(),
        reveal_so_far=reveal_facts(event),
        owed=owed_sheets(event),
        cards_missing=missing_cards(event).count() if event.on_paper else 0,
    )


@acting("prizes")
def add(visit: Visit) -> None:
    sent = visit.read(NewPrizeForm)
    services.add_prize(visit.event, sent["kind"], sent["title"])


@acting("prizes")
def remove(visit: Visit) -> None:
    prize = still_there(visit.event.prizes.all(), visit.read(PrizeForm)["prize"])
    services.remove_prize(visit.event, prize)


@acting("prizes")
def choose(visit: Visit) -> None:
    sent = visit.read(WinnersForm)
    prize = still_there(visit.event.prizes.all(), sent["prize"])
    services.choose_winners(visit.event, prize, sorted(set(sent["player"])))


@acting("prizes")
def one_each(visit: Visit) -> None:
    update_event(visit.event, one_prize_each=visit.read(OneEachForm)["on"])


@acting("prizes")
def reveal(visit: Visit) -> None:
    sent = visit.read(RevealForm)
    if sent["show"] is not None:
        services.reveal_prize(visit.event, sent["show"], shown=True)
    elif sent["hide"] is not None:
        services.reveal_prize(visit.event, sent["hide"], shown=False)
    else:
        services.show_results(visit.event, shown=sent["results"])


def _next_to_reveal(results: list[Result]) -> Prize | None:
    """From the bottom of the list, so that first place comes last."""
    for result in reversed(results):
        if result.winners and not result.prize.revealed_at:
            return result.prize
    return None
