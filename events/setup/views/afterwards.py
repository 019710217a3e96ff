"""Once the night is over: next year's event, erasing the names, and deleting."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.core.queries.facts import content_facts
from events.core.views.guard import acting, organiser, visiting, visiting_from
from events.core.views.visit import Visit
from events.players.queries.finding import has_names
from events.scores.queries.cards import cards_in
from events.setup.forms.afterwards import CopyForm, DeleteForm, EraseForm
from events.setup.services import copying
from events.setup.services.erasing import delete_event, erase_names
from scoring.formats import listed
from scoring.words import counted


@acting("settings")
def copy(visit: Visit) -> HttpResponse:
    with_players = visit.read(CopyForm)["with_players"]
    made = copying.copy_event(visit.event, with_players, organiser(visit.request))
    messages.success(visit.request, "This is the copy. Give it its name and date.")
    return redirect("organiser:settings", made.slug)


@visiting
def erase(visit: Visit) -> HttpResponse:
    visit.expect_owner()
    if visit.read(EraseForm)["sure"]:
        erase_names(visit.event)
        return visit.go_to("erase", say="The names and notes are erased.")
    is_erased = not has_names(visit.event) and visit.event.players.exists()
    return visit.page("setup/erase.html", is_erased=is_erased)


@visiting_from("delete")
def delete(visit: Visit) -> HttpResponse:
    visit.expect_owner()
    event = visit.event
    scores = event.scores.count()
    form = DeleteForm(visit.posted)
    if form.is_valid() and form.cleaned_data["scores"] == scores:
        delete_event(event)
        messages.success(visit.request, "The event is deleted.")
        return redirect("home")
    contents = [counted(event.players.count(), "player"), counted(scores, "score")]
    if cards := cards_in(event).count():
        contents.append(counted(cards, "card"))
    places = "the season and the backups" if event.is_a_club_night else "the backups"
    return visit.confirm(
        f"Delete {event}?",
        f"Its {listed(contents)} will be gone for good, from {places} too.",
        button="Delete the event",
        back=visit.url("settings"),
        fields={"scores": scores},
        shown=content_facts(event),
    )
