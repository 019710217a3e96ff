"""Making families into teams, erasing teams' names, and keeping their prizes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from events.core.services.changes import changing
from events.models import Event, Player
from events.scores.queries.standings import entrants
from events.scores.queries.teams import Team, team_key, teams_by_player
from events.setup.services.events import update_event
from scoring.prize_kinds import TEAM

# The fields of a Prize that record a team by one member's number.
_TEAM_FIELDS = ["chosen", "among", "announced", "kept_against"]


def use_family_teams(event: Event, on: bool) -> None:
    with changing(event), keeping_team_prizes(event):
        update_event(event, family_teams=on)


def erase_team_names(event: Event) -> None:
    """Replace each team's name with a number, since it may be a family's name.

    The teams keep their members, and so their standings.
    """
    numbers: dict[str, int] = {}
    for name in dict.fromkeys(event.players.values_list("team", flat=True)):
        if name:
            numbers.setdefault(team_key(name), len(numbers) + 1)
    members = list(event.players.exclude(team=""))
    for player in members:
        player.team = f"Team {numbers[team_key(player.team)]}"
    Player.objects.bulk_update(members, ["team"], batch_size=500)


@contextmanager
def keeping_team_prizes(event: Event) -> Iterator[None]:
    """Keep each team prize with its team while the block changes who is in it.

    A prize records a team by one member's number, so would otherwise move with them.
    """
    prizes = []
    for prize in event.prizes.filter(kind=TEAM):
        if prize.chosen or prize.announced:
            prizes.append(prize)
    if not prizes:
        yield
        return
    before = teams_by_player(event, entrants(event).values())
    yield
    after = teams_by_player(event, entrants(event).values())
    for prize in prizes:
        for field in _TEAM_FIELDS:
            if numbers := getattr(prize, field):
                teams = [before[number] for number in numbers if number in before]
                setattr(prize, field, _successors(teams, after))
        prize.save(update_fields=_TEAM_FIELDS)


def _successors(teams: Sequence[Team], after: dict[int, Team]) -> list[int]:
    """Return the numbers of the teams that these teams have become.

    Each becomes the team that kept its name, or else the one with most of its members.
    """
    found: set[int] = set()
    for team in teams:
        now = [after[each.number] for each in team.members if each.number in after]
        same_name = [each for each in now if team_key(each.name) == team_key(team.name)]
        member_counts = Counter(each.number for each in same_name or now)
        found.update(number for number, _ in member_counts.most_common(1))
    return sorted(found)
