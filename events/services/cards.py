"""Saving a player's card on a paper night."""

from collections.abc import Mapping

from events.models import Event, Player, Revision, Score, Sheet
from events.services.changes import changing, log
from events.services.players import add_players
from events.services.sheets import SavedSince
from scoring.cards import Card, judge_card
from scoring.errors import RuleError

Payload = dict[str, dict[str, int]]


def table_points(player: Player) -> dict[int, int]:
    """The rounds that were scored at tables before the switch to paper.

    A card leaves them as they are.
    """
    scores = player.scores.filter(revision__sheet__player=None)
    rounds = scores.values_list("round__number", "points")
    return {number: points or 0 for number, points in rounds}


def latest_save(player: Player) -> Revision | None:
    return Revision.objects.filter(sheet__player=player).order_by("number").last()


def save_card(
    event: Event,
    player: Player,
    rounds: Mapping[int, object],
    whole: Mapping[str, object],
    base: int,
    key: str,
    by: str,
) -> int:
    """Returns what the card comes to.

    An unsaved `player` is a walk-in, who is added only if their card is accepted.
    """
    is_walk_in = player.pk is None
    with changing(event, player):
        if not event.on_paper:
            raise RuleError(
                "This night is scored at the tables. "
                "Switch it to paper to type in cards."
            )
        from_tables = {} if is_walk_in else table_points(player)
        typed = {n: points for n, points in rounds.items() if n not in from_tables}
        card = judge_card(event.rules, player.name, typed, whole, from_tables)
        if is_walk_in and not _was_added(event, player, card, key):
            add_players(event, [player], by=by)
        if player.pk:
            _store(event, player, card, base, key, by)
        return _total(card, from_tables)


def card_in_words(payload: Mapping[str, Mapping[str, int]]) -> str:
    rounds = payload["rounds"]
    words = [f"round {number}: {rounds[number]}" for number in sorted(rounds, key=int)]
    words += [f"{name}: {value}" for name, value in payload["whole"].items()]
    return ", ".join(words)


def _was_added(event: Event, walk_in: Player, card: Card, key: str) -> bool:
    """Whether this is a repeat of a call that added them."""
    saves = Revision.objects.filter(
        key=key, sheet__player__event=event, sheet__player__name=walk_in.name
    )
    return any(save.payload == _payload(card) for save in saves)


def _store(
    event: Event, player: Player, card: Card, base: int, key: str, by: str
) -> None:
    payload = _payload(card)
    latest = latest_save(player)
    if latest and latest.payload == payload:
        return
    if base != (latest.number if latest else 0):
        raise SavedSince
    sheet, _ = Sheet.objects.get_or_create(player=player)
    revision = sheet.revisions.create(
        number=base + 1, key=key, payload=payload, author=by
    )
    player.scores.filter(revision__sheet=sheet).delete()
    _write_scores(event, player, card, revision)
    before = card_in_words(latest.payload) if latest else ""
    after = card_in_words(payload)
    log(event, f"Typed in the card of {player.token}", before, after, by)


def _write_scores(event: Event, player: Player, card: Card, revision: Revision) -> None:
    Score.objects.create(
        event=event,
        player=player,
        revision=revision,
        entry=revision.payload["whole"],
        points=card.total,
        wins=card.wins,
        tallies=card.tallies or None,
    )
    for number, outcome in card.rounds.items():
        round, _ = event.rounds.get_or_create(number=number)
        Score.objects.create(
            event=event,
            player=player,
            revision=revision,
            round=round,
            entry=outcome.entry,
            points=outcome.points,
            tallies=outcome.tallies or None,
        )


def _total(card: Card, from_tables: dict[int, int]) -> int:
    if card.total is not None:
        return card.total
    typed = sum(outcome.points for outcome in card.rounds.values())
    return typed + sum(from_tables.values())


def _payload(card: Card) -> Payload:
    rounds = {str(number): outcome.points for number, outcome in card.rounds.items()}
    whole = {"total": card.total, "wins": card.wins, **card.tallies}
    given = {name: value for name, value in whole.items() if value is not None}
    return {"rounds": rounds, "whole": given}
