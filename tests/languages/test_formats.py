"""Lists, money, dates and times, in each language."""

from datetime import date, time
from decimal import Decimal

import pytest
from django.utils import translation

from scoring import formats
from scoring.games import load


@pytest.mark.parametrize(
    ("language", "names", "day", "clock"),
    [
        ("en-gb", "Ann, Bo and Cy", "Thursday, 14 January 2027", "6:30 pm"),
        ("en-us", "Ann, Bo, and Cy", "Thursday, January 14, 2027", "6:30 PM"),
        ("cy", "Ann, Bo a Cy", "Dydd Iau, 14 Ionawr 2027", "18:30"),
        ("qq", "Ann, Bo and Cy", "Thursday, 14 January 2027", "6:30 pm"),
    ],
)
def test_each_language_has_its_own(language, names, day, clock):
    with translation.override(language):
        assert formats.listed(["Ann", "Bo", "Cy"]) == names
        assert formats.full_date(date(2027, 1, 14)) == day
        assert formats.clock_time(time(18, 30)).split() == clock.split()


def test_the_welsh_and_suits_the_word_after_it():
    with translation.override("cy"):
        assert formats.listed(["Siân", "Owen"]) == "Siân ac Owen"
        assert formats.listed(["Owen", "Siân"]) == "Owen a Siân"
        assert formats.listed([2, 5, 8]) == "2, 5 ac 8"
        assert formats.listed([8, 10]) == "8 a 10"
        assert formats.listed(["{1} a(c) {0}", "%s"]) == "{1} a(c) {0} a %s"


@pytest.mark.parametrize(
    ("amount", "sign", "whole", "short"),
    [
        ("1200.5", "£", "£1,200.50", "£1,200.50"),
        ("4", "$", "$4.00", "$4"),
        ("-20", "€", "−€20.00", "−€20"),
        # A sign is shown as it was typed, even if it is a currency's code.
        ("2.5", "JPY", "JPY2.50", "JPY2.50"),
        ("100", "a-b", "a-b100.00", "a-b100"),
    ],
)
def test_money(amount, sign, whole, short):
    assert formats.money(Decimal(amount), sign) == whole
    assert formats.money(Decimal(amount), sign, short=True) == short


def test_welsh_changes_a_noun_after_a_number():
    with translation.override("cy"):
        scores = [load("beetle").score_in_words(score) for score in (1, 2, 3, 6, 7)]
        legs = load("beetle").chart.part("leg").label
    assert scores == ["1 pwynt", "2 bwynt", "3 phwynt", "6 phwynt", "7 pwynt"]
    assert legs == "Coesau × 6"
