"""Changing an event's rules, as far as its scores allow."""

from dataclasses import replace

from events.models import Event, Round
from events.queries.rounds import current_round, room, seating_round
from events.services import routes
from events.services.chairs import reseat
from events.services.changes import OutOfDate, changing, log, wake_phones
from scoring.errors import RuleError
from scoring.prizes import kinds
from scoring.rules import Rules
from scoring.words import counted


def rules_are_locked(event: Event) -> bool:
    return event.scores.exists()


def change_rules(event: Event, rules: Rules) -> None:
    with changing(event):
        old = event.rules
        if rules.to_data() == old.to_data():
            return
        if rules_are_locked(event) and not rules.scores_like(old):
            raise RuleError(
                "Scores have been entered, so the rules that affect them can no longer change."
            )
        if rules.rounds < old.rounds:
            _check_rounds_can_go(event, rules)
        event.rules_data = rules.to_data()
        event.save(update_fields=["rules_data"])
        event.prizes.exclude(kind__in=kinds(rules.game)).delete()
        _log_differences(event, old, rules)
        if (round := seating_round(event)) and not event.finished:
            _carry_into(round, event, old, rules)
        wake_phones(event)


def change_round_count(event: Event, shown: int, rounds: int) -> None:
    with changing(event):
        if shown != event.rules.rounds:
            raise OutOfDate
        change_rules(event, replace(event.rules, rounds=rounds))


def _check_rounds_can_go(event: Event, rules: Rules) -> None:
    round = current_round(event)
    if round and rules.rounds < round.number:
        raise RuleError(
            f"Round {round.number} has started. Undo it first to play fewer rounds.",
            "rounds",
        )
    if scores := event.scores.filter(round__number__gt=rules.rounds).count():
        raise RuleError(
            f"That would drop {counted(scores, 'score')} from cards. Correct those cards first.",
            "rounds",
        )
    for card in event.scores.filter(round=None, points__isnull=False).select_related(
        "player"
    ):
        rules.game.read_card_total(
            card.points, rules.rounds, f"{card.player}'s card has"
        )


def _carry_into(round: Round, event: Event, old: Rules, rules: Rules) -> None:
    if rules.partners != old.partners:
        reseat(event, round, room(round))
    if rules.movement != old.movement:
        # People walk as soon as they are told, so a round in which any have been told keeps its movement.
        if not round.seats.filter(moves_to__isnull=False).exists():
            round.movement = rules.movement
            round.save(update_fields=["movement"])
        routes.plan(
            event,
            round,
            first=round.number + (1 if round.movement == rules.movement else 2),
        )
    elif rules.rounds > old.rounds:
        routes.plan(event, round, first=old.rounds + 1)


def _log_differences(event: Event, old: Rules, new: Rules) -> None:
    before, after = _in_words(old), _in_words(new)
    for rule, value in after.items():
        if before.get(rule) != value:
            log(
                event,
                f"Changed the rules: {rule.replace('_', ' ')}",
                before.get(rule, ""),
                value,
            )


def _in_words(rules: Rules) -> dict[str, object]:
    words = {
        **rules.to_data(),
        **{f"the game's {name}": each for name, each in rules.game.options().items()},
    }
    del words["options"]
    if game := rules.drawing_game:
        words["the game's chart"] = f"{game.name}: " + ", ".join(
            f"{part.label} on {part.face}" for part in game.chart.parts
        )
    return words
