"""Typing in players' cards, on a paper night."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from events.forms import show_refusal
from events.forms.card import CardForm
from events.models import Player, Revision
from events.queries.players import missing_cards, search
from events.services.cards import card_in_words, save_card, table_points
from events.services.sheets import SavedSince
from events.views.access import Visit, visiting
from scoring.errors import RuleError


@visiting
def cards(visit: Visit) -> HttpResponse:
    wanted = visit.request.GET.get("player", "").strip()[:60]
    found = search(visit.event, wanted) if wanted else []
    if len(found) == 1:
        return visit.go_to("card", found[0].number)
    return visit.page(
        "staff/cards.html",
        wanted=wanted,
        found=found[:30],
        missing=missing_cards(visit.event),
    )


@visiting
def card(visit: Visit, number: int | None = None) -> HttpResponse:
    event, name = visit.event, visit.request.GET.get("name", "")
    player = (
        get_object_or_404(event.players, number=number)
        if number
        else Player(name="" if name.isdigit() else name)
    )
    saved = (
        Revision.objects.filter(sheet__player=player).order_by("number").last()
        if number
        else None
    )
    sent = table_points(player) if number else {}
    form = CardForm(visit.posted, event.rules, player, saved, sent)
    if visit.posted is not None and form.is_valid():
        data = form.cleaned_data
        if not number:
            player = Player(name=data["name"], age_group=data["age_group"])
        try:
            rounds, whole = form.round_scores(), form.whole_card()
            total = save_card(
                event, player, rounds, whole, data["base"], data["key"], visit.role
            )
            return visit.go_to(
                "cards", say=f"Saved the card of {player}: {total:,} in all."
            )
        except RuleError as error:
            show_refusal(form, error)
        except SavedSince:
            saved = Revision.objects.filter(sheet__player=player).latest("number")
            form.data = {**visit.posted.dict(), "base": saved.number}
            refusal = f"Someone has just saved this card as {card_in_words(saved.payload)}. Save again to replace that."
            form.add_error(None, refusal)
    return visit.page(
        "staff/card.html",
        422 if form.errors else 200,
        form=form,
        player=player,
        sent=sent,
    )
