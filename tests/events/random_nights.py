"""Random nights through the services, with a plain dictionary as the truth."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from events.models import Player, Role
from events.queries.rounds import current_round, room
from events.queries.seating import propose_moves
from events.queries.tables import sittings
from events.services import players, rounds, seating, tables
from scoring.errors import RuleError
from scoring.movement import MOVEMENTS
from tests.nights import make_night, send

picks = st.integers(0, 999)
while_playing = precondition(lambda self: not self.event.finished)


def pick(items, index):
    items = list(items)
    return items[index % len(items)]


class Night(RuleBasedStateMachine):
    @initialize(
        size=st.integers(6, 13),
        movement=st.sampled_from(list(MOVEMENTS)),
        partners=st.booleans(),
    )
    def begin(self, size, movement, partners):
        self.event = make_night(
            [f"Sample {n}" for n in range(size)],
            movement=movement,
            partners=partners,
            rounds=4,
        )
        self.points = {}  # (round, player number) -> points
        self.left = set()

    @property
    def number(self):
        return current_round(self.event).number

    def score(self, round, table, seed):
        at = pick(sittings(self.event, round), table)
        scores = Random(seed).choices(range(1, 13), k=len(at.sides))
        answers = {
            "dice": Random(seed),
            "moved_already": seed % 2 == 0 and bool(at.moves),
            "by": Role.ORGANISER,
        }
        send(self.event, at.table.number, *scores, round=round.number, **answers)
        self.points.update(
            {
                (round.number, p): score
                for side, score in zip(at.sides, scores)
                for p in side
            }
        )

    @rule(round=picks, table=picks, seed=picks)
    def send_or_correct_any_sheet(self, round, table, seed):
        self.score(self.event.rounds.get(number=round % self.number + 1), table, seed)

    @rule(seed=picks, everyone=st.booleans())
    def go_on(self, seed, everyone):
        if self.event.finished:
            rounds.undo_finish(self.event)
            return
        for table in range(len(room(current_round(self.event))) * everyone):
            self.score(current_round(self.event), table, seed + table)
        if self.number == 4:
            rounds.finish_event(self.event, 4, allow_owed=True)
            return
        rounds.next_round(self.event, self.number, movers={})
        seated = sorted(
            player
            for table in room(current_round(self.event)).values()
            for player in table
        )
        assert seated == [
            p.number for p in self.event.players.all() if p.number not in self.left
        ]

    @while_playing
    @rule(replay=st.booleans())
    def undo(self, replay):
        number = self.number
        kept = {key: points for key, points in self.points.items() if key[0] != number}
        undo = rounds.replay_round if replay or number == 1 else rounds.undo_round
        undo(self.event, number, len(self.points) - len(kept))
        self.points = kept

    @while_playing
    @rule(at_once=st.booleans(), fixed=st.booleans())
    def arrive(self, at_once, fixed):
        players.add_players(
            self.event, [Player(name="Late Sample", fixed=fixed)], at_once
        )

    @while_playing
    @rule(who=picks)
    def leave_or_return(self, who):
        player = pick(self.event.players.all(), who)
        if player.number in self.left:
            players.bring_back(self.event, player)
            self.left.remove(player.number)
        elif len(self.left) < 3:
            players.withdraw_player(self.event, player)
            self.left.add(player.number)

    @while_playing
    @rule(
        one=picks, other=picks, how=st.sampled_from(["swap", "move", "close", "mend"])
    )
    def rearrange(self, one, other, how):
        seated = room(current_round(self.event))
        everyone = [player for table in seated.values() for player in table]
        with suppress(RuleError):
            if how == "swap":
                seating.swap_players(
                    self.event, self.number, pick(everyone, one), pick(everyone, other)
                )
            elif how == "move":
                seating.move_players(
                    self.event, self.number, {pick(everyone, one): pick(seated, other)}
                )
            elif how == "close" and self.event.tables.filter(closed=False).count() > 3:
                tables.close_table(self.event, self.number, pick(seated, one))
            else:
                tables.add_table(self.event, self.number)
                if proposal := propose_moves(
                    self.event, current_round(self.event), use_empty_tables=True
                ):
                    seating.move_players(self.event, self.number, proposal.moves)
