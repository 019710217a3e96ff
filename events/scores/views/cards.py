"""Typing in players' cards, on a paper night."""

from django.http import HttpResponse

from events.core.forms.refusals import refusals_on
from events.core.views.guard import acting, visiting, visiting_from
from events.core.views.visit import Visit
from events.models import Player
from events.players.queries.finding import missing_cards, not_waited_for, search
from events.players.services.players import stop_waiting_for_card
from events.scores.forms.card import (
    BestCardForm,
    CardActionForm,
    CardForm,
    WalkInCardForm,
)
from events.scores.queries.cards import cards_in, has_no_list, table_points
from events.scores.queries.secrecy import scores_are_secret
from events.scores.queries.standings import leaderboard
from events.scores.services.cards import clear_card, give_card, latest_save, save_card
from events.scores.services.sheets import SavedSince
from scoring.errors import RuleError
from scoring.formats import listed

MOST_SHOWN = 30


@visiting
def cards(visit: Visit) -> HttpResponse:
    event = visit.event
    wanted = visit.asked("player")
    if has_no_list(event):
        return visit.go_to("best-cards")
    found = _owners(visit, wanted) if wanted else []
    if len(found) == 1:
        return visit.go_to("card", found[0].number)
    return visit.page(
        "scores/cards.html",
        wanted=wanted,
        found=found[:MOST_SHOWN],
        missing=missing_cards(event),
        not_waited_for=not_waited_for(event),
    )


@visiting_from("cards")
def card(visit: Visit, number: int) -> HttpResponse:
    event = visit.event
    player = visit.player(number)
    if player.shares_with and visit.posted is None:
        return visit.go_to("card", player.shares_with)
    from_tables = table_points(player)
    form = CardForm(visit.posted, event, latest_save(player), from_tables)
    if _keeps_secrets(visit):
        form.conceal()
    if form.is_valid():
        try:
            with refusals_on(form):
                return _save(visit, form, player, form.cleaned_data["base"])
        except SavedSince:
            form.rebase(latest_save(player))
    card = cards_in(event).filter(owner=player).first()
    # Otherwise, someone typing without looking up could overwrite a card or a refusal.
    if card is None and not form.is_bound:
        form.start_in_first_box()
    return visit.form_page(
        "scores/card.html",
        form=form,
        player=player,
        sent=from_tables,
        card=card,
        number_is_free=not cards_in(event).filter(number=number).exists(),
        others=event.players.exclude(card__is_in=True) if card else [],
    )


@visiting
def walk_in_card(visit: Visit) -> HttpResponse:
    form = WalkInCardForm(visit.posted, visit.event, visit.asked("name"))
    saved = _save_walk_in(visit, form)
    return saved or visit.form_page("scores/card.html", form=form)


@visiting
def best_cards(visit: Visit) -> HttpResponse:
    """Take the few cards that might win, on a night with no list of players."""
    event = visit.event
    if visit.posted is None and not has_no_list(event):
        return visit.go_to("cards")
    form = BestCardForm(visit.posted, event)
    if saved := _save_walk_in(visit, form):
        return saved
    rows = leaderboard(event).rows
    is_secret = _keeps_secrets(visit)
    if is_secret:  # their order would give it away too
        rows.sort(key=lambda row: row[1].number)
    return visit.form_page(
        "scores/best_cards.html", form=form, rows=rows, is_secret=is_secret
    )


@acting("cards")
def clear_or_pass_on(visit: Visit, number: int) -> HttpResponse:
    event = visit.event
    player = visit.player(number)
    sent = visit.read(CardActionForm)
    if sent["absent"] or sent["no_card"]:
        stop_waiting_for_card(event, player, visit.role, came=sent["no_card"])
        return visit.go_to("cards", say=f"{player}'s card is no longer waited for.")
    if sent["clear"]:
        clear_card(event, player, sent["base"], visit.role)
        return visit.go_to("cards", say=f"Cleared the card of {player}.")
    if sent["owner"] is None:
        raise RuleError("Choose whose card it is.")
    owner = visit.player(sent["owner"])
    give_card(event, player, owner, sent["base"], visit.role)
    return visit.go_to("cards", say=f"That card is now {owner}'s, and not {player}'s.")


def _keeps_secrets(visit: Visit) -> bool:
    """Whether saved scores must be hidden from this visitor."""
    event = visit.event
    is_hidden = event.hidden_rounds > 0 and scores_are_secret(event)
    return is_hidden and not visit.is_organiser


def _owners(visit: Visit, wanted: str) -> list[Player]:
    """Find players by a search, or by the number of a card that is already in."""
    if wanted.isdecimal():
        card = cards_in(visit.event).filter(number=int(wanted)).first()
        if card and card.owner:
            return [card.owner]
    return search(visit.event, wanted)


def _save_walk_in(visit: Visit, form: WalkInCardForm) -> HttpResponse | None:
    """Save the card if one was sent and is accepted. A refusal is left on the form."""
    if not form.is_valid():
        return None
    owner = form.owner()
    saved = latest_save(owner) if owner.pk else None
    base = saved.number if saved and not saved.card.is_in else 0
    try:
        with refusals_on(form):
            return _save(visit, form, owner, base, form.cleaned_data["number"])
    except SavedSince:
        form.add_error("whose", f"{owner}'s card is already in.")
    return None


def _save(
    visit: Visit, form: CardForm, player: Player, base: int, number: int | None = None
) -> HttpResponse:
    total = save_card(
        visit.event,
        player,
        rounds=form.round_scores(),
        whole=form.whole_card(),
        base=base,
        by=visit.role,
        number=number,
        confirmed=form.cleaned_data["confirmed"],
    )
    news = f"Saved the card of {player}: {total:,} in all."
    if _keeps_secrets(visit) and table_points(player):
        news = f"Saved the card of {player}."
    if missed := form.missed_rounds():
        rounds = "round" if len(missed) == 1 else "rounds"
        news += f" They missed {rounds} {listed(str(number) for number in missed)}."
    return visit.go_to("cards", say=news)
