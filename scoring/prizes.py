"""Finding one winner for each prize, and saying which step decided it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from scoring.language import gettext, ngettext
from scoring.prize_kinds import TRAVELLING
from scoring.rules import Rules
from scoring.standings import Standing
from scoring.words import counted

# A figure to rank players by. Higher is better, and None means not known.
Measure = Callable[[Standing], tuple[int, ...] | int | None]

PODIUM_PLACES = 3
TIED = "Tied. Hold a roll-off, where each rolls a die once, or share the prize."
SHARED_ABOVE = "Not given, because the place above is shared."
WAITING = "Waiting for a tie above to be settled."
# The only kinds that the best few cards can decide. The rest need every card.
FOR_THE_BEST_CARDS = ("place", "wins")


@dataclass(frozen=True)
class Claim:
    """A prize on offer, with any choice or announcement that has been made about it."""

    kind: str
    # The organiser's answer to a tie, or the judges' choice.
    chosen: tuple[int, ...] = ()
    # Those who were tied when the choice was made. Another who joins them reopens it.
    among: tuple[int, ...] = ()
    # Those whom the room has been told have won. They keep it, whatever the scores.
    announced: tuple[int, ...] = ()
    # Those who were found in the room and named as its winners, with or without a card.
    named: tuple[int, ...] = ()


@dataclass(frozen=True)
class Award:
    """Who has won a prize and how, or why it is not yet decided."""

    winners: tuple[int, ...] = ()
    how: str = ""
    undecided: tuple[int, ...] = ()  # those between whom the organiser must choose
    doubtful: bool = False  # the organiser chose, but should look again
    tied: bool = False  # only a roll-off, or sharing, can settle it
    waiting: bool = False  # for a tie above it to be settled
    lacking: tuple[int, ...] = ()  # those whose cards do not give the count
    needs_a_name: bool = False  # no card can decide it, and nobody has been named
    is_shared_away: bool = False  # to those who share the place above


_UNNAMED = Award(how="Its winner has not been typed in.", needs_a_name=True)


def award(
    rules: Rules,
    standings: Sequence[Standing],
    claims: Sequence[Claim],
    children: Collection[int] = (),
    one_each: bool = False,
    paper: bool = False,
    only_best_cards: bool = False,
    host_settles_ties: bool = False,
) -> list[Award]:
    """Return an award for each prize, deciding them in order.

    A prize waits if it depends on an earlier one that is still tied. With
    `only_best_cards`, the standings leave out most of those who played.
    """
    awards: list[Award] = []
    for claim in claims:
        if claim.announced:
            awards.append(Award(claim.announced, gettext("As announced.")))
            continue
        is_open_place = claim.kind == "place" and not claim.named
        if is_open_place and _is_shared_away(claims, awards):
            awards.append(Award(how=SHARED_ABOVE, is_shared_away=True))
            continue
        taken = _spoken_for(claim, claims, one_each)
        still_tied: set[int] = set()
        for earlier, done in zip(claims, awards):
            if _are_exclusive(claim, earlier, one_each):
                taken.update(done.winners)
                if done.tied:
                    still_tied.update(done.undecided)

        field = []
        for row in standings:
            if row.record.player not in taken and _may_win(claim.kind, row, children):
                field.append(row)

        if claim.named:
            awards.append(_as_named(claim, standings, rivals=field))
            continue
        if only_best_cards and not (field and claim.kind in FOR_THE_BEST_CARDS):
            awards.append(_UNNAMED)
            continue

        result = _decide(rules, claim, field, paper, host_settles_ties)
        in_the_running = {*result.winners, *result.undecided}
        if claim.kind != "judged" and in_the_running & still_tied:
            result = Award(how=WAITING, waiting=True)
        awards.append(replace(result, lacking=_lacking(claim.kind, standings)))
    return awards


def podium(
    standings: Sequence[Standing], placed: Sequence[Sequence[int]]
) -> dict[int, list[int]]:
    """Return the players in each of the first three places.

    Two firsts leave no second. `placed` has the winners of the prizes for places, since
    those settle ties.
    """
    steps: dict[int, list[int]] = {}
    taken: set[int] = set()
    for place, winners in enumerate(placed, 1):
        if winners:
            steps[place] = list(winners)
            taken.update(winners)
        elif len(taken) < place:  # undecided, and not shared away
            break
    others = [row for row in standings if row.record.player not in taken]
    for _, level in groupby(others, key=lambda row: row.place):
        players = [row.record.player for row in level]
        steps[len(taken) + 1] = players
        taken.update(players)
    return {place: step for place, step in steps.items() if place <= PODIUM_PLACES}


def winning_figure(rules: Rules, kind: str, standing: Standing) -> str:
    """Return the figure that won a prize of this kind, such as "87 points"."""
    record = standing.record
    if kind in ("judged", TRAVELLING):
        return ""
    if kind == "losses":
        return ngettext(
            "%(count)s round lost", "%(count)s rounds lost", record.losses or 0
        )
    for key, tally in rules.game.tallies.items():
        if kind == f"most-{key}":
            return tally.in_words(record.tally(key) or 0)
    if kind == "wins" or rules.ranking == "wins":
        return ngettext("%(count)s round won", "%(count)s rounds won", record.wins or 0)
    return rules.game.score_in_words(standing.total)


def level_with(players: Collection[int], standings: Sequence[Standing]) -> list[int]:
    """Return these players, and anyone who shares a place with one of them."""
    places = {row.place for row in standings if row.record.player in players}
    return [row.record.player for row in standings if row.place in places]


def settle_tie(claim: Claim, tied: tuple[int, ...]) -> Award:
    """Award a tie as the organiser chose, or leave it open if no choice covers it."""
    is_chosen = bool(claim.chosen) and set(claim.chosen).issubset(tied)
    if is_chosen and not _has_a_newcomer(claim, tied):
        return _as_chosen(claim, gettext("A tie, decided by a roll-off."))
    return Award(how=TIED, undecided=tied, tied=True)


def _is_shared_away(claims: Sequence[Claim], awards: Sequence[Award]) -> bool:
    """Whether shared places have used up the next one: two firsts leave no second."""
    above = [done for claim, done in zip(claims, awards) if claim.kind == "place"]
    return sum(len(done.winners) for done in above) > len(above)


def _are_exclusive(one: Claim, other: Claim, one_each: bool) -> bool:
    return one_each or one.kind == other.kind == "place"


def _lacking(kind: str, standings: Sequence[Standing]) -> tuple[int, ...]:
    if not _is_count(kind):
        return ()
    return _players([row for row in standings if _count(kind, row) is None])


def _may_win(kind: str, row: Standing, children: Collection[int]) -> bool:
    record = row.record
    if kind == "judged":
        return True
    if record.card_total is None and not record.rounds_played:
        return False
    if kind == "adult":
        return record.player not in children
    if kind == "child":
        return record.player in children
    if kind == "booby":
        return record.played_every_round
    if kind == TRAVELLING:
        return bool(record.tally("buncos"))
    if _is_count(kind):
        return bool(_count(kind, row))
    return True


def _is_count(kind: str) -> bool:
    return kind in ("wins", "losses") or kind.startswith("most-")


def _count(kind: str, row: Standing) -> int | None:
    if kind == "wins":
        return row.record.wins
    if kind == "losses":
        return row.record.losses
    return row.record.tally(kind.removeprefix("most-"))


def _steps(rules: Rules, kind: str) -> Mapping[str, Measure]:
    """Return the measures that decide a prize, in order, by the names people see."""
    steps: dict[str, Measure] = {}
    if _is_count(kind):
        steps["the count"] = partial(_count, kind)
    steps[gettext("the standings")] = lambda row: row.merit
    for key, name in rules.game.tally_names().items():
        steps[name] = partial(_count, f"most-{key}")
    steps[gettext("rounds won")] = partial(_count, "wins")
    return steps


def _decide(
    rules: Rules,
    claim: Claim,
    field: list[Standing],
    paper: bool,
    host_settles_ties: bool,
) -> Award:
    if not field:
        return Award(how="Nobody qualifies.")
    if paper and claim.kind == "booby":
        return _confirm_booby(claim, field)
    if claim.kind == "judged":
        if _has_choice(claim, field):
            return _as_chosen(claim, "Chosen by the judges.")
        return Award(how="For the judges.", undecided=_players(field))
    if claim.kind == TRAVELLING:
        return _last_to_roll(claim, field, paper)

    steps = list(_steps(rules, claim.kind).items())
    for index, (name, measure) in enumerate(steps[:1] if host_settles_ties else steps):
        leaders = _leaders(field, measure, lowest=claim.kind == "booby")
        if leaders is None:
            continue
        field = leaders
        if len(field) > 1:
            continue
        winner = _players(field)
        if _is_count(claim.kind):
            count = winning_figure(rules, claim.kind, field[0])
            how = f"A tie on {count}, decided by {name}." if index else f"With {count}."
            return Award(winner, how)
        if index > 0:
            return Award(
                winner, gettext("A tie, decided by %(measure)s.", measure=name)
            )
        if claim.kind == "place" and field[0].shared:
            return Award(
                winner, gettext("Level with the place above, but lost that tie.")
            )
        return Award(winner, gettext("Decided by %(measure)s.", measure=name))

    return settle_tie(claim, _players(field))


def _last_to_roll(claim: Claim, field: list[Standing], paper: bool) -> Award:
    """Award the travelling prize, or ask who has it if the scores cannot tell."""
    rolls = {row.record.player: row.record.last_rolled for row in field}
    known = {player: roll for player, roll in rolls.items() if roll}
    could_have_it = tuple(rolls)
    if known and not paper:  # a card does not say when
        last_round = max(roll.round for roll in known.values())
        times = {
            player: roll.at
            for player, roll in known.items()
            if roll.round == last_round
        }
        if all(times.values()):
            latest = max(filter(None, times.values()))
            times = {player: at for player, at in times.items() if at == latest}
        could_have_it = tuple(times)
    winners = could_have_it
    if len(winners) > 1:
        winners = settle_tie(claim, could_have_it).winners
    if winners:
        return Award(winners, "Rolled the last Bunco.")
    return Award(how="Who rolled the last Bunco?", undecided=could_have_it, tied=True)


def _leaders(
    field: list[Standing], measure: Measure, lowest: bool
) -> list[Standing] | None:
    """Return those who lead by this measure, or None if anyone's is not known."""
    values = []
    for row in field:
        value = measure(row)
        if value is None:
            return None
        values.append(value)
    best = min(values) if lowest else max(values)
    return [row for row, value in zip(field, values) if value == best]


