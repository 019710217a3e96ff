from collections import Counter

from hypothesis import settings
from hypothesis.stateful import invariant, run_state_machine_as_test

from events.models import Seat
from events.queries.standings import leaderboard
from tests.events.random_nights import Night


class Recounted(Night):
    @invariant()
    def the_standings_equal_a_recount(self):
        recount = Counter()
        for (_, player), points in self.points.items():
            recount[player] += points
        standings = leaderboard(self.event).standings
        assert len(standings) == self.event.players.count()
        for row in standings:
            total = recount[row.record.player]
            assert (row.total, row.place) == (
                total,
                1 + sum(other > total for other in recount.values()),
            )

    @invariant()
    def nobody_has_two_seats_and_every_score_has_one(self):
        seats = list(
            Seat.objects.filter(round__event=self.event).values_list(
                "round__number", "player__number"
            )
        )
        assert len(seats) == len(set(seats))
        assert self.points.keys() <= set(seats)


def test_random_nights(db):
    run_state_machine_as_test(
        Recounted, settings=settings(max_examples=25, stateful_step_count=25)
    )
