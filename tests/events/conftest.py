from io import StringIO

import pytest
from django.core.management import call_command

from events.services.archive import export_event, restore_event
from tests.nights import make_night, set_prices, sheet_form, url
from tests.pages import button


@pytest.fixture
def run():
    """Run a command, and return what it printed."""

    def run(*arguments):
        output = StringIO()
        call_command(*map(str, arguments), stdout=output)
        return output.getvalue()

    return run


@pytest.fixture
def card(desk):
    """Type a player's paper card in at the desk. With no number, it is a walk-in's."""

    def card(event, number, base=0, **fields):
        address = url(event, "card", number) if number else url(event, "walk-in-card")
        typed = {name.replace("_", "-"): value for name, value in fields.items()}
        return desk.post(address, {"base": base, "key": "sample", **typed})

    return card


@pytest.fixture
def round_trip():
    """Export an event, and return the event that is restored from the file."""

    def round_trip(event):
        return restore_event(event.owner, export_event(event).encode())

    return round_trip


@pytest.fixture
def any_form():
    """Fields that most of the site's forms would act on."""
    scores = {1: 9, 2: 7, 3: 5, 4: 3}
    return sheet_form(scores, round=1, scores=0, go_on="", names="X", name="X", table=1)


@pytest.fixture
def press(desk):
    """Send a form from one of an event's pages, and return the page that follows."""

    def press(event, page, /, *args, **fields):
        response = desk.post(url(event, page, *args), fields, follow=True)
        event.refresh_from_db()
        return response.text

    return press


@pytest.fixture
def tap(desk):
    """Open one of an event's pages, and press a button on it."""

    def tap(event, label, page, *args, query=None, **typed):
        pressed = button(desk.get(url(event, page, *args), query), label)
        answer = pressed.press(**typed)
        event.refresh_from_db()
        return answer

    return tap


@pytest.fixture
def priced(db):
    """Seated but not started. Adults pay 4.10, children 2.20 and families 10.00."""
    night = make_night(start=False)
    set_prices(night, Adult="4.10", Child="2.20", Family="10.00")
    return night
