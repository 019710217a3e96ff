from random import Random

import pytest

from scoring.errors import RuleError
from scoring.games import GAMES, load
from scoring.rules import Rules
from scoring.sheets import judge
from scoring.standings import Gap, PlayerRecord, rank
from scoring.table_game import play_out


def replay(key, moves, players=2, **options):
    """Bare digits stand for a throw."""
    spelled = [
        f"roll {' '.join(move)}" if move.isdigit() else move
        for move in moves.split(", ")
        if move
    ]
    return load(key, **options).replay(players, spelled)


BOXES = (
    "five-of-a-kind ones twos threes fours fives sixes "
    "three-of-a-kind four-of-a-kind full-house small-straight"
)
BEST_DICEY = ", ".join(
    f"{face * 5}, score {box}"
    for face, box in zip("6123456666666", [*BOXES.split(), "large-straight", "chance"])
)


@pytest.mark.parametrize(
    ("key", "options", "moves", "scores", "winners"),
    [
        ("pig", {"target": 20}, "4, 6, bank, 5, 1, 2, 1, 6, bank, 6, 4", (20, 6), (0,)),
        ("drop-dead", {}, "13446, 12356, 346, 225, 25525", (31, 0), (0,)),
        ("snake-eyes", {}, "666, roll, 2, 45, 1", (21, 9), (0,)),
        ("snake-eyes", {}, "1, 11", (1, 2), (1,)),
        ("snake-eyes", {"one_throw": True}, "666, 23, 66, 6663", (18, 21), (1,)),
        ("ship-captain-crew", {}, "64321, 5412, 66, 65466, stand", (12, 12), (0, 1)),
        ("ship-captain-crew", {}, "55443, 61111, 5111, 411", (0, 2), (1,)),
        (
            "shut-the-box",
            {},
            "66, shut 9 3, 12, shut 1 2, 11, 11, shut 2, 11",
            (30, 43),
            (0,),
        ),
        (
            "shut-the-box",
            {},
            "66, shut 3 9, 66, shut 4 8, 66, shut 5 7, 6, shut 6, 3, shut 1 2",
            (0, 45),
            (0,),
        ),
        # 1,500 and 50 is banked; 2,000 beats it.
        # Then 1,600 only equals the leader's score.
        (
            "farkle",
            {"target": 1500},
            "123456, keep 1 2 3 4 5 6, 523346, keep 5, bank, "
            "111123, keep 1 1 1 1, bank",
            (1550, 2000),
            (1,),
        ),
        (
            "farkle",
            {"target": 1500},
            "223346, 444446, keep 4 4 4 4 4, bank, "
            "223344, keep 2 2 3 3 4 4, 122346, keep 1, bank",
            (1600, 1600),
            (1,),
        ),
        (
            "bunco",
            {},
            "111, 234, 444, 134, 333, 555, 222, 333, 444, 555, 123, 666",
            (3, 3),
            (0, 1),
        ),
        # Player 1 banks. Player 2 wins 4; player 0 draws, so that bet of 2 stands,
        # and is lost to 4-5-6 with a new 1.
        (
            "cee-lo",
            {"rounds": 2},
            "3, 5, 5, 6, 2, stake 6, bet 4, bet 2, 124, 223, 115, 443, "
            "1, 6, 1, stake 3, bet 1, 456",
            (18, 19, 23),
            (2,),
        ),
        (
            "cee-lo",
            {"rounds": 2},
            "6, 1, stake 5, bet 5, 223, 113, 1, 6, stake 2, bet 2, 123",
            (20, 20),
            (0, 1),
        ),
        ("dicey", {}, BEST_DICEY, (1575,), (0,)),
    ],
)
def test_a_whole_game_worked_by_hand(key, options, moves, scores, winners):
    state = replay(key, moves, len(scores), **options)
    assert (state.scores, state.winners) == (scores, winners)


def test_dicey_keeps_rethrows_and_gives_no_hundred_for_a_zeroed_box():
    assert replay(
        "dicey", "55213, keep 5 5 2, 24, keep 2 2, 333, score full-house"
    ).scores == (25, 0)
    moves = (
        "12346, score five-of-a-kind, 22346, score twos, 22222, score large-straight"
    )
    assert replay("dicey", moves, players=1).scores == (44,)


