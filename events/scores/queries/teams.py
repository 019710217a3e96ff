"""Who is in which team, and the teams' standings.

A team has no row of its own. It goes by the number of its first member, so a prize
can name it in the same way as a player, and still can once the names are erased.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from events.models import Event, Player
from events.scores.queries.standings import Entrant, Leaderboard
from scoring.language import gettext
from scoring.names import with_short_names
from scoring.teams import TeamStanding, rank_teams, shown_averages


@dataclass(frozen=True)
class Team:
    members: tuple[Entrant, ...]  # in order of number

    @property
    def number(self) -> int:
        return self.members[0].number

    @property
    def name(self) -> str:
        return self.members[0].team or family_name(str(self._head))

    def public_name(self, names: Mapping[int, str]) -> str:
        """Return the team's name, with its members' as the big screen may show them."""
        if typed := self.members[0].team:
            shown = {each.name: names[each.number] for each in self.members}
            return with_short_names(typed, shown)
        return family_name(names[self._head.number])

    @property
    def _head(self) -> Entrant:
        for member in self.members:
            if member.age_group != Player.AgeGroup.CHILD:
                return member
        return self.members[0]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class TeamRow:
    team: Team
    standing: TeamStanding
    average: Decimal  # as it is shown


def family_name(head: str) -> str:
    return gettext("%(name)s’s family", name=head)


def team_key(name: str) -> str:
    """Fold a team's name, so that "Class 3" and "class  3" are one team."""
    return " ".join(name.casefold().split())


def has_teams(event: Event) -> bool:
    return event.family_teams or event.players.exclude(team="").exists()


def team_names(event: Event) -> list[str]:
    """Return the team names that have been typed, each once."""
    names: dict[str, str] = {}
    for name in event.players.exclude(team="").values_list("team", flat=True):
        names.setdefault(team_key(name), name)
    return [names[key] for key in sorted(names)]


def teams_by_player(event: Event, players: Iterable[Entrant]) -> dict[int, Team]:
    """Return each player's team. One that was typed comes before their family."""
    typed = defaultdict(list)
    families = defaultdict(list)
    for player in players:
        if player.team:
            typed[team_key(player.team)].append(player)
        elif event.family_teams:
            families[player.booking].append(player)
    teams = [Team(tuple(members)) for members in typed.values()]
    for members in families.values():
        if len(members) > 1:
            teams.append(Team(tuple(members)))
    found = {}
    for team in teams:
        for member in team.members:
            found[member.number] = team
    return found


def team_table(event: Event, board: Leaderboard) -> list[TeamRow]:
    """Rank the teams, best first. There are none until there are scores."""
    if not board.has_scores:
        return []
    teams = teams_by_player(event, board.players.values())
    if not teams:
        return []
    numbers = {player: team.number for player, team in teams.items()}
    ranked = rank_teams(event.rules, board.standings, numbers)
    rows = []
    for standing, average in zip(ranked, shown_averages(ranked)):
        rows.append(TeamRow(teams[standing.team], standing, average))
    return rows
