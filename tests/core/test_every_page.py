"""Every page and every button, in every state of an event.

The names are long and full of markup.
"""

import pytest
from django.db import transaction

from events.access.services.hall import set_wifi, turn_on_hall_link
from events.clubs.services.clubs import start_club
from events.prizes.services import add_prize
from events.rounds.services import finish_event, next_round, undo_round
from events.setup.services.events import call_interval, switch_scoring, update_event
from tests.access.routes import addresses, refs
from tests.hosting.sites import open_its_page
from tests.nights import make_night, play_round, send, url

pytestmark = pytest.mark.slow

MARKUP = "<script>&\"'{1}{{x}}%s"
NAMES = [f"{MARKUP}{letter}".ljust(60, "W") for letter in "ABCDEFG"]


def owed():
    event = make_night(NAMES)
    send(event, 1, 9, 7, 5, 3)
    next_round(event, 1, movers={})
    return event


def all_in(**rules):
    event = make_night(NAMES, **rules)
    play_round(event)
    return event


def then(event, action, *args):
    action(event, *args)
    return event


STATES = {
    "no players": lambda: make_night([], start=False),
    "one player": lambda: make_night(NAMES[:1], start=False),
    "seated": lambda: make_night(NAMES, start=False, movement="mixer"),
    "playing": lambda: make_night(NAMES, partners=True),
    "all in": all_in,
    "owed": owed,
    "interval": lambda: then(all_in(), call_interval, 5),
    "undone": lambda: then(owed(), undo_round, 2, 0),
    "finished": lambda: then(all_in(rounds=1, ranking="wins"), finish_event, 1),
    "empty paper night": lambda: then(make_night([], on_paper=True), finish_event, 1),
    "paper night": lambda: make_night(NAMES, on_paper=True),
    "switched to paper": lambda: then(owed(), switch_scoring, True),
}
# These pages do not follow the rounds, or share another role's views, so a few states
# will do for them.
LESSER_ROLES = {"booking", "guest", "club", "season", "helper", "hall"}
BEFORE_DURING_AND_AFTER = {"no players", "playing", "finished", "empty paper night"}


def with_markup(event):
    update_event(event, name=MARKUP, cause=MARKUP, venue=MARKUP, full_names=True)
    add_prize(event, "judged", MARKUP)
    turn_on_hall_link(event)
    set_wifi(event, MARKUP, MARKUP)
    start_club(event, MARKUP, "monthly", has_pot=True)
    open_its_page(event, held_by=MARKUP, welcome=MARKUP, bank_details=MARKUP)
    event.guests.create(
        name=MARKUP, email="ada@example.org", adults=[MARKUP], notes=MARKUP
    )
    return event


def check_page(desk, name, address, *forms):
    answers = {200, 204, 405, 422}
    if name == "sign-in":
        answers.add(403)
    elif "/1/" in address or name in ("replace-code", "line", "payment"):
        answers.add(404)

    for method, data in (desk.get, {}), *((desk.post, form) for form in forms):
        with transaction.atomic():
            response = method(address, data, follow=True)
            transaction.set_rollback(True)
        assert response.status_code in answers, (name, data)
        if b"<script>" in response.content:
            assert "text/html" not in response["Content-Type"], name


@pytest.mark.parametrize("state", STATES)
def test_every_page_answers_and_text_stays_text(state, desk, any_form):
    event = with_markup(STATES[state]())
    pages = [("front", "/")]
    for role, ref in refs(event).items():
        if role not in LESSER_ROLES or state in BEFORE_DURING_AND_AFTER:
            pages += addresses(role, ref)
    forms = [{}, any_form] if state == "playing" else [any_form]
    for name, address in pages:
        if name not in ("document", "picture", "preview"):
            check_page(desk, name, address, *forms)


def test_so_do_the_pages_outside_an_event(desk, any_form):
    with_markup(owed())
    for name, address in addresses(""):
        if name not in ("backups", "logout"):
            check_page(desk, name, address, {}, any_form)


def test_a_prize_that_is_not_on_the_list_is_refused(night, desk):
    page = desk.post(
        url(night, "add-prize"), {"kind": "\0"}, follow=True
    )  # PostgreSQL cannot even search for this
    assert "Choose a prize from the list." in page.text
