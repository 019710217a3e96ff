"""Who has won each prize."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from events.models import Event, Player, Prize
from events.scores.queries.cards import has_unlisted_cards
from events.scores.queries.secrecy import (
    results_are_out,
    scores_are_final,
    winner_is_known,
)
from events.scores.queries.standings import Entrant, Leaderboard, leaderboard
from events.scores.queries.teams import Team, has_teams, team_table, teams_by_player
from scoring.prize_kinds import TEAM, kinds_on_offer
from scoring.prizes import FOR_THE_BEST_CARDS, Award, Claim, award, level_with
from scoring.teams import award_team
from scoring.words import folded

Contender = Entrant | Team


@dataclass(frozen=True)
class Result:
    """One prize, with who has won it or why it is not decided yet.

    Most fields are those of `scoring.prizes.Award`, with players or teams for numbers.
    """

    prize: Prize
    winners: list[Contender]
    undecided: list[Contender]
    how: str
    doubtful: bool
    tied: bool
    waiting: bool
    needs_a_name: bool
    is_shared_away: bool
    is_named: bool  # its winners were typed in by name, so no card can change them
    lacking: list[Contender]  # those whose cards do not give the figure
    # The winners as the scores stand, whatever has been announced.
    rightful: list[Contender]
    contenders: list[int]  # the rightful winners' numbers, or those who are tied

    @property
    def is_on_offer(self) -> bool:
        """Whether someone has won it, or will once a choice has been made."""
        return bool(self.winners or self.undecided) or self.waiting or self.needs_a_name

    @property
    def could_share(self) -> bool:
        """Whether others are level with the chosen winner of a booby prize."""
        prize = self.prize
        is_chosen = prize.kind == "booby" and self.winners and not prize.announced
        return bool(is_chosen) and len(prize.among) > len(self.winners)

    @property
    def differs(self) -> bool:
        """Whether the announced winners differ from those that the scores give."""
        return bool(self.prize.announced) and set(self.rightful) != set(self.winners)

    @property
    def is_disputed(self) -> bool:
        """Whether announcement and scores differ, and the organiser has yet to rule."""
        return self.differs and self.prize.kept_against != self.contenders


def prize_results(event: Event, board: Leaderboard) -> list[Result]:
    """Return each prize's result: places first, then the rest in the order added."""
    prizes = _places_first(event)
    teams = _teams(event, board, prizes)
    claims = [_claim(event, prize, board, teams) for prize in prizes]
    as_announced = _awards(event, board, claims)
    by_the_scores = as_announced
    if any(claim.announced for claim in claims):
        unannounced = [replace(claim, announced=()) for claim in claims]
        by_the_scores = _awards(event, board, unannounced)

    def named(prize: Prize, numbers: Iterable[int]) -> list[Contender]:
        everyone = teams if prize.kind == TEAM else board.players
        return [everyone[number] for number in numbers]

    results = []
    for prize, claim, given, rightful in zip(
        prizes, claims, as_announced, by_the_scores
    ):
        if given.winners and set(given.winners) == set(rightful.winners):
            given = rightful  # the same winners, but with how it was decided
        undecided = named(prize, given.undecided)
        if prize.kind == "judged":  # by name, so that the scores do not sway the choice
            undecided.sort(key=lambda player: folded(player.name))
        result = Result(
            prize=prize,
            winners=named(prize, given.winners),
            undecided=undecided,
            how=given.how,
            doubtful=given.doubtful,
            tied=given.tied,
            waiting=given.waiting,
            needs_a_name=given.needs_a_name,
            is_shared_away=given.is_shared_away,
            is_named=bool(claim.named),
            lacking=named(prize, rightful.lacking),
            rightful=named(prize, rightful.winners),
            contenders=sorted(rightful.winners or rightful.undecided),
        )
        results.append(result)
    return results


def kinds_to_add(event: Event) -> dict[str, str]:
    """Return the kinds of prize to offer. None go by age if only adults play."""
    kinds = kinds_on_offer(event.rules, event.on_paper, has_teams(event))
    children = event.players.filter(age_group=Player.AgeGroup.CHILD)
    if not (event.rules.game.for_families or children.exists()):
        del kinds["adult"]
        del kinds["child"]
    return kinds


def known_results(event: Event, board: Leaderboard) -> list[Result]:
    """Return the prizes as they may be shown, hiding winners who could still change."""
    as_they_stand = prize_results(event, board)
    # The answer to a dispute can also change any prize that is yet to be announced.
    is_final = scores_are_final(event) and not disputed(as_they_stand)
    results = []
    for result in as_they_stand:
        is_known = result.is_named or winner_is_known(result.prize, is_final)
        if event.finished and is_known and not result.is_disputed:
            results.append(result)
        else:
            unknown = replace(result, winners=[], undecided=[], waiting=True)
            results.append(
                replace(unknown, how="Not decided yet", is_shared_away=False)
            )
    return results


