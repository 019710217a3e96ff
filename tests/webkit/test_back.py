"""Over plain HTTP, WebKit's Back button brings a page out of memory, as it was left."""

import pytest


@pytest.fixture
def event(server):
    return server.demo("--players", 4, "--played", 0)


def record(iphone, pounds):
    iphone.fill("amount", str(pounds))
    iphone.press("Record it")


@pytest.mark.parametrize("second", [22, 11])
def test_money_recorded_after_going_back_is_counted(event, iphone, second):
    iphone.open(event["desk"])
    iphone.tap(iphone.find(".more-tabs summary"))
    iphone.press("Takings")
    record(iphone, 11)
    iphone.sees("£11.00 raised")
    iphone.back()
    record(iphone, second)
    iphone.sees(f"£{11 + second}.00 raised")


def add_family(iphone, surname):
    iphone.fill("adults", f"Ada {surname}")
    iphone.fill("children", f"Bo {surname}")
    iphone.press("Add and check in")
    iphone.sees("Add a walk-in or a family")


def test_a_family_added_after_going_back_is_added(event, iphone):
    iphone.open(event["helper"])
    iphone.press("Door")
    iphone.press("Add a walk-in")
    add_family(iphone, "First")
    iphone.back()
    add_family(iphone, "Second")
    for name in "Ada First", "Bo First", "Ada Second", "Bo Second":
        iphone.sees(name)


def look_for_the_die(iphone):
    iphone.press("Lost the die?")
    iphone.back()


def tap_parts(iphone, seat, **parts):
    side = f"section.side:nth-of-type({seat})"
    for part, count in parts.items():
        iphone.tap(iphone.find(f"{side} [data-part={part}] [value='{count}']"))


def tap_total(iphone, seat, total):
    iphone.tap(iphone.find(f"div.side:nth-of-type({seat}) [value='{total}']"))


def saved_scores(server, event):
    lines = server.output("standings", event["slug"]).splitlines()[1:]
    return sorted(int(score) for line in lines if (score := line.split(",")[3]))


def test_parts_are_still_tapped_after_going_back(server, event, iphone):
    iphone.open(event["tables"][0])
    for seat in 1, 2, 3:
        tap_parts(iphone, seat, leg=seat)
    look_for_the_die(iphone)
    tap_parts(iphone, 4, leg=4)
    iphone.press("Send scores")
    iphone.sees("Saved.")
    assert saved_scores(server, event) == [2, 3, 4, 5]


def test_totals_are_still_tapped_after_going_back(server, event, iphone):
    iphone.open(event["tables"][0])
    iphone.tap(iphone.find("[for=by-totals]"))
    for seat, total in (1, 9), (2, 7), (3, 5):
        tap_total(iphone, seat, total)
    look_for_the_die(iphone)
    tap_total(iphone, 4, 3)
    iphone.press("Send scores")
    iphone.sees("Saved.")
    assert saved_scores(server, event) == [3, 5, 7, 9]


def test_the_planner_agrees_with_its_form_after_going_back(event, iphone):
    iphone.open(event["desk"])
    iphone.open("/new/")
    iphone.fill("expected_players", "60")
    iphone.fill("name", "Sample Night")
    iphone.sees("For 60 players")
    iphone.press("Make the event")
    iphone.back()
    players = iphone.find("[name=expected_players]").get_property("value")
    # A reload empties the field, and the planner then supposes 40.
    iphone.sees(f"For {players or 40} players")
