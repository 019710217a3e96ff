"""Choosing the prizes, settling them and revealing them."""

from copy import copy

from django.http import HttpResponse

from events.core.forms.refusals import refusals_on
from events.core.queries.facts import dispute_facts, field_facts, reveal_facts
from events.core.views.guard import acting, visiting, visiting_from
from events.core.views.visit import Visit, still_there
from events.prizes import services
from events.prizes.forms import (
    DescribePrizeForm,
    DisputeForm,
    NewPrizeForm,
    RemovePrizeForm,
    RevealForm,
    RoundPrizeForm,
    SwitchForm,
    WinnersForm,
)
from events.prizes.queries import (
    kinds_to_add,
    next_to_reveal,
    prize_results,
    winner_facts,
)
from events.rounds.queries.progress import owed_sheets, winners_owed
from events.scores.queries.cards import has_no_list
from events.scores.queries.secrecy import scores_are_final, still_to_come
from events.scores.queries.standings import Leaderboard, leaderboard
from events.setup.services.events import update_event
from events.show.queries.shouts import round_prizes
from scoring.formats import listed


@visiting
def prizes(visit: Visit) -> HttpResponse:
    event = visit.event
    board = leaderboard(event)
    results = prize_results(event, board)
    names = {number: str(player) for number, player in board.players.items()}
    revealed = event.prizes.exclude(revealed_at=None)
    return visit.page(
        "prizes/prizes.html",
        results=results,
        kinds=kinds_to_add(event),
        has_scores=board.has_scores,
        totals={row.record.player: row.total for row in board.standings},
        disputed=[result for result in results if result.is_disputed],
        disputes_shown=dispute_facts(results),
        kept=[each for each in results if each.differs and not each.is_disputed],
        nobody_played_every_round=_nobody_played_every_round(board),
        has_no_list=has_no_list(event),
        unnamed=any(result.needs_a_name for result in results),
        unsettled=any(result.undecided for result in results),
        next_up=next_to_reveal(results),
        showing=revealed.order_by("revealed_at").last(),
        reveal_so_far=reveal_facts(event),
        winners_shown=winner_facts(results),
        shouts=[(shout.title, shout.winners(names)) for shout in round_prizes(event)],
        owed=owed_sheets(event),
        ties=winners_owed(event),
        is_final=scores_are_final(event),
        to_come=still_to_come(event),
    )


@acting("prizes")
def add(visit: Visit) -> None:
    sent = visit.read(NewPrizeForm)
    services.add_prize(visit.event, sent["kind"], sent["title"])


@visiting_from("prizes")
def describe(visit: Visit, pk: int) -> HttpResponse:
    prize = still_there(visit.event.prizes.all(), pk)
    form = DescribePrizeForm(visit.posted, instance=copy(prize))
    if form.is_valid():
        with refusals_on(form):
            services.describe_prize(visit.event, prize, **form.cleaned_data)
            return visit.go_to("prizes", say="Saved.")
    return visit.form_page("prizes/describe_prize.html", form=form, prize=prize)


@acting("prizes")
def round_prize(visit: Visit) -> HttpResponse:
    update_event(visit.event, **visit.read(RoundPrizeForm))
    return visit.go_to("prizes", say="Saved.")


@acting("prizes")
def remove(visit: Visit) -> HttpResponse | None:
    event = visit.event
    sent = visit.read(RemovePrizeForm)
    prize = still_there(event.prizes.all(), sent["prize"])
    services.check_removable(event, prize)
    results = prize_results(event, leaderboard(event))
    (winners,) = [result.winners for result in results if result.prize == prize]
    is_decided = winners and (event.finished or prize.chosen or prize.announced)
    if is_decided and not sent["sure"]:
        return visit.confirm(
            f"Remove {prize}?",
            f"It has been won by {listed(winners)}.",
            button="Remove the prize",
            back=visit.url("prizes"),
            fields={"prize": prize.pk, "sure": "on"},
            shown=field_facts(prize, "chosen", "revealed_at"),
        )
    services.remove_prize(event, prize)
    return None


@acting("prizes")
def dispute(visit: Visit) -> None:
    services.settle_disputes(visit.event, visit.read(DisputeForm)["follow_scores"])


@acting("prizes")
def choose(visit: Visit) -> None:
    sent = visit.read(WinnersForm)
    prize = still_there(visit.event.prizes.all(), sent["prize"])
    services.choose_winners(visit.event, prize, sorted(set(sent["player"])))


@acting("prizes")
def one_each(visit: Visit) -> None:
    update_event(visit.event, one_prize_each=visit.read(SwitchForm)["on"])


@acting("prizes")
def ties(visit: Visit) -> None:
    update_event(visit.event, host_settles_ties=visit.read(SwitchForm)["on"])


@acting("prizes")
def reveal(visit: Visit) -> None:
    press_reveal(visit)


def press_reveal(visit: Visit) -> None:
    """Act on a reveal button, from the prizes page or the host's remote."""
    sent = visit.read(RevealForm)
    if sent["show"] is not None:
        services.reveal_prize(visit.event, sent["show"], shown=True)
    elif sent["hide"] is not None:
        services.reveal_prize(visit.event, sent["hide"], shown=False)
    else:
        services.show_results(visit.event, shown=sent["results"])


def _nobody_played_every_round(board: Leaderboard) -> bool:
    records = [row.record for row in board.standings]
    if board.has_only_best_cards:
        return False
    return board.has_scores and not any(each.played_every_round for each in records)
