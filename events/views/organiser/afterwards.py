"""Once the night is over: next year's event, erasing the names, and deleting."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.forms.afterwards import CopyForm, DeleteForm, EraseForm
from events.queries.cards import cards_in
from events.queries.facts import content_facts
from events.queries.players import has_names
from events.services import afterwards, backups
from events.services.events import delete_event
from events.views.access import acting, owns_the_laptop, visiting, visiting_from
from events.views.visit import Visit
from scoring.words import counted, listed


@acting("settings")
def copy(visit: Visit) -> HttpResponse:
    with_players = visit.read(CopyForm)["with_players"]
    made = afterwards.copy_event(visit.event, with_players)
    messages.success(visit.request, "This is the copy. Give it its name and date.")
    return redirect("organiser:settings", made.slug)


@visiting
def erase(visit: Visit) -> HttpResponse:
    pressed = visit.read(EraseForm)
    if pressed["sure"]:
        afterwards.erase_names(visit.event)
        return visit.go_to("erase", say="The names and notes are erased.")
    is_nameless = not has_names(visit.event)
    is_erased = is_nameless and visit.event.players.exists()
    may_delete = is_nameless and owns_the_laptop(visit.request)
    if pressed["delete_backups"] and may_delete:
        backups.delete_backups_with_names(visit.event)
        return visit.go_to("erase", say="Those backups are deleted.")
    return visit.page(
        "organiser/erase.html",
        is_erased=is_erased,
        may_delete=may_delete,
        backups=backups.backups_with_names(visit.event),
        folder=backups.folder(),
    )


@visiting_from("delete")
def delete(visit: Visit) -> HttpResponse:
    event = visit.event
    scores = event.scores.count()
    form = DeleteForm(visit.posted)
    if form.is_valid() and form.cleaned_data["scores"] == scores:
        delete_event(event)
        messages.success(visit.request, f"Deleted {event}.")
        return redirect("home")
    contents = [counted(event.players.count(), "player"), counted(scores, "score")]
    if cards := cards_in(event).count():
        contents.append(counted(cards, "card"))
    return visit.confirm(
        f"Delete {event}?",
        f"Its {listed(contents)} will be gone for good.",
        button="Delete the event",
        back=visit.url("settings"),
        fields={"scores": scores},
        shown=content_facts(event),
    )
