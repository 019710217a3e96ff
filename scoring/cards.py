"""Judging a player's card on a paper night."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scoring.errors import RuleError
from scoring.game import Game, Outcome, read_total_of
from scoring.rules import Rules
from scoring.words import number_between

_BLANK = ("", None)
_HIGHEST_TALLY = 99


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
    """Accept or refuse a card. There are no tables, so only each score is checked.

    `whole` holds the card's total, wins and tallies. `sent` holds the scores that came
    in from tables.
    """
    has = f"{name} has"
    outcomes = _read_rounds(rules, rounds, has)
    total = None
    if whole.get("total") not in _BLANK:
        total = read_total_of(rules.games, whole["total"], has)

    if total is None and not outcomes and not sent:
        raise RuleError(
            f"{has} no scores yet. Type a score a round, or the card's total.", "total"
        )
    if total is not None and outcomes:
        _check_sum(total, outcomes, sent)
        total = None  # the rounds say the same, and more
    if total is not None and total < sum(sent.values()):
        raise RuleError(
            f"{has} {sum(sent.values()):,} from the rounds already scored, "
            f"so the total cannot be {total:,}.",
            "total",
        )

    wins = None
    if rules.ranking == "wins":
        what = f"The rounds that {name} won"
        wins = number_between(whole.get("wins"), 0, rules.rounds, what, "wins")
    return Card(outcomes, total, wins, _read_tallies(rules.game, name, whole))


def _read_rounds(
    rules: Rules, rounds: Mapping[int, object], has: str
) -> dict[int, Outcome]:
    outcomes = {}
    for number, typed in rounds.items():
        if typed in _BLANK:
            continue
        box = f"round-{number}"
        number_between(number, 1, rules.rounds, "A round", box)
        try:
            outcomes[number] = rules.in_round(number).game.read({"total": typed}, has)
        except RuleError as error:
            raise RuleError(f"Round {number}: {error}", box) from None
    return outcomes


def _check_sum(
    total: int, outcomes: Mapping[int, Outcome], sent: Mapping[int, int]
) -> None:
    on_card = sum(outcome.points for outcome in outcomes.values())
    added = on_card + sum(sent.values())
    if added != total:
        raise RuleError(
            f"The rounds add up to {added:,}, not {total:,}. "
            "Correct one, or clear the total.",
            "total",
        )


def _read_tallies(game: Game, name: str, whole: Mapping[str, object]) -> dict[str, int]:
    tally_names = game.tally_names()
    tallies = {}
    for key in game.asked_tallies:
        typed = whole.get(key) or 0
        what = f"{name}'s {tally_names[key]}"
        tallies[key] = number_between(typed, 0, _HIGHEST_TALLY, what, key)
    return tallies
