from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from events.models import Event
from events.queries.players import missing_cards
from events.queries.rounds import owed_sheets
from events.queries.standings import leaderboard, prize_results, scored_since_reveal
from events.services import prizes as services
from events.services.events import update_event
from events.views.access import Visit, acting, visiting
from scoring.errors import RuleError
from scoring.prizes import TIED, kinds


@visiting
def prizes(visit: Visit) -> HttpResponse:
    event, board = visit.event, leaderboard(visit.event)
    results = prize_results(event, board)
    return visit.page(
        "organiser/prizes.html",
        results=results,
        kinds=kinds(event.rules.game),
        tied=TIED,
        totals={row.record.player: row.total for row in board.standings},
        scored_since_reveal=scored_since_reveal(event),
        unsettled=any(result.undecided for result in results),
        # From the bottom of the list, so that first place comes last.
        next_up=next(
            (
                each.prize
                for each in reversed(results)
                if each.winners and not each.prize.revealed_at
            ),
            None,
        ),
        showing=event.prizes.exclude(revealed_at=None).order_by("revealed_at").last(),
        owed=owed_sheets(event),
        cards_missing=missing_cards(event).count() if event.on_paper else 0,
    )


@acting("prizes")
def add(visit: Visit) -> None:
    title = " ".join(visit.request.POST.get("title", "").replace("\0", "").split())
    if len(title) > 60:
        raise RuleError("A prize's name can be up to 60 letters long.")
    services.add_prize(visit.event, visit.request.POST.get("kind", ""), title)


@acting("prizes")
def remove(visit: Visit) -> None:
    services.remove_prize(
        visit.event, get_object_or_404(visit.event.prizes, pk=visit.number("prize"))
    )


@acting("prizes")
def choose(visit: Visit) -> None:
    prize = get_object_or_404(visit.event.prizes, pk=visit.number("prize"))
    services.choose_winners(visit.event, prize, sorted(set(visit.numbers("player"))))


@acting("prizes")
def one_each(visit: Visit) -> None:
    update_event(visit.event, one_prize_each="on" in visit.request.POST)


@acting("prizes")
def reveal(visit: Visit) -> None:
    if action := next(
        (name for name in ("show", "hide") if name in visit.request.POST), None
    ):
        services.reveal_prize(visit.event, visit.number(action), shown=action == "show")
    else:
        update_event(
            visit.event,
            results_shown="results" in visit.request.POST,
            screen=Event.Screen.FOLLOW,
        )
