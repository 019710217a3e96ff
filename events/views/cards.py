"""Typing in players' cards, on a paper night."""

from django.http import HttpResponse

from events.forms import refusals_on
from events.forms.card import CardForm
from events.models import Player
from events.models.keys import new_key
from events.queries.players import missing_cards, search
from events.services.cards import latest_save, save_card, table_points
from events.services.sheets import SavedSince
from events.views.access import visiting, visiting_from
from events.views.visit import Visit

MOST_SHOWN = 30


@visiting
def cards(visit: Visit) -> HttpResponse:
    wanted = visit.asked("player")
    found = search(visit.event, wanted) if wanted else []
    if len(found) == 1:
        return visit.go_to("card", found[0].number)
    return visit.page(
        "staff/cards.html",
        wanted=wanted,
        found=found[:MOST_SHOWN],
        missing=missing_cards(visit.event),
    )


@visiting_from("cards")
def card(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    from_tables = table_points(player)
    saved = latest_save(player)
    form = CardForm(visit.posted, visit.event.rules, player, saved, from_tables)
    if form.is_valid():
        try:
            with refusals_on(form):
                return _save(visit, form, player)
        except SavedSince:
            saved = latest_save(player)
            if saved:
                form.rebase(saved)
    return visit.form_page(
        "staff/card.html", form=form, player=player, sent=from_tables
    )


@visiting
def walk_in_card(visit: Visit) -> HttpResponse:
    searched_for = visit.asked("name")
    stranger = Player(name="" if searched_for.isdigit() else searched_for)
    form = CardForm(visit.posted, visit.event.rules, stranger, None, {})
    if form.is_valid():
        with refusals_on(form):
            return _save(visit, form, form.walk_in())
    return visit.form_page("staff/card.html", form=form, player=stranger)


def _save(visit: Visit, form: CardForm, player: Player) -> HttpResponse:
    total = save_card(
        visit.event,
        player,
        rounds=form.round_scores(),
        whole=form.whole_card(),
        base=form.cleaned_data["base"] if player.pk else 0,
        key=new_key(),
        by=visit.role,
    )
    return visit.go_to("cards", say=f"Saved the card of {player}: {total:,} in all.")
