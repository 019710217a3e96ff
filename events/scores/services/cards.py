"""Players' cards on a paper night: saving, clearing and passing them on."""

from collections.abc import Mapping

from django.db import transaction

from events.core.services.changes import OutOfDate, changing, log
from events.core.services.locks import one_writer
from events.models import Booking, Card, CardRevision, Event, Line, Player
from events.models.keys import new_key
from events.models.print_choices import MOST_SPARES
from events.players.queries.finding import missing_cards, uses_check_in
from events.players.services.players import add_players, add_with_number
from events.scores.queries.cards import (
    card_of,
    cards_in,
    has_no_list,
    table_counts,
    table_points,
)
from events.scores.services.sheets import SavedSince
from events.setup.services.events import set_state
from events.storage.services.backups import back_up_event
from scoring import cards as judging
from scoring.errors import RuleError, Unlikely
from scoring.rules import Rules
from scoring.words import counted


def latest_save(player: Player) -> CardRevision | None:
    return CardRevision.objects.filter(card__owner=player).order_by("number").last()


def save_card(
    event: Event,
    player: Player,
    rounds: Mapping[int, object],
    whole: Mapping[str, object],
    base: int,
    by: str,
    number: int | None = None,
    confirmed: bool = False,
) -> int:
    """Save a player's card, and return what it comes to.

    `number` is given for a spare card, which has its own. An unsaved `player` is a
    walk-in, who is added only if their card is accepted.
    """
    is_walk_in = player.pk is None
    key = CardRevision.WALK_IN + new_key() if is_walk_in else new_key()
    with changing(event, player):
        if not event.on_paper:
            raise RuleError(
                "This night is scored at the tables. "
                "Switch it to paper to type in cards."
            )
        from_tables = {} if is_walk_in else table_points(player)
        typed = {n: points for n, points in rounds.items() if n not in from_tables}
        rules = event.rules_as_played
        judged = _judge(rules, player, typed, whole)
        if not confirmed and (doubt := judging.doubt_card(rules, judged)):
            raise Unlikely(doubt)
        total = _total(judged, from_tables)
        if number is not None:
            _claim_spare(event, number, player)
        if is_walk_in:
            _add_walk_in(event, player, number, by)
        latest = latest_save(player)
        if latest and latest.card.is_in and latest.payload == _payload(judged):
            return total
        if base != (latest.number if latest else 0):
            raise SavedSince
        if number is None and not is_walk_in:
            number = _usual_number(event, player)
        _write(event, player, judged, number, key, by)
        before = card_in_words(latest.payload) if latest else ""
        after = card_in_words(_payload(judged))
        log(event, f"Typed in the card of {player.token}", before, after, by)
        if not missing_cards(event).exists():
            # No round closes after this, so nothing else would back the scores up.
            transaction.on_commit(lambda: back_up_event(event), robust=True)
        return total


def add_without_a_card(event: Event, name: str, by: str) -> Player:
    """Add someone who is known only by name, without starting a list of players."""
    with changing(event):
        player = Player(name=name, no_card=True)
        _add_walk_in(event, player, None, by)
        card = Card(event=event, owner=player)
        _save(card, judging.JudgedCard({}), CardRevision.WALK_IN + new_key(), by)
        return player


def clear_card(event: Event, player: Player, base: int, by: str) -> None:
    """Mark a card as missing again. What it said stays in its revisions."""
    with changing(event, player):
        card = _card_as_shown(player, base)
        log(
            event,
            f"Cleared the card of {player.token}",
            card_in_words(card.payload),
            by=by,
        )
        _empty(card, by)


def give_card(event: Event, player: Player, owner: Player, base: int, by: str) -> None:
    """Pass a card that was saved to the wrong person to its real owner."""
    with changing(event, player, owner):
        card = _card_as_shown(player, base)
        if cards_in(event).filter(owner=owner).exists():
            raise RuleError(
                f"{owner}'s card is already in. Clear that one first, if it is wrong."
            )
        judged = _as_card_of(event, card, owner)
        spare = card.number if card.number != player.number else None
        action = f"Gave the card of {player.token} to {owner.token}"
        log(event, action, after=card_in_words(card.payload), by=by)
        _empty(card, by)
        number = spare or _usual_number(event, owner)
        _write(event, owner, judged, number, new_key(), by)


def check_cards_fit(event: Event, rules: Rules) -> None:
    """Refuse a night that is too short for the cards that are in."""
    cards = list(cards_in(event).select_related("owner"))
    rounds = [number for card in cards for number in card.points_by_round]
    if dropped := len([number for number in rounds if number > rules.rounds]):
        raise RuleError(
            f"That would drop {counted(dropped, 'score')} from cards. "
            "Correct those cards first.",
            "rounds",
        )
    for card in cards:
        try:
            assert card.owner
            _judge(rules.forgiving, card.owner, card.points_by_round, card.whole)
        except RuleError as error:
            raise RuleError(f"{error} Correct that card first.", "rounds") from None


