"""Judging a player's card on a paper night."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scoring.errors import RuleError
from scoring.formats import figure
from scoring.game import Game, Outcome, can_score
from scoring.language import gettext, ngettext
from scoring.rules import MOST_ROUNDS, Rules
from scoring.words import counted, number_between, whole_number

_BLANK = ("", None)
_HIGHEST_TALLY = 99


@dataclass(frozen=True)
class JudgedCard:
    """The figures on a player's card, once the rules have accepted them."""

    rounds: dict[int, Outcome]
    total: int | None = None  # stands in place of every round's score
    wins: int | None = None
    tallies: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class ScoreCounts:
    """What a player's rounds add up to, on their card or at the tables."""

    points: int | None = 0  # None on a card that gives only wins
    wins: int | None = 0  # None on a card that does not ask
    losses: int = 0
    tallies: Mapping[str, int] = field(default_factory=dict)


def judge_card(
    rules: Rules,
    name: str,
    rounds: Mapping[int, object],
    whole: Mapping[str, object],
    sent: Mapping[int, int],
    is_stored: bool = False,
) -> JudgedCard:
    """Check a card's figures, and return them or raise RuleError.

    There are no tables, so each score is checked by itself. `whole` holds the card's
    total, wins and tallies. `sent` holds the scores that came in from tables. A card
    that `is_stored` may have more wins than rounds, since the first release let rounds
    be dropped from under it.
    """
    outcomes = _read_rounds(rules, rounds, name)
    total = None
    if whole.get("total") not in _BLANK:
        total = _read_total(rules, whole["total"], name)

    has_only_wins = rules.points_are_optional and whole.get("wins") not in _BLANK
    if total is None and not (outcomes or sent or is_stored or has_only_wins):
        raise RuleError(
            f"{name} has no scores yet. Type a score a round, or the card's total.",
            "total",
        )
    if total is not None and outcomes:
        _check_sum(total, outcomes, sent)
        total = None  # the rounds say the same, and more
    if total is not None and not total_fits(rules, total, sent):
        left = counted(rules.rounds - len(sent), "round")
        raise RuleError(
            f"{name} has {sum(sent.values()):,} from the rounds already scored, "
            f"so with {left} more the total cannot be {total:,}.",
            "total",
        )

    wins = None
    if rules.ranking == "wins":
        what = f"The rounds that {name} won"
        most = MOST_ROUNDS if is_stored else rules.rounds
        wins = number_between(whole.get("wins"), 0, most, what, "wins")
    return JudgedCard(outcomes, total, wins, _read_tallies(rules.game, name, whole))


def total_fits(rules: Rules, total: int, sent: Mapping[int, int]) -> bool:
    """Whether a card's total can include these scores from the tables."""
    others = [game for number, game in enumerate(rules.games, 1) if number not in sent]
    return can_score(others, total - sum(sent.values()))


def check_counts(
    rules: Rules, name: str, on_card: ScoreCounts, at_tables: ScoreCounts
) -> None:
    """Refuse wins or tallies that the card's points, or the tables, rule out."""
    if on_card.wins is not None:
        won, lost = at_tables.wins or 0, at_tables.losses
        if not won <= on_card.wins <= rules.rounds - lost:
            raise RuleError(
                ngettext(
                    "%(name)s won %(won)s and lost %(lost)s at the tables, "
                    "so cannot have "
                    "won %(wins)s of %(count)s round.",
                    "%(name)s won %(won)s and lost %(lost)s at the tables, "
                    "so cannot have "
                    "won %(wins)s of %(count)s rounds.",
                    rules.rounds,
                    name=name,
                    won=won,
                    lost=lost,
                    wins=on_card.wins,
                ),
                "wins",
            )
    for key, count in on_card.tallies.items():
        in_words = rules.game.tallies[key].in_words
        already = at_tables.tallies.get(key, 0)
        if count < already:
            raise RuleError(
                gettext(
                    "%(name)s had %(tally)s at the tables, "
                    "so cannot have %(total)s in all.",
                    name=name,
                    tally=in_words(already),
                    total=count,
                ),
                key,
            )
        least = (at_tables.points or 0) + (count - already) * rules.game.tally_worth(
            key
        )
        if on_card.points is not None and on_card.points < least:
            raise RuleError(
                gettext(
                    "With %(tally)s, %(name)s would have at least "
                    "%(least)s in all, not %(total)s.",
                    tally=in_words(count),
                    name=name,
                    least=figure(least),
                    total=figure(on_card.points),
                ),
                key,
            )


def doubt_card(rules: Rules, card: JudgedCard) -> str:
    """Say why a card is unlikely, if it is."""
    for number, outcome in card.rounds.items():
        if doubt := rules.in_round(number).game.doubt_score(outcome.points):
            return f"Round {number}: {doubt}"
    if card.total is None:
        return ""
    highest_scoring = max(rules.games, key=lambda game: game.likely[-1])
    return highest_scoring.doubt_score(card.total, rules.rounds)


def _read_rounds(
    rules: Rules, rounds: Mapping[int, object], name: str
) -> dict[int, Outcome]:
    outcomes = {}
    for number, typed in rounds.items():
        if typed in _BLANK:
            continue
        box = f"round-{number}"
        number_between(number, 1, rules.rounds, "A round", box)
        try:
            outcomes[number] = rules.in_round(number).game.read(
                {"total": typed}, [name]
            )
        except RuleError as error:
            raise RuleError(f"Round {number}: {error}", box) from None
    return outcomes


def _read_total(rules: Rules, value: object, name: str) -> int:
    """Return a card's total, or refuse it if the night's rounds cannot make it."""
    refusal = f"{name} has a total that is not a whole number."
    total = whole_number(value, refusal, "total")
    if not can_score(rules.games, total):
        played = counted(rules.rounds, "round")
        raise RuleError(
            f"{name} has {total:,}, which nobody can score in {played}.", "total"
        )
    return total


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
        count = number_between(typed, 0, _HIGHEST_TALLY, what, key)
        if count or key in game.ranked_tallies:
            tallies[key] = count
    return tallies
