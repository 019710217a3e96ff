"""Entering any table's sheet or any player's card: for a helper, and for the desk."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404

from events.forms import show_refusal
from events.forms.card import CardForm
from events.models import Player, Revision
from events.queries.players import missing_cards, search
from events.queries.rounds import current_round, owed_sheets, progress
from events.services.cards import card_in_words, save_card, table_points
from events.services.sheets import SavedSince
from events.views.access import Visit, visiting
from scoring.errors import RuleError


@visiting
def helper_home(visit: Visit) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return HttpResponse(status=204)
    round = current_round(visit.event)
    return visit.page(
        "staff/_tables.html" if visit.wants_fragment else "staff/home.html",
        round=round,
        note=visit.event.rules.game.round_note(round.number) if round and round.is_open else "",
        tables=progress(round) if round else [],
        owed=owed_sheets(visit.event),
    )


@visiting
def find_table(visit: Visit) -> HttpResponse:
    """Keyboard entry starts here: a table's number, and on to its totals."""
    typed, round = visit.request.GET.get("number", "").strip()[:5], current_round(visit.event)
    if round and typed.isdecimal() and round.seats.filter(table__number=int(typed)).exists():
        return HttpResponseRedirect(visit.url("sheet", int(typed), round.number) + "?keys&correct")
    messages.error(visit.request, f"Nobody is playing at table {typed}." if round else "Round 1 has not started.")
    return visit.go_to("home")


@visiting
def cards(visit: Visit) -> HttpResponse:
    wanted = visit.request.GET.get("player", "").strip()[:60]
    found = search(visit.event, wanted) if wanted else []
    if len(found) == 1:
        return visit.go_to("card", found[0].number)
    return visit.page("staff/cards.html", wanted=wanted, found=found[:30], missing=missing_cards(visit.event))


@visiting
def card(visit: Visit, number: int | None = None) -> HttpResponse:
    event, name = visit.event, visit.request.GET.get("name", "")
    player = get_object_or_404(event.players, number=number) if number else Player(name="" if name.isdigit() else name)
    saved = Revision.objects.filter(sheet__player=player).order_by("number").last() if number else None
    sent = table_points(player) if number else {}
    form = CardForm(visit.posted, event.rules, player, saved, sent)
    if visit.posted is not None and form.is_valid():
        data = form.cleaned_data
        if not number:
            player = Player(name=data["name"], age_group=data["age_group"])
        try:
            save_card(event, player, form.round_scores(), form.whole_card(), data["base"], data["key"], visit.role)
            return visit.go_to("cards", say=f"Saved the card of {player}.")
        except RuleError as error:
            show_refusal(form, error)
        except SavedSince:
            saved = Revision.objects.filter(sheet__player=player).latest("number")
            form.data = {**visit.posted.dict(), "base": saved.number}
            refusal = f"Someone has just saved this card as {card_in_words(saved.payload)}. Save again to replace that."
            form.add_error(None, refusal)
    return visit.page("staff/card.html", 422 if form.errors else 200, form=form, player=player, sent=sent)
