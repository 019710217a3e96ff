from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.pot import Stake, divide, in_proportion, shortfall


def money(text):
    return [Decimal(each) for each in text.split()]


@pytest.mark.parametrize(
    ("pot", "stakes", "paid"),
    [
        (72, [Stake(Decimal(each)) for each in (25, 20, 15, 12)], "25 20 15 12"),
        # 55 is left. The shares come to 18.15, 18.15 and 18.70.
        (
            65,
            [Stake(Decimal(10)), Stake(share=33), Stake(share=33), Stake(share=34)],
            "10 18.15 18.15 18.70",
        ),
        # 5.005, 3.003 and 2.002: the first loses most by rounding down.
        ("10.01", [Stake(share=50), Stake(share=30), Stake(share=20)], "5.01 3 2"),
        (10, [Stake(share=25), Stake()], "2.50 0"),
    ],
)
def test_pots_worked_by_hand(pot, stakes, paid):
    assert divide(Decimal(pot), stakes) == money(paid)


def test_a_pot_can_fall_short_of_fixed_amounts():
    stakes = [Stake(Decimal(40)), Stake(Decimal(32)), Stake(share=100)]
    assert [shortfall(Decimal(pot), stakes) for pot in (66, 72, 80)] == [6, 0, 0]


@given(st.integers(0, 10**7), st.lists(st.integers(1, 100), min_size=1, max_size=12))
def test_a_division_adds_up_and_is_within_a_cent_of_exact(cents, weights):
    parts = in_proportion(Decimal(cents) / 100, weights)
    assert sum(parts) * 100 == cents
    for part, weight in zip(parts, weights):
        assert abs(float(part) * 100 - cents * weight / sum(weights)) < 1
