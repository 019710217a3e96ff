"""Checking an exported event's sheets and scores, before any of it is stored.

What the rules refuse raises RuleError. Nonsense raises ValueError, or the like.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from events.models import Round
from events.storage.services.archive_rows import Columns
from events.storage.services.verify import require
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE, Game, Outcome, SideOutcome
from scoring.rules import Rules
from scoring.sheets import placing


def verify_scores(rules: Rules, lists: dict[str, Columns]) -> None:
    night = _Night(rules, lists)
    night.check_saves()
    night.check_scores()
    night.check_places()


class _Night:
    """An export's lists, in which rows refer to each other by position."""

    def __init__(self, rules: Rules, lists: dict[str, Columns]) -> None:
        self.lists = lists
        self.round_numbers = lists["rounds"]["number"]
        self.games = [rules.in_round(number).game for number in self.round_numbers]
        self.names = dict(self.rows("players", "number name"))
        self.accepted: dict[tuple[int, str], Outcome] = {}

    def rows(self, name: str, fields: str) -> Iterator[Any]:
        """Return one list's rows, as tuples of the space-separated `fields`."""
        return zip(*(self.lists[name][field] for field in fields.split()))

    def name(self, number: int) -> str:
        return str(self.names.get(number, number))

    def read(self, round: int, entry: Any, player_number: int) -> Outcome:
        """Judge a player's entry by the round's game, caching the many repeats."""
        key = round, repr(entry)
        if key not in self.accepted:
            name = self.name(player_number)
            self.accepted[key] = self.games[round].read(entry, [name])
        return self.accepted[key]

    def check_saves(self) -> None:
        """Check each saved sheet that a score comes from.

        It is judged as it was sent, since swaps may have parted its players.
        """
        in_use = set(self.lists["scores"]["revision"])
        saves = self.rows("revisions", "sheet payload")
        for position, (sheet, payload) in enumerate(saves):
            require(isinstance(payload["entries"], dict))
            if position in in_use:
                self._check_save(self.lists["sheets"]["round"][sheet], payload)

    def _check_save(self, round: int, payload: Any) -> None:
        entries = dict(payload["entries"])
        sides = []
        for side in payload["sides"]:
            outcomes = [self.read(round, entries.pop(str(n)), n) for n in side]
            require(len({outcome.points for outcome in outcomes}) == 1)
            sides.append(SideOutcome(tuple(map(self.name, side)), tuple(outcomes)))
        require(not entries)  # nobody who was not at the table
        self.games[round].check_table(sides)

    def check_scores(self) -> None:
        """Check that each score agrees with its entry and with its sheet."""
        scores = self.rows("scores", "round player revision entry points tallies")
        for round, player, revision, entry, points, tallies in scores:
            number = self.lists["players"]["number"][player]
            outcome = self.read(round, entry, number)
            require(self.lists["rounds"]["status"][round] != Round.Status.PLANNED)
            if revision is not None:
                sent = self.lists["revisions"]["payload"][revision]["entries"]
                require(sent[str(number)] == outcome.entry)
            if outcome.points != points or outcome.tallies != (tallies or {}):
                raise RuleError(
                    f"{self.name(number)}'s points in round "
                    f"{self.round_numbers[round]} are not what was entered."
                )

    def check_places(self) -> None:
        results: dict[int, dict[int, Any]] = defaultdict(dict)  # by round and player
        for round, player, *result in self.rows(
            "scores", "round player points place wins"
        ):
            results[round][player] = result
        tables = defaultdict(list)
        for round, table, side, player in self.rows("seats", "round table side player"):
            tables[round, table].append((side, results[round].get(player)))
        for (round, _table), seats in tables.items():
            _check_table(self.games[round], seats)


def _check_table(game: Game, seats: list[Any]) -> None:
    """Check the places and wins at a table, if everyone there has a score.

    Each seat is (side, result), where a result is (points, place, wins) or None.
    """
    require(len(seats) <= MOST_AT_A_TABLE)
    if not all(result for _side, result in seats):
        return
    # Partners count once, unless a swap has left them with different scores.
    sides = {(side, points) for side, (points, _place, _wins) in seats}
    rivals = [points for _side, points in sides]
    for _side, (points, place, wins) in seats:
        right_place, right_wins = placing(game, points, rivals)
        require(place == right_place)
        # A tie's result is not in its points. Before format 3, every side won it.
        require(wins in (0, 1, None) if right_wins is None else wins == right_wins)
