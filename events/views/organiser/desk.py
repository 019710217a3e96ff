"""The desk, from which the night is run."""

from random import Random

from django.http import HttpResponse

from events.models import Round
from events.queries.desk import desk_view, owed_tables
from events.queries.rounds import owed_sheets, progress
from events.services import events, rounds
from events.services.changes import expect_open_round
from events.services.rehearsal import play_round
from events.services.rules import change_round_count
from events.views.access import Visit, acting, visiting
from scoring.errors import RuleError
from scoring.words import counted


@visiting
def desk(visit: Visit) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return HttpResponse(status=204)
    return visit.page(
        "organiser/_desk.html" if visit.wants_fragment else "organiser/desk.html",
        **desk_view(visit.event),
    )


@acting("home")
def start(visit: Visit) -> None:
    rounds.start_event(visit.event)


@acting("home")
def next_round(visit: Visit) -> HttpResponse | None:
    number = visit.number("round")
    movers = None
    if "go_on" in visit.request.POST:
        answers = (
            (table, visit.numbers(f"table-{table}")) for table in visit.numbers("owed")
        )
        movers = {
            table: [player or None for player in players] for table, players in answers
        }
    try:
        rounds.next_round(visit.event, number, movers)
    except rounds.SheetsOwed:
        round = expect_open_round(visit.event, number)
        return visit.page(
            "organiser/owed.html", round=round, owed=owed_tables(visit.event, round)
        )
    return None


@acting("home")
def finish(visit: Visit) -> HttpResponse:
    event, number, sure = (
        visit.event,
        visit.number("round"),
        "go_on" in visit.request.POST,
    )
    round = expect_open_round(event, number)
    if "without" in visit.request.POST:
        rounds.finish_before(event, number)
        return visit.go_to("prizes")
    waiting = [
        (number, table.number)
        for table in progress(round)
        if not table.is_in and not event.on_paper
    ]
    owed = [*owed_sheets(event), *waiting]
    if not sure and (owed or number < event.rules.rounds):
        unplayed = number > 1 and not event.on_paper and not round.scores.exists()
        return visit.page(
            "organiser/finish.html", round=round, owed=owed, unplayed=unplayed
        )
    rounds.finish_event(event, number, allow_owed=True)
    return visit.go_to("cards" if event.on_paper else "prizes")


@acting("home")
def undo_finish(visit: Visit) -> None:
    rounds.undo_finish(visit.event)


@acting("home")
def undo_round(visit: Visit) -> HttpResponse | None:
    round = expect_open_round(visit.event, visit.number("round"))
    if "scores" not in visit.request.POST:
        seats = f"Everyone goes back to their round {round.number - 1} seat, and any swaps since then are forgotten."
        seats = seats if round.number > 1 and round.seats.exists() else ""
        return _ask_before_clearing(
            visit, round, f"Undo the start of round {round.number}?", "Undo it", seats
        )
    rounds.undo_round(visit.event, round.number, visit.number("scores"))
    return None


@acting("home")
def replay_round(visit: Visit) -> HttpResponse:
    round = expect_open_round(visit.event, visit.number("round"))
    if "scores" not in visit.request.POST:
        return _ask_before_clearing(
            visit, round, f"Play round {round.number} again?", "Play it again"
        )
    rounds.replay_round(visit.event, round.number, visit.number("scores"))
    return visit.go_to(
        "home", say=f"Round {round.number} starts again, in the same seats."
    )


@acting("home")
def round_count(visit: Visit) -> None:
    change_round_count(visit.event, visit.number("shown"), visit.number("rounds"))


@acting("home")
def interval(visit: Visit) -> None:
    if "end" in visit.request.POST:
        events.end_interval(visit.event)
    else:
        events.call_interval(visit.event, visit.request.POST.get("minutes"))


@acting("home")
def scoring(visit: Visit) -> None:
    events.switch_scoring(visit.event, on_paper="paper" in visit.request.POST)


@acting("home")
def roll_for_everyone(visit: Visit) -> None:
    if not visit.event.rehearsal:
        raise RuleError("Only a rehearsal can be played with simulated dice.")
    play_round(
        visit.event,
        expect_open_round(visit.event, visit.number("round")).number,
        Random(),
    )


def _ask_before_clearing(
    visit: Visit, round: Round, question: str, button: str, also: str = ""
) -> HttpResponse:
    scores = rounds.table_scores(round).count()
    loss = f"This clears the {counted(scores, 'score')} entered in it. The history keeps a note of them."
    consequence = (
        loss if scores else "No scores have been entered in it, so none will be lost."
    )
    return visit.confirm(
        question,
        f"{consequence} {also}",
        button,
        "home",
        round=round.number,
        scores=scores,
    )
