"""A table's page, for its captain, a helper or the desk."""

from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django_htmx.http import replace_url, trigger_client_event

from events.forms.sheet import SheetForm
from events.models import Round, Table
from events.queries.rounds import current_round, seating_round
from events.queries.sql import rounds_owed_by
from events.queries.tables import Sitting, ghost, sitting
from events.services.sheets import Question, RoundClosed, SavedSince, save_sheet
from events.services.tables import note_heard_from
from events.views.access import Visit, visiting
from scoring.errors import RuleError


@visiting
def table(visit: Visit, number: int) -> HttpResponse:
    """Whatever the table should be doing now."""
    table, round = visit.table(number), seating_round(visit.event)
    if visit.is_captain:
        note_heard_from(table)
    response = _show(visit, table, sitting(round, table) if round else None)
    return (
        replace_url(response, visit.request.get_full_path())
        if visit.wants_fragment
        else response
    )


@visiting
def changes(visit: Visit, number: int) -> HttpResponse:
    """The poll. It only says that something changed: the page knows whether it has taps that a redraw would lose."""
    table, response = visit.table(number), HttpResponse(status=204)
    if visit.is_captain:
        note_heard_from(table)
    return (
        response
        if visit.has_seen(table.version)
        else trigger_client_event(response, "table-changed")
    )


@visiting
def sheet(visit: Visit, number: int, round_number: int) -> HttpResponse:
    table = visit.table(number)
    if visit.posted is None:
        return _show(
            visit,
            table,
            visit.sitting(table, round_number),
            correcting="correct" in visit.request.GET,
        )
    form = SheetForm(visit.posted, visit.event.rules, "keys" in visit.request.GET)
    try:
        if "change" in visit.posted:
            return _unsaved(visit, form, visit.sitting(table, round_number), None)
        at = save_sheet(visit.event, table, round_number, form.submission(), visit.role)
    except (Question, SavedSince, RuleError) as reason:
        return _unsaved(visit, form, visit.sitting(table, round_number), reason)
    address = (
        visit.url("table", number)
        if at.round.is_open
        else visit.url("sheet", number, round_number)
    )
    if not visit.wants_fragment:
        return HttpResponseRedirect(address)
    return replace_url(_page(visit, table, at, "saved"), address)


def _unsaved(
    visit: Visit, form: SheetForm, at: Sitting, reason: Exception | None
) -> HttpResponse:
    """The sheet as it was sent, with whatever must be answered or mended first."""
    form.at, state, context = at, "sheet", dict[str, Any]()
    if isinstance(reason, Question):
        context = _asking(at, reason)
    elif isinstance(reason, SavedSince):
        form.rebase()
        context = {"saved_since": True}
    elif isinstance(reason, RuleError):
        form.fault, context = reason.player, {"refusal": reason.message}
        state = "closed" if isinstance(reason, RoundClosed) else state
    return _page(visit, at.table, at, state, 422, form=form, **context)


def _show(
    visit: Visit, table: Table, at: Sitting | None, correcting: bool = False
) -> HttpResponse:
    if at is None or at.round.is_planned or not at.seats:
        return _page(visit, table, at, "waiting")
    if at.is_in and not (correcting and _may_correct(visit, at.round)):
        return _page(visit, table, at, "saved")
    return _page(
        visit,
        table,
        at,
        "sheet",
        form=SheetForm.as_saved(at, visit.event.rules, "keys" in visit.request.GET),
    )


def _may_correct(visit: Visit, round: Round) -> bool:
    return round.is_open or visit.is_organiser


def _asking(at: Sitting, question: Question) -> dict[str, Any]:
    sides = question.roll_off.sides if question.roll_off else []
    moves = (question.new_moves or {}).items()
    return {
        "question": question,
        "tied": [(side[0], [at.names[player] for player in side]) for side in sides],
        "changed": [
            (at.names[p], at.moves.get(p), to)
            for p, to in moves
            if at.moves.get(p) != to
        ],
    }


def _page(
    visit: Visit,
    table: Table,
    at: Sitting | None,
    state: str,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    event = visit.event
    latest = at.round if at and at.round.is_open else current_round(event)
    if at:
        context.update(
            note=event.rules.game.round_note(at.round.number),
            may_correct=_may_correct(visit, at.round),
        )
    if at and state in ("sheet", "waiting"):
        context["ghost"] = ghost(event, at)
    if (
        at
        and state == "sheet"
        and status == 200
        and at.round.is_open
        and not at.scores
        and visit.is_captain
    ):
        previous = event.rounds.filter(number=at.round.number - 1).first()
        context["previous"] = previous and sitting(previous, table)
    return visit.page(
        "captain/_table.html" if visit.wants_fragment else "captain/table.html",
        status,
        table=table,
        at=at,
        state=f"captain/_{state}.html",
        latest=latest,
        is_behind=bool(at and latest and latest.number > at.round.number),
        owed=[
            number
            for number in rounds_owed_by(table)
            if not (event.on_paper or (at and number == at.round.number))
        ],
        **context,
    )
