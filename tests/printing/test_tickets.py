import re

import pytest

from events.setup.services.events import update_event
from tests.nights import url
from tests.pages import button
from tests.printing.fundraisers import advertised, draw, wordy
from tests.printing.reading import narrowest_margin, overlaps, page_texts, type_sizes

pytestmark = pytest.mark.django_db


def numbers(data):
    return [" ".join(re.findall(r"No\. (\d+)", text)) for text in page_texts(data)]


def test_each_number_is_on_a_ticket_and_its_stub(desk):
    printing = button(desk.get(url(advertised(), "tickets")), "Print the tickets")
    assert numbers(printing.press(ticket_count=7, first_ticket=98).content) == [
        "098 098 099 099 100 100 101 101 102 102",
        "103 103 104 104",
    ]


def test_there_is_one_for_each_player_expected():
    event = advertised()
    update_event(event, expected_players=11)
    assert numbers(draw(event, "tickets"))[2:] == ["011 011"]


def test_a_ticket_says_when_where_and_how_much():
    (text,) = page_texts(draw(advertised(), "tickets", ticket_count=1))
    assert "Friday, 16 October 2026, 6:30 pm to 8 pm Sample Hall" in text
    assert "Adult £4 Child £2.50" in text


@pytest.mark.parametrize(
    ("night", "paper", "smallest"), [(advertised, "a4", 9), (wordy, "letter", 6)]
)
def test_they_fit_and_can_be_read(night, paper, smallest):
    data = draw(
        night(), "tickets", ticket_count=5, first_ticket=99_999, paper_size=paper
    )
    assert narrowest_margin(data) >= 10
    assert overlaps(data) == []
    assert min(type_sizes(data)) >= smallest


def test_the_page_counts_the_sheets(desk):
    event = advertised()
    update_event(event, ticket_count=11, first_ticket=50)
    page = desk.get(url(event, "tickets"))
    assert "Numbers 50 to 60, on 3 sheets." in page.text


@pytest.mark.parametrize("typed", ["0", "-1", "2.5", "many", "100000"])
def test_a_bad_number_is_refused_in_words(desk, typed):
    printing = button(desk.get(url(advertised(), "tickets")), "Print the tickets")
    page = printing.press(ticket_count=typed, first_ticket=typed)
    assert page.status_code == 422
    assert "The number of tickets must be a whole number from 1 to 2,000." in page.text
    assert "The first number must be a whole number from 1 to 99,999." in page.text
    assert f'value="{typed}"' in page.text
