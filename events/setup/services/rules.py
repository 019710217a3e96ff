"""Changing an event's rules, as far as its scores allow."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from events.core.queries.facts import RULES, rule_values, rules_from_values
from events.core.services.changes import OutOfDate, changing, log
from events.core.services.edits import escape_for_history, in_words
from events.core.services.staleness import own_changes
from events.models import Event, PlannedSeat, Round
from events.rounds.queries.progress import current_round, room, seating_round
from events.scores.queries.cards import cards_in
from events.scores.services.cards import check_cards_fit
from events.seating.queries.plan import planned_seats
from events.seating.services import dropped_rounds, routes
from events.seating.services.chairs import reseat
from events.seating.services.replanning import rearranging
from events.setup.services.events import set_state, update_event
from scoring.chart import Chart
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.movement import MOVEMENTS
from scoring.rules import RANKINGS, STOPS, Rules
from scoring.sketch import lines_in
from scoring.words import counted


def rules_are_locked(event: Event) -> bool:
    return event.scores.exists() or cards_in(event).exists()


def locked_rounds(event: Event) -> set[int]:
    """Return the rounds that have scores, and whose charts therefore cannot change.

    A card with a total counts as a score in every round.
    """
    locked = set(event.scores.values_list("round__number", flat=True).distinct())
    for card in cards_in(event):
        locked.update(card.points_by_round)
        if card.total is not None:
            locked.update(range(1, event.rules_as_played.rounds + 1))
    return locked


def save_settings(event: Event, rules: Rules, details: Mapping[str, Any]) -> None:
    with changing(event):
        change_rules(event, rules)
        update_event(event, **details)


def change_rules(event: Event, rules: Rules) -> None:
    with rearranging(event):
        old = event.rules
        new = _with_own_changes(old, rules)
        if new.to_data() == old.to_data():
            return
        locked = locked_rounds(event)
        if locked and not new.scores_like(old, locked):
            raise RuleError(
                "Scores have been entered, "
                "so the rules that affect them can no longer change."
            )
        if new.rounds < old.rounds:
            _check_rounds_can_go(event, new)
        set_state(event, rules_data=new.to_data())
        _log_differences(event, old, new)
        dropped_rounds.set_aside(event)
        dropped = dropped_rounds.dropped_seats(event)
        round = seating_round(event)
        if event.finished:
            return
        if round:
            _apply_to_round(round, event, old, new)
        elif (new.movement, new.seats) != (old.movement, old.seats):
            routes.forget(event, first=1)
        if new.rounds > old.rounds and new.movement == old.movement:
            dropped_rounds.bring_back(event, dropped)


def change_round_count(event: Event, shown: int, rounds: int) -> None:
    with changing(event):
        if shown != event.rules.rounds:
            raise OutOfDate
        change_rules(event, replace(event.rules, rounds=rounds))


def _with_own_changes(stored: Rules, sent: Rules) -> Rules:
    """Return the stored rules with only the changes that the form's sender made."""

    def describe(rule: str) -> str:
        return f"{_rule_noun(rule)} is now “{_rules_in_words(stored)[rule]}”"

    values = rule_values(stored)
    changes = own_changes(RULES, values, rule_values(sent), describe)
    return rules_from_values(values | changes)


def _check_rounds_can_go(event: Event, rules: Rules) -> None:
    round = current_round(event)
    if round and rules.rounds < round.number:
        raise RuleError(
            f"Round {round.number} has started. Undo it first to play fewer rounds.",
            "rounds",
        )
    check_cards_fit(event, rules)


def _apply_to_round(round: Round, event: Event, old: Rules, new: Rules) -> None:
    """Update the round's seats and the routes to follow a change of rules."""
    if new.partners != old.partners:
        reseat(event, round, room(round))
    if new.movement != old.movement:
        _change_movement(event, round, new.movement)
    elif new.rounds > old.rounds:
        routes.plan(event, round, first=old.rounds + 1)


def _change_movement(event: Event, round: Round, movement: str) -> None:
    # People walk as soon as they are told, so once any have been, the round keeps
    # its movement.
    told = planned_seats(event, round.number + 1).filter(why=PlannedSeat.Why.EARNED)
    if not round.scores.exists() and not told.exists():
        round.movement = movement
        round.save(update_fields=["movement"])
    first_to_change = round.number + 1
    if round.movement != movement:
        first_to_change += 1
    routes.forget(event, first_to_change)
    routes.plan(event, round, first=first_to_change)


def _log_differences(event: Event, old: Rules, new: Rules) -> None:
    old_values = rule_values(old)
    old_words = _rules_in_words(old)
    new_words = _rules_in_words(new)
    for rule, value in rule_values(new).items():
        if old_values.get(rule) != value:
            before = escape_for_history(old_words.get(rule, ""))
            after = escape_for_history(new_words[rule])
            log(event, f"Changed the rules: {_rule_noun(rule)}", before, after)


def _rule_noun(rule: str) -> str:
    """Return what messages and the history call a rule."""
    if rule == "later_charts":
        return "the creatures that take turns"
    return rule.replace("options.", "the game's ").replace("_", " ")


def _rules_in_words(rules: Rules) -> dict[str, str]:
    """Return each rule's value in words, by the rule's name."""
    words = {rule: in_words(value) for rule, value in rule_values(rules).items()}
    words["movement"] = MOVEMENTS[rules.movement].title
    words["stop"] = STOPS[rules.stop]
    words["ranking"] = RANKINGS[rules.ranking]
    if game := rules.drawing_game:
        words["options.chart"] = _chart_in_words(game.chart)
    words["later_charts"] = ""
    if rules.later_charts:
        words["later_charts"] = listed(chart.name for chart in rules.charts)
    return words


def _chart_in_words(chart: Chart) -> str:
    parts = ", ".join(f"{part.label} on {part.face}" for part in chart.parts)
    words = f"{chart.name}: {parts}, then “{chart.shout}”"
    if lines := lines_in(chart.sketches):
        words += f", with {counted(len(lines), 'line')} sketched"
    return words
