from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given

from scoring.errors import RuleError
from scoring.partners import Pairings, side_chairs, take_chairs
from scoring.seating import (
    even_out,
    first_seating,
    ghost_note,
    is_lopsided,
    table_sizes,
)
from tests.scoring.strategies import rooms


@pytest.mark.parametrize(
    ("players", "seats", "sizes"),
    [
        (14, 4, [4, 4, 3, 3]),
        (5, 4, [5]),
        (6, 4, [3, 3]),
        (9, 4, [3, 3, 3]),
        (7, 2, [3, 2, 2]),
        (2, 8, [2]),
    ],
)
def test_table_sizes(players, seats, sizes):
    assert table_sizes(players, seats) == sizes


def test_the_organiser_can_set_the_number_of_tables_within_reason():
    assert table_sizes(14, 4, tables=3) == [5, 5, 4]
    for players, tables in [(1, None), (14, 8), (14, 1), (14, 0)]:
        with pytest.raises(RuleError):
            table_sizes(players, 4, tables)


def test_arrival_order():
    assert first_seating(range(7), {1: 4, 2: 3}) == {1: [0, 1, 2, 3], 2: [4, 5, 6]}


def test_groups_share_a_table_and_fixed_players_keep_theirs():
    room = first_seating(
        range(11), {1: 4, 2: 4, 3: 3}, [[0, 5, 9], [2]], placed={2: 3}, rng=Random(1)
    )
    assert {0, 5, 9} <= set(room[1])
    assert 2 in room[3]
    assert sorted(player for table in room.values() for player in table) == list(
        range(11)
    )
    with pytest.raises(RuleError, match="group of 5"):
        first_seating(range(8), {1: 4, 2: 4}, [[0, 1, 2, 3, 4]])


def test_the_fewest_moves_for_someone_stranded_or_squeezed_in():
    assert even_out({1: [1, 2, 3], 2: [4, 5, 6, 7], 3: [8]}, 4) == {8: 1}
    assert even_out({1: [1, 2, 3, 4], 2: [5, 6, 7, 8], 3: [9]}, 4) == {4: 3, 8: 3}
    assert even_out({1: [1, 2, 3, 4, 9], 2: [5, 6, 7, 8]}, 4, fixed={9}) == {
        3: 3,
        4: 3,
        8: 3,
    }
    assert not is_lopsided({1: [1, 2, 3, 4, 5]}, 4)


@given(rooms())
def test_evening_out_mends_any_room_and_never_moves_a_fixed_player(room):
    tables, fixed = room
    room = dict(enumerate(tables, 1))
    assume(sum(map(len, tables)) > 1)
    assert not fixed & even_out(room, 4, fixed).keys()
    moves = even_out(room, 4)
    sizes = Counter(
        moves.get(player, table)
        for table, players in room.items()
        for player in players
    ).values()
    assert max(sizes) - min(sizes) <= 1 < min(sizes)
    assert max(sizes) <= 4 or list(sizes) == [5]


def test_those_who_stay_keep_their_chairs():
    assert take_chairs([7, 8, 2, 4], chairs={2: 1, 4: 3}) == [7, 2, 8, 4]


def test_partners_sit_opposite():
    assert [side_chairs(size, True) for size in (2, 3, 4, 5)] == [
        [(0,), (1,)],
        [(0, 2), (1,)],
        [(0, 2), (1, 3)],
        [(0, 3), (1, 4), (2,)],
    ]


@pytest.mark.parametrize("size", [3, 4, 5])
def test_partners_change_every_round_and_playing_singly_is_shared(size):
    pairings, order, seen = Pairings(), list(range(size)), []
    for _ in range(size if size % 2 else 3):
        order = take_chairs(
            order, {player: chair for chair, player in enumerate(order)}, pairings
        )
        sides = [
            frozenset(order[chair] for chair in chairs)
            for chairs in side_chairs(size, True)
        ]
        assert not {side for side in sides if len(side) == 2} & pairings.latest
        pairings.add_round(sides)
        seen += sides
    assert sorted(min(side) for side in seen if len(side) == 1) == (
        list(range(size)) if size % 2 else []
    )
    assert size == 5 or len(set(seen)) == len(seen)


def test_short_tables_are_told_about_the_ghost():
    assert ghost_note(4, 4, partners=False) == ghost_note(3, 3, partners=False) == ""
    assert "ignore that roll" in ghost_note(3, 4, partners=False)
    assert "those rolls count" in ghost_note(3, 4, partners=True)
