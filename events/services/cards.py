"""Saving a player's card on a paper night."""

from collections.abc import Mapping

from events.models import Event, Player, Score, Sheet
from events.services.changes import changing, log
from events.services.players import add_players
from events.services.sheets import SavedSince
from scoring.cards import Card, judge_card
from scoring.errors import RuleError


def table_points(player: Player) -> dict[int, int]:
    """The rounds that were scored at tables before the switch to paper. A card leaves them as they are."""
    scores = player.scores.filter(revision__sheet__player=None).values_list(
        "round__number", "points"
    )
    return {number: points or 0 for number, points in scores}


def save_card(
    event: Event,
    player: Player,
    rounds: Mapping[int, object],
    whole: Mapping[str, object],
    base: int,
    key: str,
    by: str,
) -> int:
    """Returns what the card comes to. An unsaved `player` is a walk-in, who is added only if it is accepted."""
    with changing(event):
        if not event.on_paper:
            raise RuleError(
                "This night is scored at the tables. Switch it to paper to type in cards."
            )
        sent = table_points(player) if player.pk else {}
        rounds = {
            number: value for number, value in rounds.items() if number not in sent
        }
        card = judge_card(event.rules, player.name, rounds, whole, sent)
        points = [*sent.values(), *(outcome.points for outcome in card.rounds.values())]
        total = sum(points) if card.total is None else card.total
        if player.pk is None:
            if event.scores.filter(revision__key=key).exists():
                return total
            add_players(event, [player], by=by)
        sheet, _ = Sheet.objects.get_or_create(player=player)
        latest, payload = sheet.revisions.order_by("number").last(), _payload(card)
        if latest and latest.payload == payload:
            return total
        if base != (latest.number if latest else 0):
            raise SavedSince
        revision = sheet.revisions.create(
            number=base + 1, key=key, payload=payload, author=by
        )
        player.scores.filter(revision__sheet=sheet).delete()
        owner = {"event": event, "player": player, "revision": revision}
        Score.objects.create(
            **owner,
            entry=payload["whole"],
            points=card.total,
            wins=card.wins,
            tallies=card.tallies or None,
        )
        for number, outcome in card.rounds.items():
            round, _ = event.rounds.get_or_create(number=number)
            Score.objects.create(
                **owner,
                round=round,
                entry=outcome.entry,
                points=outcome.points,
                tallies=outcome.tallies or None,
            )
        before = card_in_words(latest.payload) if latest else ""
        log(
            event,
            f"Typed in the card of {player.token}",
            before,
            card_in_words(payload),
            by,
        )
        return total


def card_in_words(payload: Mapping[str, Mapping[str, int]]) -> str:
    rounds = [
        f"round {number}: {points}"
        for number, points in sorted(payload["rounds"].items(), key=lambda i: int(i[0]))
    ]
    return ", ".join(
        rounds + [f"{name}: {value}" for name, value in payload["whole"].items()]
    )


def _payload(card: Card) -> dict[str, dict[str, int]]:
    whole = {"total": card.total, "wins": card.wins, **card.tallies}
    return {
        "rounds": {
            str(number): outcome.points for number, outcome in card.rounds.items()
        },
        "whole": {name: value for name, value in whole.items() if value is not None},
    }