def _confirm_booby(claim: Claim, field: list[Standing]) -> Award:
    """Award the booby prize on a paper night, once the organiser has chosen.

    They must be asked, since a card's total cannot show that every round was played.
    """
    level = level_with(claim.chosen, field)
    if not _has_choice(claim, field) or _has_a_newcomer(claim, level):
        lowest_first = field[::-1]
        return Award(
            how="Choose the lowest card of someone who played every round.",
            undecided=_players(lowest_first),
        )

    chosen = [row for row in field if row.record.player in claim.chosen]
    highest_chosen = max(row.merit for row in chosen)
    lower_cards = 0
    for row in field:
        if row.merit < highest_chosen and row.record.player not in claim.chosen:
            lower_cards += 1
    if lower_cards:
        how = (
            f"Confirmed, but with {counted(lower_cards, 'lower card')}. "
            "Choose again, unless that is from missing a round."
        )
        return Award(claim.chosen, how, doubtful=True)
    return _as_chosen(claim, "Confirmed by the organiser.")


def _spoken_for(claim: Claim, claims: Sequence[Claim], one_each: bool) -> set[int]:
    """Return those who cannot win a prize, being announced or named for another."""
    players: set[int] = set()
    for other in claims:
        if _are_exclusive(claim, other, one_each):
            players.update(other.announced or other.named)
        elif other.kind == "booby" and claim.kind in FOR_THE_BEST_CARDS:
            # The booby's card may have been typed in, but is not one of the best.
            players.update(other.named)
    return players


