from datetime import date

import pytest

from scoring.games import load
from scoring.rules import Rules
from scoring.season import NightResults, next_date, season_table
from scoring.standings import PlayerRecord, rank


def night(rules, *records):
    return NightResults(2, {row.record.player: row for row in rank(rules, records)})


def totals(rules, **members):
    return night(
        rules, *(PlayerRecord(ord(name), [total, 0]) for name, total in members.items())
    )


def table(rows):
    return [
        (
            row.standing.label,
            chr(row.standing.record.player),
            row.played,
            row.standing.total,
        )
        for row in rows
    ]


def test_all_nights_or_the_best_few():
    rules = Rules()
    nights = [
        totals(rules, A=10, B=14),
        totals(rules, A=10, C=13),
        totals(rules, A=10, B=6),
    ]
    assert table(season_table(rules, nights)) == [
        ("1", "A", 3, 30),
        ("2", "B", 2, 20),
        ("3", "C", 1, 13),
    ]
    assert table(season_table(rules, nights, best=2)) == [
        ("1=", "A", 3, 20),
        ("1=", "B", 2, 20),
        ("3", "C", 1, 13),
    ]


def test_staying_away_is_no_way_to_win_where_the_lowest_wins():
    rules = Rules.usual(load("shut-the-box"))
    nights = [totals(rules, A=20, B=5), totals(rules, A=20)]
    assert table(season_table(rules, nights)) == [("1", "A", 2, 40), ("2", "B", 1, 95)]
    assert table(season_table(rules, nights, best=1))[0] == ("1", "B", 1, 5)


def test_bunco_goes_by_wins_then_buncos_and_picks_best_nights_the_same_way():
    rules = Rules.usual(load("bunco"))
    a, b = ord("A"), ord("B")
    nights = [
        night(
            rules,
            PlayerRecord(a, [21, 21], 2),
            PlayerRecord(b, [60, 20], 1, {"buncos": 2}),
        ),
        night(
            rules,
            PlayerRecord(a, [50, 50], 0),
            PlayerRecord(b, [5, 5], 1, {"babies": 1}),
        ),
    ]
    rows = season_table(rules, nights)
    assert table(rows) == [("1", "B", 2, 90), ("2", "A", 2, 142)]
    assert rows[0].standing.shown_counts == (2, 2, 2, 1)
    assert table(season_table(rules, nights, best=1))[0] == ("1", "A", 2, 42)


@pytest.mark.parametrize(
    ("usual", "repeats", "last", "today", "expected"),
    [
        (
            "2027-01-08",
            "monthly",
            "2027-01-08",
            "2027-01-09",
            "2027-02-12",
        ),  # 2nd Friday
        ("2027-01-08", "monthly", "2027-02-10", "2027-02-11", "2027-03-12"),  # moved
        ("2027-01-08", "monthly", "2027-01-08", "2027-04-20", "2027-05-14"),  # a break
        ("2027-01-29", "monthly", "2027-01-29", "2027-01-01", "2027-02-26"),  # the last
        ("2027-01-08", "fortnightly", "2027-01-09", "2027-01-10", "2027-01-22"),
        ("2027-01-08", "weekly", "2027-01-08", "2027-01-15", "2027-01-15"),
    ],
)
def test_the_next_date(usual, repeats, last, today, expected):
    usual, last, today, expected = map(
        date.fromisoformat, [usual, last, today, expected]
    )
    assert next_date(usual, repeats, last, today) == expected
