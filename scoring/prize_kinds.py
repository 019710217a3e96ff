"""The kinds of prize, and their usual titles.

A title is stored in British English, and translated when it is shown.
"""

from scoring.game import Game
from scoring.games import GAMES
from scoring.language import gettext, gettext_noop
from scoring.rules import Rules

TEAM = "team"  # the kind of prize that scoring/teams.py awards
TRAVELLING = "travelling"
PLACES = [
    gettext_noop("First place"),
    gettext_noop("Second place"),
    gettext_noop("Third place"),
    gettext_noop("Fourth place"),
    gettext_noop("Fifth place"),
    gettext_noop("Sixth place"),
    gettext_noop("Seventh place"),
    gettext_noop("Eighth place"),
    gettext_noop("Ninth place"),
    gettext_noop("Tenth place"),
]

_BEST_DRAWING = gettext_noop("Best drawing")


def kinds(game: Game | type[Game]) -> dict[str, str]:
    titles = {"place": "Next place"}
    titles["adult"] = gettext_noop("Top adult")
    titles["child"] = gettext_noop("Top child")
    for key, tally in game.tallies.items():
        titles[f"most-{key}"] = tally.prize
    if game.travelling_prize:
        titles[TRAVELLING] = game.travelling_prize
    titles["wins"] = gettext_noop("Most rounds won")
    titles["losses"] = gettext_noop("Most rounds lost")
    titles[TEAM] = gettext_noop("Top team")
    titles["booby"] = gettext_noop("Booby prize")
    titles["judged"] = gettext_noop("Judged prize")
    return titles


def kinds_on_offer(rules: Rules, paper: bool, teams: bool = False) -> dict[str, str]:
    """Return the titles of the kinds of prize that this night can give.

    Paper cards say who won each round only if that is how players are ranked.
    """
    titles = kinds(rules.game)
    if not teams:
        del titles[TEAM]
    if paper and rules.ranking != "wins":
        del titles["wins"]
        del titles["losses"]
    return titles


def usual_kinds(rules: Rules, paper: bool) -> list[str]:
    """Return the kinds of prize that a night starts with."""
    offered = kinds_on_offer(rules, paper)
    return [kind for kind in rules.game.usual_prizes if kind in offered]


def usual_title(game: Game, kind: str, places_above: int = 0) -> str:
    if kind == "place":
        return PLACES[places_above]
    if kind == "judged":
        return _BEST_DRAWING
    return kinds(game)[kind]


def shown_title(kind: str, title: str) -> str:
    """Translate a prize's title, unless the organiser has typed one of their own."""
    usual = {("place", place) for place in PLACES} | {("judged", _BEST_DRAWING)}
    for game in GAMES.values():
        usual.update(kinds(game).items())
    return gettext(title) if (kind, title) in usual else title