def _as_named(
    claim: Claim, standings: Sequence[Standing], rivals: list[Standing]
) -> Award:
    """Award a prize as it was named, with a doubt if a rival's card is better."""
    if claim.kind == "judged":
        return Award(claim.named, "Chosen by the judges.")
    own = [row.merit for row in standings if row.record.player in claim.named]
    is_beaten = bool(own and rivals) and rivals[0].merit > max(own)
    if is_beaten and claim.kind in FOR_THE_BEST_CARDS:
        how = "Typed in by name, but someone else has a better card."
        return Award(claim.named, how, doubtful=True)
    return Award(claim.named, "Typed in by name.")


def _has_choice(claim: Claim, field: list[Standing]) -> bool:
    """Whether winners have been chosen, all of whom are still in the field."""
    if not claim.chosen:
        return False
    return set(claim.chosen).issubset(_players(field))


def _has_a_newcomer(claim: Claim, tied: Collection[int]) -> bool:
    return bool(claim.among) and not set(tied).issubset(claim.among)


def _as_chosen(claim: Claim, how: str) -> Award:
    if len(claim.chosen) > 1:
        return Award(claim.chosen, gettext("Shared."))
    return Award(claim.chosen, how)


def _players(field: list[Standing]) -> tuple[int, ...]:
    return tuple(row.record.player for row in field)
