"""Judging a player's card on a paper night. There are no tables, so only each score is checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scoring.errors import RuleError
from scoring.game import Outcome
from scoring.rules import Rules
from scoring.words import number_between


@dataclass(frozen=True)
class Card:
    rounds: dict[int, Outcome]
    total: int | None = None  # stands in place of every round's score
    wins: int | None = None
    tallies: dict[str, int] = field(default_factory=dict)


def judge_card(
    rules: Rules,
    name: str,
    rounds: Mapping[int, object],
    whole: Mapping[str, object],
    sent: Mapping[int, int],
) -> Card:
    """`whole` holds the card's total, wins and tallies. `sent` holds the scores that came in from tables."""
    game, has = rules.game, f"{name} has"
    outcomes = {}
    for number, value in rounds.items():
        if value not in ("", None):
            number_between(number, 1, rules.rounds, "A round", f"round-{number}")
            try:
                outcomes[number] = game.read({"total": value}, has)
            except RuleError as error:
                raise RuleError(f"Round {number}: {error}", f"round-{number}") from None
    total = (
        None
        if whole.get("total") in ("", None)
        else game.read_card_total(whole["total"], rules.rounds, has)
    )
    if total is None and not outcomes and not sent:
        raise RuleError(
            f"{has} no scores yet. Type a score a round, or the card's total.", "total"
        )
    if total is not None and outcomes:
        added = sum(outcome.points for outcome in outcomes.values()) + sum(
            sent.values()
        )
        if added != total:
            raise RuleError(
                f"The rounds add up to {added:,}, not {total:,}. Correct one, or clear the total.",
                "total",
            )
        total = None
    wins = None
    if rules.ranking == "wins":
        wins = number_between(
            whole.get("wins"), 0, rules.rounds, f"The rounds that {name} won", "wins"
        )
    names = game.tally_names()
    tallies = {
        key: number_between(whole.get(key) or 0, 0, 99, f"{name}'s {names[key]}", key)
        for key in game.asked_tallies
    }
    return Card(outcomes, total, wins, tallies)