@pytest.mark.parametrize(
    ("key", "before", "move"),
    [
        ("pig", "", "bank"),
        ("pig", "", "roll 1 2"),
        ("drop-dead", "12346", "roll 1 1 1 1 1"),
        ("snake-eyes", "", "roll 1 1 1 1 1 1 1"),
        ("ship-captain-crew", "65111", "stand"),
        ("ship-captain-crew", "65411", "roll 6"),
        ("shut-the-box", "", "roll 3"),
        ("shut-the-box", "34", "shut 1 5"),
        ("shut-the-box", "34", "roll 1 2"),
        ("shut-the-box", "33", "shut 3 3"),
        ("farkle", "123346", "keep 1 2"),
        ("farkle", "123346", "keep"),
        ("farkle", "111234", "bank"),
        ("farkle", "555234, keep 5 5 5", "bank"),
        ("farkle", "222346, keep 2 2 2, 215", "keep 2"),
        ("bunco", "", "roll 1 1"),
        ("cee-lo", "6, 1", "stake 21"),
        ("cee-lo", "6, 1, stake 3", "bet 4"),
        ("cee-lo", "6, 1, stake 3", "roll 4 5 6"),
        ("dicey", "", "score chance"),
        ("dicey", "12346", "keep 5"),
        ("dicey", "12346, keep, 12346, keep, 12346", "keep 1"),
        ("dicey", "12346, score ones, 12346, score ones, 12346", "score ones"),
        (
            "dicey",
            "22222, score five-of-a-kind, 12346, score ones, 22222",
            "score chance",
        ),
    ],
)
def test_illegal_moves(key, before, move):
    state = replay(key, before)
    with pytest.raises(RuleError):
        state.play(move)


def sheet(key, *entries, sides=None):
    entries = {
        n: each if isinstance(each, dict) else {"total": each}
        for n, each in enumerate(entries)
    }
    names = {n: f"P{n}" for n in entries}
    return judge(
        Rules.usual(load(key)), sides or [(n,) for n in entries], entries, names
    )


@pytest.mark.parametrize(
    ("key", "scores", "reason"),
    [
        ("ship-captain-crew", (1, 5), "cargo of 2 to 12"),
        ("ship-captain-crew", (13, 5), "cargo of 2 to 12"),
        ("shut-the-box", (46, 5), "only 45"),
        ("shut-the-box", (0, 0), "cannot both"),
        ("farkle", (1025, 0), "multiple of 50"),
        ("farkle", (500, 0), "only a turn worth more than 500"),
        ("cee-lo", (25, 16), "add up to 41"),
        ("pig", (100, 101), "cannot both"),
        ("dicey", (1576, 100), "from 5 to 1,575"),
        ("bunco", ({"total": 20, "buncos": 1}, 3), "1 Bunco but a score of only 20"),
    ],
)
def test_the_sheet_refuses_what_cannot_happen(key, scores, reason):
    with pytest.raises(RuleError, match=reason):
        sheet(key, *scores)


def test_partners_buncos_must_fit_their_one_score():
    with pytest.raises(RuleError, match="P0 and P1 have 2 Buncos"):
        sheet("bunco", *[{"total": 30, "buncos": 1}] * 2, sides=[(0, 1)])


def test_ranking_runs_the_right_way_and_a_missed_round_is_no_advantage():
    assert sheet("shut-the-box", 30, 4).ranking == [[(1,)], [(0,)]]
    rows = rank(
        Rules.usual(load("shut-the-box")),
        [PlayerRecord(1, [3, Gap.MISSED]), PlayerRecord(2, [3, 43])],
    )
    assert [(row.record.player, row.total) for row in rows] == [(2, 46), (1, 48)]
    records = [
        PlayerRecord(1, [60], 1),
        PlayerRecord(2, [21], 1, {"buncos": 1}),
        PlayerRecord(3, [70], 0, {"buncos": 3}),
    ]
    assert [row.record.player for row in rank(Rules.usual(load("bunco")), records)] == [
        2,
        1,
        3,
    ]


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("key", GAMES)
def test_random_legal_play_ends_replays_the_same_and_fits_the_sheet(key, players):
    game, rng = load(key), Random(players)
    for _ in range(3):
        state, moves = game.start(players), []
        while not state.finished:
            assert len(moves) < 20_000
            legal = [choice.move for choice in state.choices()] + [
                state.random_roll(rng, n) for n in state.throws()
            ]
            moves.append(rng.choice(legal))
            state = state.play(moves[-1])
        assert game.replay(players, moves) == state
        assert [
            each.points for each in sheet(key, *state.drive_scores()).outcomes.values()
        ] == [*state.drive_scores()]


def test_the_throw_for_who_goes_first_only_orders_the_players():
    moves = [f"roll {face}" for face in "355264"]
    names, state = play_out(load("pig"), "ABC", moves)
    assert (names, state.turn, state.points) == (["C", "A", "B"], 0, 4)


@pytest.mark.parametrize("key", GAMES)
def test_a_card_says_where_each_rounds_table_is_written(key):
    rounds = []
    for grid in load(key).card_grids(17):
        for cell in grid.table_cells:
            labels = {grid.columns[cell.column], grid.rows[cell.row - 1].split()[0]}
            assert labels == {"Table", str(cell.round)}
            rounds.append(cell.round)
    assert rounds == list(range(1, 18))
