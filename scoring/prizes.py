"""Finding one winner for each prize, and saying which step decided it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from scoring.game import Game
from scoring.rules import Rules
from scoring.standings import Standing
from scoring.words import counted

Measure = Callable[
    [Standing], tuple[int, ...] | int | None
]  # higher is better; None is not known

TIED = "Tied. Hold a roll-off, or share the prize."
WAITING = "Waiting for a tie above to be settled."


@dataclass(frozen=True)
class Claim:
    """A prize on offer. `chosen` holds the organiser's answer to a tie, or the judges' choice."""

    kind: str
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True)
class Award:
    winners: tuple[int, ...] = ()
    how: str = ""
    undecided: tuple[int, ...] = ()  # those between whom the organiser must choose
    doubtful: bool = False  # the organiser chose, but should look again


def kinds(game: Game) -> dict[str, str]:
    most = {f"most-{key}": f"Most {name}" for key, name in game.tally_names().items()}
    return {
        "place": "Next place",
        "adult": "Top adult",
        "child": "Top child",
        **most,
        "wins": "Most rounds won",
        "losses": "Most rounds lost",
        "booby": "Booby prize",
        "judged": "Judged prize",
    }


def award(
    rules: Rules,
    standings: Sequence[Standing],
    claims: Sequence[Claim],
    children: Collection[int] = (),
    one_each: bool = False,
    paper: bool = False,
) -> list[Award]:
    """Settle the prizes in order. A prize waits if it depends on an earlier one that is still tied."""
    awards: list[Award] = []
    for claim in claims:
        rivals = [
            done
            for done, other in zip(awards, claims)
            if one_each or claim.kind == other.kind == "place"
        ]
        taken = {player for done in rivals for player in done.winners}
        field = [
            row
            for row in standings
            if row.record.player not in taken and _may_win(claim.kind, row, children)
        ]
        result = (
            _confirm_booby(claim, field)
            if paper and claim.kind == "booby"
            else _decide(rules, claim, field)
        )
        unsettled = {
            player for done in rivals if done.how == TIED for player in done.undecided
        }
        if claim.kind != "judged" and unsettled & {*result.winners, *result.undecided}:
            result = Award(how=WAITING)
        awards.append(result)
    return awards


def _may_win(kind: str, row: Standing, children: Collection[int]) -> bool:
    record = row.record
    if kind == "judged":
        return True
    if record.card_total is None and not any(
        type(score) is int for score in record.rounds
    ):
        return False
    if kind in ("adult", "child"):
        return (record.player in children) == (kind == "child")
    if kind == "booby":
        return record.played_every_round
    return bool(_counts(kind)(row)) if _is_count(kind) else True


def _is_count(kind: str) -> bool:
    return kind in ("wins", "losses") or kind.startswith("most-")


def _counts(kind: str) -> Callable[[Standing], int | None]:
    if kind.startswith("most-"):
        return lambda row: row.record.tally(kind.removeprefix("most-"))
    return lambda row: row.record.wins if kind == "wins" else row.record.losses


def _steps(rules: Rules, kind: str) -> Mapping[str, Measure]:
    tallies = {
        name: _counts(f"most-{key}") for key, name in rules.game.tally_names().items()
    }
    steps: dict[str, Measure] = {
        "the standings": lambda row: row.merit,
        **tallies,
        "rounds won": _counts("wins"),
    }
    return {"the count": _counts(kind), **steps} if _is_count(kind) else steps


def _decide(rules: Rules, claim: Claim, field: list[Standing]) -> Award:
    if not field:
        return Award(how="Nobody qualifies.")
    if claim.kind == "judged":
        return _choice(claim, field, "Chosen by the judges.") or Award(
            how="For the judges.", undecided=_players(field)
        )
    best = min if claim.kind == "booby" else max
    for index, (name, measure) in enumerate(_steps(rules, claim.kind).items()):
        values = [value for row in field if (value := measure(row)) is not None]
        if len(values) < len(field):
            continue
        top = best(values)
        field = [row for row, value in zip(field, values) if value == top]
        if len(field) == 1:
            if not index and claim.kind == "place" and field[0].shared:
                return Award(
                    _players(field), "Level with the place above, but lost that tie."
                )
            return Award(
                _players(field),
                f"A tie, decided by {name}." if index else f"Decided by {name}.",
            )
    return _choice(claim, field, "A tie, decided by a roll-off.") or Award(
        how=TIED, undecided=_players(field)
    )


def _confirm_booby(claim: Claim, field: list[Standing]) -> Award:
    """A card's total cannot show that its owner played every round, so the organiser has to say."""
    lowest_first = field[::-1]
    asking = Award(
        how="Choose the lowest card of someone who played every round.",
        undecided=_players(lowest_first),
    )
    if (confirmed := _choice(claim, field, "Confirmed by the organiser.")) is None:
        return asking
    chosen = max(row.merit for row in field if row.record.player in claim.chosen)
    if lower := sum(
        row.merit < chosen and row.record.player not in claim.chosen for row in field
    ):
        how = f"Confirmed, but with {counted(lower, 'lower card')}. Choose again, unless that is from missing a round."
        return Award(claim.chosen, how, doubtful=True)
    return confirmed


def _choice(claim: Claim, field: list[Standing], how: str) -> Award | None:
    if claim.chosen and set(claim.chosen) <= set(_players(field)):
        return Award(claim.chosen, how if len(claim.chosen) == 1 else "Shared.")
    return None


def _players(field: list[Standing]) -> tuple[int, ...]:
    return tuple(row.record.player for row in field)
