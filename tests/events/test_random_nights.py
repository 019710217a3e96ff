import re
from collections import Counter

from django.test import Client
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


class Watched(Night):
    """The phones' real pages are the truth about who should have been woken."""

    @invariant()
    def a_phone_whose_page_has_changed_is_woken(self):
        before = getattr(self, "phones", {})
        self.phones = {}
        for table in self.event.tables.all():
            page = Client().get(table.get_absolute_url()).text
            page = re.sub(r'(token|token" value|key" value|version)="?[\w-]+', "", page)
            self.phones[table] = table.version, page
            old_version, old_page = before.get(table, (None, page))
            assert page == old_page or table.version != old_version


def test_random_nights(db):
    run_state_machine_as_test(
        Recounted, settings=settings(max_examples=25, stateful_step_count=25)
    )


def test_random_nights_wake_the_phones(db):
    run_state_machine_as_test(
        Watched, settings=settings(max_examples=6, stateful_step_count=15)
    )
