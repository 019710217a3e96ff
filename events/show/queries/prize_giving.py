"""Slides for the prize-giving, and for after it."""

from dataclasses import dataclass, replace

from events.models import Event, Prize
from events.pot.queries import pot_of
from events.prizes.queries import Result, latest_revealed, prize_results, results_are_up
from events.scores.queries.standings import Leaderboard, leaderboard
from events.scores.queries.teams import team_table
from events.show.queries.leaders import LEADERS_A_PAGE, season, teams
from events.show.queries.shouts import round_prizes
from events.show.queries.slides import Cue, Names, Slide, paged, public_names
from scoring.formats import figure
from scoring.language import gettext
from scoring.prize_kinds import TEAM
from scoring.prizes import podium, winning_figure

_MOST_ON_A_STEP = 4
_TROPHIES = {
    "place": "cup",
    "wins": "cup",
    TEAM: "cup",
    "booby": "spoon",
    "losses": "spoon",
    "judged": "rosette",
    "child": "rosette",
}


@dataclass(frozen=True)
class Win:
    """A prize and its winners, as a slide shows them."""

    title: str
    winners: list[str]
    figure: str = ""  # such as "87 points"
    prize: Prize | None = None
    money: str = ""  # from the pot

    @property
    def picture(self) -> str:
        """The template of the trophy that goes with this kind of prize."""
        kind = self.prize.kind if self.prize else ""
        return f"show/trophies/_{_TROPHIES.get(kind, 'medal')}.html"


@dataclass(frozen=True)
class Step:
    """One step of the podium."""

    place: int
    names: list[str]
    others: int  # how many more share the place, but do not fit on the step
    figure: str


def slides(event: Event) -> list[Slide]:
    """Return the prize that was just revealed or, once they are up, all the results."""
    board = leaderboard(event)
    names = public_names(event)
    results = prize_results(event, board)
    announced = [each for each in results if each.prize.announced and each.winners]
    if results_are_up(event, results):
        wins = [_win(event, board, names, result) for result in announced]
        for won in round_prizes(event):
            wins.append(Win(won.title, won.winners(names)))
        shown = _podium(event, board, names, results)
        shown += paged("winners", wins, LEADERS_A_PAGE)
        shown += teams(event, board)[:1] + season(event)[:1]
        return shown or [Slide("prize")]
    latest = latest_revealed(announced)
    if latest is None:
        return [Slide("prize")]
    cue = Cue("reveal", latest.prize.revealed_at)
    win = _win(event, board, names, latest)
    if event.has_pot and (money := pot_of(event, results).money_for(latest.prize)):
        win = replace(win, money=event.short_money(money))
    return [Slide("prize", [win], cue=cue)]


def _win(event: Event, board: Leaderboard, names: Names, result: Result) -> Win:
    numbers = [player.number for player in result.winners]
    figure = _shared_figure(event, board, result.prize.kind, numbers)
    winners = [winner.public_name(names) for winner in result.winners]
    return Win(str(result.prize), winners, figure, result.prize)


def _shared_figure(
    event: Event, board: Leaderboard, kind: str, players: list[int]
) -> str:
    """Return the winners' figure, such as "87 points", or "" if theirs differ."""
    figures = set()
    if kind == TEAM:
        for team in team_table(event, board):
            if team.team.number in players:
                figures.add(
                    gettext("An average of %(average)s", average=figure(team.average))
                )
    else:
        rows = {row.record.player: row for row in board.standings}
        for player in players:
            row = rows.get(player)  # a winner may be known only by name
            figures.add(winning_figure(event.rules, kind, row) if row else "")
    return figures.pop() if len(figures) == 1 else ""


def _podium(
    event: Event, board: Leaderboard, names: Names, results: list[Result]
) -> list[Slide]:
    standings = board.standings if board.has_scores else []
    if board.has_only_best_cards:
        # An untyped card may lie between any two. Prizes say who took which place.
        standings = [] if results else [row for row in standings if row.place == 1]
    placed = []
    for result in results:
        if result.prize.kind == "place":
            placed.append([winner.number for winner in result.winners])
    steps = []
    for place, players in podium(standings, placed).items():
        shown = [names[player] for player in players[:_MOST_ON_A_STEP]]
        figure = _shared_figure(event, board, "place", players)
        steps.append(Step(place, shown, len(players) - len(shown), figure))
    return [Slide("podium", steps)] if steps else []
