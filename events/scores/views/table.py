"""A table's page, for its captain, a helper or the desk.

It is in one of five states, each with a template of its own: waiting, the sheet,
saved, closed to the scores that were just sent, or moved to ahead of the next round.
"""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django_htmx.http import replace_url, trigger_client_event

from events.core.views.guard import visiting
from events.core.views.once import counts_itself
from events.core.views.visit import Visit
from events.models import Round, Table
from events.rounds.queries.progress import (
    current_round,
    head_table,
    owed_sheets,
    seating_round,
)
from events.scores.forms.sheet import SheetForm
from events.scores.queries.tables import Sitting, ghost, sitting
from events.scores.services.sheets import Question, RoundClosed, SavedSince, save_sheet
from events.seating.services.moves import open_roll_off
from events.seating.services.tables import note_heard_from
from scoring.errors import RuleError
from scoring.language import gettext
from scoring.rolloffs import RollOff


@visiting
def table(visit: Visit, number: int) -> HttpResponse:
    """Show whatever the table should be doing now."""
    table = visit.table(number)
    if visit.is_captain:
        note_heard_from(table)
    round = seating_round(visit.event)
    if round is None:
        response = _page(visit, table, None, "waiting")
    else:
        response = _as_it_stands(visit, sitting(round, table))
    if visit.wants_fragment:
        return replace_url(response, visit.request.get_full_path())
    return response


@visiting
def changes(visit: Visit, number: int) -> HttpResponse:
    """Answer a phone's poll, saying only whether its table has changed.

    The page redraws itself, since only it knows whether that would lose any taps.
    """
    table = visit.table(number)
    if visit.is_captain:
        note_heard_from(table)
    response = HttpResponse(status=204)
    if visit.has_seen(table.version):
        return response
    return trigger_client_event(response, "table-changed")


@visiting
def moved(visit: Visit, number: int, round_number: int, to: int) -> HttpResponse:
    """Tell a captain who is leaving this table where to go, until the next round.

    It follows the table that they left, since that is where their move can change.
    """
    event = visit.event
    table = visit.table(number)
    at = visit.sitting(table, round_number)
    if to not in at.destinations or at.round.is_planned or event.finished:
        messages.warning(
            visit.request,
            gettext("Nobody is going to table %(table)s from here now.", table=to),
        )
        return visit.go_to("table", number)
    if not at.round.is_open:
        return visit.go_to("table", to)
    return _page(visit, table, None, "moved", redraw_from=visit.request.path, to=to)


@visiting
def who_moved(visit: Visit, number: int, round_number: int) -> HttpResponse:
    """Show who went where after a round. It is fetched only when asked for."""
    at = visit.sitting(visit.table(number), round_number)
    return visit.page("scores/table/_who_moved.html", at=at)


@counts_itself
@visiting
def sheet(visit: Visit, number: int, round_number: int) -> HttpResponse:
    """Show a table's sheet for one round, or save it."""
    table = visit.table(number)
    if visit.posted is None:
        at = visit.sitting(table, round_number)
        return _as_it_stands(visit, at, correcting="correct" in visit.request.GET)

    rules = visit.event.rules.in_round(round_number)
    form = SheetForm(visit.posted, rules, _by_keyboard(visit))
    if form.wants_to_change:
        form.at = visit.sitting(table, round_number)
        return _sheet_page(visit, form)
    try:
        at = save_sheet(visit.event, table, round_number, form.submission(), visit.role)
    except (Question, SavedSince, RuleError) as reason:
        form.at = visit.sitting(table, round_number)
        return _not_saved(visit, form, reason)
    return _just_saved(visit, at)


def _as_it_stands(visit: Visit, at: Sitting, correcting: bool = False) -> HttpResponse:
    if at.round.is_planned or not at.seats:
        return _page(visit, at.table, at, "waiting", ghost=ghost(visit.event, at))
    may_correct = _may_correct(visit, at.round)
    tie = open_roll_off(visit.event, at) if may_correct and not correcting else None
    if at.is_in and not (tie or (correcting and may_correct)):
        return _page(visit, at.table, at, "saved")
    form = SheetForm.as_saved(at, visit.event, _by_keyboard(visit))
    if tie:
        return _question_page(visit, form, Question(roll_off=tie))
    return _sheet_page(visit, form, last_round=_round_before(visit, at))