def note_spares_printed(event: Event, last_number: int) -> None:
    """Keep the numbers on printed spare cards from being given to later players."""
    with one_writer():
        behind = Event.objects.filter(pk=event.pk, last_spare_number__lt=last_number)
        behind.update(last_spare_number=last_number)


def card_in_words(payload: Mapping[str, Mapping[str, int]]) -> str:
    rounds = payload["rounds"]
    words = [f"round {number}: {rounds[number]}" for number in sorted(rounds, key=int)]
    words += [f"{name}: {value}" for name, value in payload["whole"].items()]
    return ", ".join(words)


def _judge(
    rules: Rules,
    owner: Player,
    rounds: Mapping[int, object],
    whole: Mapping[str, object],
) -> judging.JudgedCard:
    """Judge a card by itself, and against what the tables recorded for its owner."""
    from_tables = table_points(owner) if owner.pk else {}
    at_tables = table_counts(owner) if owner.pk else judging.ScoreCounts()
    judged = judging.judge_card(rules, str(owner), rounds, whole, from_tables)
    total = _total(judged, from_tables)
    has_only_wins = (
        rules.points_are_optional and judged.total is None and not judged.rounds
    )
    on_card = judging.ScoreCounts(
        None if has_only_wins else total, judged.wins, tallies=judged.tallies
    )
    judging.check_counts(rules, str(owner), on_card, at_tables)
    return judged


def _card_as_shown(player: Player, base: int) -> Card:
    card = card_of(player)
    if card is None or not card.is_in or card.revisions.count() != base:
        raise OutOfDate
    return card


def _as_card_of(event: Event, card: Card, owner: Player) -> judging.JudgedCard:
    """Judge the card as if it were this owner's."""
    from_tables = table_points(owner)
    typed = {}
    for number, points in card.points_by_round.items():
        if number not in from_tables:
            typed[number] = points
        elif from_tables[number] != points:
            raise RuleError(
                f"{owner} scored {from_tables[number]} at a table in round {number}, "
                f"and this card says {points}."
            )
    return _judge(event.rules_as_played, owner, typed, card.whole)


def _claim_spare(event: Event, number: int, player: Player) -> None:
    taken = cards_in(event).filter(number=number).first()
    if taken and taken.owner != player:
        raise RuleError(f"Card {number} is already in, as {taken.owner}'s.", "number")
    highest = max(event.last_player_number, event.last_spare_number) + MOST_SPARES
    if not 1 <= number <= highest:
        raise RuleError(f"No card has the number {number}.", "number")
    # So that nobody who is added later is given it.
    event.last_player_number = max(event.last_player_number, number)
    event.save(update_fields=["last_player_number"])


def _add_walk_in(event: Event, player: Player, number: int | None, by: str) -> None:
    # So that adding them does not change who counts as a no-show.
    player.arrived = uses_check_in(event)
    if has_no_list(event):
        # Such a night's takings are not kept by name, so they must not seem to owe.
        player.booking = Booking(event=event)
        player.line = Line(
            booking=player.booking, name="Not recorded", admits=1, price=0
        )
    if number is None or event.players.filter(number=number).exists():
        add_players(event, [player], by=by)
    else:
        add_with_number(event, player, number, by)


def _usual_number(event: Event, player: Player) -> int | None:
    """Return the number of a player's card: their own, unless known to be another."""
    if card := cards_in(event).filter(owner=player).first():
        return card.number
    if event.cards.filter(number=player.number).exists():
        return None
    return player.number


def _write(
    event: Event,
    owner: Player,
    judged: judging.JudgedCard,
    number: int | None,
    key: str,
    by: str,
) -> None:
    card = card_of(owner) or Card(event=event, owner=owner)
    if not card.is_in:
        # The results were shown without this card, which must not go up as it is typed.
        set_state(event, results_shown=False)
        event.players.filter(pk=owner.pk).update(no_card=False)
    card.number = number
    card.is_in = True
    _save(card, judged, key, by)


def _empty(card: Card, by: str) -> None:
    card.number = None
    card.is_in = False
    if has_no_list(card.event):  # which waits for nobody's card
        card.event.players.filter(card=card).update(no_card=True)
    _save(card, judging.JudgedCard({}), new_key(), by)


def _save(card: Card, judged: judging.JudgedCard, key: str, by: str) -> None:
    payload = _payload(judged)
    card.rounds = payload["rounds"]
    card.total = judged.total
    card.wins = judged.wins
    card.tallies = judged.tallies
    card.save()
    number = card.revisions.count() + 1
    card.revisions.create(number=number, key=key, payload=payload, author=by)


def _total(judged: judging.JudgedCard, from_tables: dict[int, int]) -> int:
    if judged.total is not None:
        return judged.total
    typed = sum(outcome.points for outcome in judged.rounds.values())
    return typed + sum(from_tables.values())


def _payload(judged: judging.JudgedCard) -> dict[str, dict[str, int]]:
    rounds = {str(number): each.points for number, each in judged.rounds.items()}
    whole = {"total": judged.total, "wins": judged.wins, **judged.tallies}
    given = {name: value for name, value in whole.items() if value is not None}
    return {"rounds": rounds, "whole": given}
