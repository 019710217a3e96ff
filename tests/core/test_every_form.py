"""Presses every button on every page, and checks each that changes something."""

from contextlib import contextmanager

import ifaddr
import pytest
from django.apps import apps
from django.db import transaction

from events.models import LogEntry, Receipt
from events.storage.services.archive import export_event
from tests.core.every_form import (
    CHANGING,
    STATES,
    TYPING,
    before_the_start,
    finished,
    pages_of,
    route,
)
from tests.pages import buttons

HOUSEKEEPING = {"Receipt", "SignInLink", "Attempt"}
COUNTERS = {"version", "last_heard"}


@pytest.fixture(autouse=True)
def two_networks(monkeypatch):
    found = {"Wi-Fi": "10.0.0.5", "Hotspot": "10.0.0.6"}
    fakes = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: fakes)


def stored():
    everything = {}
    for model in apps.get_app_config("events").get_models(include_auto_created=True):
        if model.__name__ not in HOUSEKEEPING:
            fields = [f.name for f in model._meta.fields if f.name not in COUNTERS]
            everything[model] = list(model.objects.order_by("pk").values_list(*fields))
    return everything


@contextmanager
def undone_afterwards():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def changing_buttons(event, desk, done):
    """Each that changes something, with what was typed, unless it is in `done`."""
    waiting = [each for page in pages_of(event, desk) for each in buttons(page)]
    tried = set()
    before = stored()
    while waiting:
        button = waiting.pop()
        name = route(button)
        kind = name, frozenset(button.fields)  # a button's own name is among these
        # Backups are files, and SQLite cannot copy itself inside a test's transaction.
        if kind in done or name in ("logout", "backups", "delete-account"):
            continue
        if (button.address, button.label) in tried:
            continue
        tried.add((button.address, button.label))
        typed = TYPING.get(name, {})
        if name == "restore":
            typed = {"file": export_event(event).encode()}
        with undone_afterwards():
            answer = button.press(follow=False, **typed)
            is_a_change = stored() != before
        if is_a_change:
            done.add(kind)
            yield button, typed
        elif answer.status_code == 200:  # it may have asked first
            waiting += buttons(answer)


def check_it_counts_once_and_is_in_the_history(button, typed):
    name = route(button)
    with undone_afterwards():
        lines = LogEntry.objects.count()
        button.press(follow=False, **typed)
        # A sheet has numbered revisions in place of a receipt.
        assert Receipt.objects.count() == (0 if name == "sheet" else 1), name
        assert LogEntry.objects.count() > lines or name == "delete", name
        after_once = stored()
        button.press(follow=False, **typed)
        assert stored() == after_once, name


def check_it_is_refused_without_a_key(button, typed):
    before = stored()
    with undone_afterwards():
        button.press(follow=False, key=None, **typed)
        assert stored() == before, route(button)


@pytest.mark.slow
def test_every_form_that_changes_anything_has_the_mechanism(desk):
    done = set()
    for make in STATES:
        with undone_afterwards():
            for button, typed in changing_buttons(make(), desk, done):
                check_it_counts_once_and_is_in_the_history(button, typed)
                check_it_is_refused_without_a_key(button, typed)
    assert {name for name, _ in done} == CHANGING, "See CHANGING in every_form.py"


@pytest.mark.parametrize("make", [before_the_start, finished])
def test_looking_changes_nothing(desk, make):
    event = make()
    before = stored()
    assert len(list(pages_of(event, desk))) > 50
    assert stored() == before


def other_value(button, name):
    now = button.fields.get(name, [None])[0]
    if offered := button.choices[name]:
        return next((value for value in offered if value != now), None)
    return "3" if now != "3" else "4"


def shown_again(desk, address, button, name):
    for each in buttons(desk.get(address)):
        if (each.label, each.address) == (button.label, button.address):
            return each.fields.get(name)
    return button.fields.get(name)


@pytest.mark.slow
def test_no_form_that_shows_stored_values_puts_back_old_ones(desk):
    event = before_the_start()
    edited = set()
    for page in pages_of(event, desk):
        address = page.wsgi_request.get_full_path()
        for button in buttons(page):
            name = route(button)
            if name in edited or name not in CHANGING - {"sheet"}:
                continue
            # One of a chart's faces cannot change alone: it would clash with another.
            fields = [each for each in button.choices if not each.startswith("face")]
            for field in fields[:4]:
                with undone_afterwards():
                    other_tab = {"key": "other", field: other_value(button, field)}
                    button.press(follow=False, **other_tab)
                    saved = shown_again(desk, address, button, field)
                    if saved != button.fields.get(field):
                        edited.add(name)
                        button.press(follow=False)
                        assert shown_again(desk, address, button, field) == saved, field
    assert edited >= {"arrival", "chart", "player", "prices", "screen", "settings"}
    assert edited >= {"booking-details", "line", "payment", "report"}