def _just_saved(visit: Visit, at: Sitting) -> HttpResponse:
    if at.round.is_open:
        address = visit.url("table", at.table.number)
    else:
        address = visit.url("sheet", at.table.number, at.round.number)
    if not visit.wants_fragment:
        return HttpResponseRedirect(address)
    return replace_url(_page(visit, at.table, at, "saved"), address)


def _not_saved(
    visit: Visit, form: SheetForm, reason: Question | SavedSince | RuleError
) -> HttpResponse:
    """Show the sheet as it was sent, with what must be answered or corrected."""
    at = form.at
    if isinstance(reason, Question):
        return _question_page(visit, form, reason)
    if isinstance(reason, SavedSince):
        form.rebase()
        return _sheet_page(visit, form, saved_since=True)
    if isinstance(reason, RoundClosed):
        refusal = reason.message
        return _page(visit, at.table, at, "closed", 422, form=form, refusal=refusal)
    form.fault = reason.player
    return _sheet_page(visit, form, refusal=reason.message)


def _question_page(visit: Visit, form: SheetForm, question: Question) -> HttpResponse:
    return _sheet_page(
        visit,
        form,
        question=question,
        tied=_tied_sides(form.at, question),
        held=_roll_offs_held(form.at, question),
        changed=_changed_moves(form.at, question),
    )


def _tied_sides(at: Sitting, question: Question) -> list[tuple[int, list[str]]]:
    """Return each tied side's names, after the number that answers for it."""
    if question.roll_off is None:
        return []
    tied = []
    for side in question.roll_off.sides:
        tied.append((side[0], [at.names[player] for player in side]))
    return tied


def _roll_offs_held(at: Sitting, question: Question) -> list[tuple[list[str], RollOff]]:
    """Return each roll-off so far, after the names that it picked."""
    held = []
    for roll_off, side in question.held:
        held.append(([at.names[player] for player in side], roll_off))
    return held


def _changed_moves(at: Sitting, question: Question) -> list[tuple[str, int, int]]:
    """Return who would go elsewhere, with their old table and their new one."""
    changed = []
    for player, new in (question.new_moves or {}).items():
        old = at.moves.get(player)
        if old and old != new:
            changed.append((at.names[player], old, new))
    return changed


def _round_before(visit: Visit, at: Sitting) -> int:
    """Return the round whose moves a captain's fresh sheet links to, or 0."""
    if not visit.is_captain or not at.round.is_open or at.scores:
        return 0
    return at.round.number - 1


def _by_keyboard(visit: Visit) -> bool:
    return "keys" in visit.request.GET


def _may_correct(visit: Visit, round: Round) -> bool:
    return round.is_open or visit.is_organiser


def _sheet_page(visit: Visit, form: SheetForm, **context: Any) -> HttpResponse:
    at = form.at
    status = 422 if form.is_bound else 200
    context.update(form=form, ghost=ghost(visit.event, at))
    if form.rules.has_bell and at.round.is_open:
        context["rings_the_bell"] = at.table.number == head_table(at.round)
    context["face"] = form.rules.game.round_face(at.round.number)
    return _page(visit, at.table, at, "sheet", status, **context)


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
    owed = [round_number for round_number, _ in owed_sheets(event, table)]
    if at:
        shown = at.round.number
        owed = [round_number for round_number in owed if round_number != shown]
        context["rules"] = event.rules.in_round(shown)
        context["note"] = event.rules.round_note(shown)
        context["may_correct"] = _may_correct(visit, at.round)
        context["is_behind"] = latest is not None and latest.number > shown
    template = "_table.html" if visit.wants_fragment else "table.html"
    return visit.page(
        f"scores/table/{template}",
        status,
        table=table,
        at=at,
        state=f"scores/table/_{state}.html",
        latest=latest,
        owed=owed,
        **context,
    )