def disputed(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.is_disputed]


def results_are_up(event: Event, results: Iterable[Result]) -> bool:
    """Whether the room sees all the results, which wait while a prize is disputed."""
    return results_are_out(event) and not disputed(results)


def standings_to_show(event: Event) -> Leaderboard:
    """Return the standings, with those who are level in the order of their prizes."""
    board = leaderboard(event)
    if not event.finished:
        return board
    order: dict[int, int] = {}
    for position, result in enumerate(known_results(event, board)):
        if result.prize.kind == "place":
            order.update({winner.number: position for winner in result.winners})
    standings = sorted(
        board.standings, key=lambda row: (row.place, order.get(row.record.player, inf))
    )
    return replace(board, standings=standings)


def tied_for(event: Event, board: Leaderboard, prize: Prize) -> list[int]:
    """Return the numbers of those who would tie for a prize if no choice were made."""
    if event.on_paper and prize.kind == "booby":  # always chosen, even with no tie
        return level_with(prize.chosen, board.standings)
    prizes = _places_first(event)
    teams = _teams(event, board, prizes)
    claims = [_claim(event, each, board, teams) for each in prizes]
    position = prizes.index(prize)
    claims[position] = Claim(prize.kind)
    open_question = _awards(event, board, claims)[position]
    return list(open_question.undecided) if open_question.tied else []


def next_to_reveal(results: list[Result]) -> Prize | None:
    """Return the next prize to reveal, working upwards so first place comes last."""
    for result in reversed(results):
        if result.winners and not result.prize.revealed_at:
            return result.prize
    return None


def latest_revealed(results: Iterable[Result]) -> Result | None:
    by_moment = {}
    for result in results:
        if result.prize.revealed_at:
            by_moment[result.prize.revealed_at] = result
    return by_moment[max(by_moment)] if by_moment else None


def winner_facts(results: Iterable[Result]) -> dict[str, object]:
    """Return the winners for a form to carry, so only those shown can be announced."""
    winners = [[winner.number for winner in result.winners] for result in results]
    return {"winners": winners}


def box_name(prize: Prize) -> str:
    return f"prize{prize.pk}"


def names_typed(results: Iterable[Result]) -> dict[str, str]:
    """Return what the box for each prize's winners holds, by the box's name."""
    boxes = {}
    for result in results:
        if result.prize.kind != TEAM:
            winners = result.rightful if result.is_named else []
            boxes[box_name(result.prize)] = ", ".join(map(str, winners))
    return boxes


def _places_first(event: Event) -> list[Prize]:
    return sorted(event.prizes.all(), key=lambda prize: prize.kind != "place")


def _teams(event: Event, board: Leaderboard, prizes: list[Prize]) -> dict[int, Team]:
    if all(prize.kind != TEAM for prize in prizes):
        return {}
    return teams_by_player(event, board.players.values())


def _claim(
    event: Event, prize: Prize, board: Leaderboard, teams: dict[int, Team]
) -> Claim:
    """Turn a stored prize into the `Claim` that the scoring package works with."""

    def as_teams(numbers: list[int]) -> tuple[int, ...]:
        found = {teams[number].number for number in numbers if number in teams}
        return tuple(sorted(found))

    if prize.kind == TEAM:
        stored = prize.chosen, prize.among, prize.announced
        return Claim(TEAM, *map(as_teams, stored))
    # The winner of a judged prize may have no scores, and so can be removed.
    announced = [number for number in prize.announced if number in board.players]
    named = [
        number for number in _named(event, prize, board) if number in board.players
    ]
    return Claim(
        prize.kind,
        chosen=tuple(prize.chosen),
        among=tuple(prize.among),
        announced=tuple(announced),
        named=tuple(named),
    )


def _named(event: Event, prize: Prize, board: Leaderboard) -> list[int]:
    """Return the numbers of any winners who hold a prize whatever the cards say."""
    if board.has_only_best_cards and prize.kind not in FOR_THE_BEST_CARDS:
        return list(prize.chosen or prize.announced)
    is_outright = prize.chosen and not prize.among and has_unlisted_cards(event)
    return list(prize.chosen) if is_outright else []


def _awards(event: Event, board: Leaderboard, claims: list[Claim]) -> list[Award]:
    children = set()
    for player in board.players.values():
        if player.age_group == Player.AgeGroup.CHILD:
            children.add(player.number)
    awards = award(
        event.rules,
        board.standings,
        [claim for claim in claims if claim.kind != TEAM],
        children,
        event.one_prize_each,
        event.on_paper,
        board.has_only_best_cards,
        event.host_settles_ties,
    )
    # A team's prize does not count towards its members' limit of one prize each.
    for position, claim in enumerate(claims):
        if claim.kind == TEAM:
            ranked = [row.standing for row in team_table(event, board)]
            awards.insert(position, award_team(ranked, claim))
    return awards
