"""Adding names or a list. From a list's preview, all is saved or none."""

from django.contrib import messages
from django.http import HttpResponse

from events.forms.bookings import ListForm, PreviewForm, Shown, Source, columns_as_text
from events.importing.bookings import MARKS, Reading, read_bookings
from events.importing.roles import ROLE_GROUPS
from events.importing.shape import shape_of
from events.models import Event, Player
from events.queries.imports.change import Answers
from events.queries.imports.known import has_any_of, kinds_sold
from events.queries.imports.plan import Plan, plan_import
from events.queries.imports.preview import Preview, Ticks, changed_ticks
from events.queries.plan import whereabouts
from events.services.door import import_bookings
from events.services.players import add_players
from events.views.access import acting
from events.views.visit import Visit
from scoring.errors import RuleError
from scoring.words import counted

MOST_DIRECTED = 8  # new players whose tables are named in the message


def add_or_preview(visit: Visit, form: ListForm) -> HttpResponse:
    """New names go straight in. Anything that had to be interpreted is shown first."""
    source = form.source()
    reading = read_bookings(source.rows, kinds=kinds_sold(visit.event))
    is_plain = not form.cleaned_data["file"] and _is_just_names(source, reading)
    if not is_plain or has_any_of(visit.event, reading.names):
        return _preview(visit, source, reading, Shown(reading.columns))
    new = [Player(name=name) for name in reading.names]
    added = add_players(visit.event, new, at_once=not source.next_round)
    return visit.go_to("players", say=_about_added(visit.event, added))


@acting("players")
def import_list(visit: Visit) -> HttpResponse:
    form = PreviewForm(visit.posted)
    if not form.is_valid():
        raise RuleError("That preview could not be read. Choose the list again.")
    source = form.source()
    wanted = form.as_wanted()
    reading = _read(visit.event, source, wanted)
    if reading.refusal or not form.is_accepted():
        ticks = _ticks_to_keep(visit.event, form)
        return _preview(visit, source, reading, wanted, form.answers(), ticks)

    answers = form.answers()
    try:
        plan = import_bookings(
            visit.event,
            reading.orders,
            form.cleaned_data["last_number"],
            source.method,
            reading.left_out,
            answers,
            at_once=not source.next_round,
        )
    except RuleError as error:
        # The answers are forgotten, as they were about the event as it stood before.
        messages.error(visit.request, error.message)
        visit.event.refresh_from_db()
        return _preview(visit, source, reading, wanted)
    return visit.go_to("players", say=_outcome(visit.event, plan, answers))


def _read(event: Event, source: Source, shown: Shown) -> Reading:
    return read_bookings(source.rows, shown.columns, shown.marks, kinds_sold(event))


def _preview(
    visit: Visit,
    source: Source,
    reading: Reading,
    shown: Shown,
    answers: Answers | None = None,
    ticks: Ticks | None = None,
) -> HttpResponse:
    event = visit.event
    plan = plan_import(event, reading.orders, reading.left_out)
    return visit.page(
        "organiser/preview.html",
        422 if reading.refusal else 200,
        form=PreviewForm.carrying(source, shown, event.last_player_number),
        reading=reading,
        notes=[*source.notes, *reading.notes],
        read_as=columns_as_text(reading.columns),
        plan=plan,
        preview=Preview(plan, reading, source.rows, shown.marks, ticks or {}),
        answers=answers or Answers(),
        role_groups=ROLE_GROUPS,
        marks=MARKS,
    )


def _ticks_to_keep(event: Event, form: PreviewForm) -> Ticks:
    """Those that the organiser changed, to outlast the reading that they were in."""
    shown = form.as_shown()
    if (
        not shown.columns
        or form.cleaned_data["last_number"] != event.last_player_number
    ):
        return {}
    reading = _read(event, form.source(), shown)
    plan = plan_import(event, reading.orders)
    return changed_ticks(plan, set(form.cleaned_data["booking"]))


def _is_just_names(source: Source, reading: Reading) -> bool:
    if reading.refusal or reading.doubts or shape_of(source.rows).width > 1:
        return False
    for order in reading.orders:
        if len(order.people) != 1 or order.is_marked_paid or order.is_priced:
            return False
        if order.people[0].age_group or order.people[0].team:
            return False
    return len(reading.orders) == len(source.rows)


def _about_added(event: Event, added: list[Player]) -> str:
    where = whereabouts(event, added[:MOST_DIRECTED])
    sentences = [f"Added {counted(len(added), 'player')}.", where]
    namesakes = event.players.filter(pk__in=[each.pk for each in added], namesake=True)
    if namesake := namesakes.first():
        sentences.append(
            f"More than one is called {namesake.name}. "
            "Choose a name to make it different, for their cards and any prize."
        )
    return " ".join(filter(None, sentences))


def _outcome(event: Event, plan: Plan, answers: Answers) -> str:
    accepted = {*answers.kept, *answers.refunded}
    cancelled = [offer for offer in plan.offers if offer.key in accepted]
    sentences = []
    if plan.added:
        sentences.append(_about_added(event, plan.added))
    if plan.updated:
        sentences.append(f"Updated {counted(len(plan.updated), 'booking')}.")
    if plan.payments:
        sentences.append(f"Recorded {event.money(plan.payments)} received.")
    if plan.refunds:
        sentences.append(f"Recorded {event.money(plan.refunds)} refunded.")
    if cancelled:
        sentences.append(f"Made {counted(len(cancelled), 'cancellation')}.")
    if not sentences and any(draft.changes_anything for draft in plan.drafts):
        sentences.append("Added the extras.")
    return " ".join(sentences) or "There was nothing new to add."
