"""The second half of a double tap presses nothing, whatever has loaded under it."""

import json
import sqlite3
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from itertools import cycle

import pytest
from django.urls import resolve

from tests.browser.hall import double_tap, expect, press, sees
from tests.core.every_form import CHANGING, ON_A_SITE, TYPING

pytestmark = pytest.mark.slow

MAKE_NIGHTS = """
import json
from django.test import Client
from events.access.services.organisers import local_organiser
from tests.core.every_form import STATES, pages_of, route
from tests.pages import buttons

desk = Client(SERVER_NAME="localhost")
desk.force_login(local_organiser())
seen = set()
wanted = []
for make in STATES:
    for page in pages_of(make(), desk):
        address = page.wsgi_request.get_full_path()
        role = address.split("/")[1]
        kinds = {(role, route(each), *each.fields) for each in buttons(page)}
        if page.wsgi_request.method == "GET" and not kinds <= seen:
            seen |= kinds
            wanted.append(address)
print(json.dumps(wanted))
"""
# Counts the taps that reach a control, across pages.
WATCH_CLICKS = """addEventListener("click", ({ target, isTrusted }) => {
    if (isTrusted && target.closest("a, button, input, label, select, summary")) {
        sessionStorage.pressed = Number(sessionStorage.pressed ?? 0) + 1;
    }
}, true)"""
POSTING = "form[method=post] button:not([type=button], [disabled])"
WHAT_THEY_SEND = """(buttons) => buttons.map((button) => {
    const own = button.getAttribute("formaction");
    const action = own ?? button.form.getAttribute("action");
    return [new URL(action ?? "", location.href).pathname, button.name];
})"""
# It is sent by htmx, or it leads to a download.
STAYS_ON_THE_PAGE = """(button) => button.matches(
    "[hx-post] *, [name=make], [name=download]"
)"""
FILL_IN = """(button, typing) => {
    for (const fold of document.querySelectorAll("details.fold")) fold.open = true;
    button.form.noValidate = true;
    for (const [name, value] of Object.entries(typing)) {
        const field = button.form.elements[name];
        if (field && field !== button) field.value = value;
    }
}"""
# These need a file, such as the print room's font, a pasted list or a second network.
OUT_OF_REACH = {"restore", "print", "import", "choose-adapter"}
OUT_OF_REACH |= ON_A_SITE  # this server is a laptop's


class Tapper:
    """Double-taps each kind of button once."""

    def __init__(self, phone):
        self.phone, self.tapped, self.posts = phone, set(), []
        self.gaps = cycle([150, 300, 600])
        phone.add_init_script(WATCH_CLICKS)
        phone.on("dialog", lambda dialog: dialog.accept())
        phone.on(
            "request", lambda sent: sent.method == "POST" and self.posts.append(sent)
        )

    def tap_a_new_button(self):
        """Returns whether the page had one."""
        buttons = self.phone.locator(POSTING)
        for index, (path, name) in enumerate(buttons.evaluate_all(WHAT_THEY_SEND)):
            match = resolve(path)
            is_a_question = self.phone.locator("[data-posted]").count() > 0
            kind = match.url_name, match.namespace, name, is_a_question
            if kind in self.tapped or match.url_name not in CHANGING:
                continue
            button = buttons.nth(index)
            button.evaluate(FILL_IN, TYPING.get(match.url_name, {}))
            if button.is_visible():
                self.tapped.add(kind)
                assert self.taps_and_posts(button) == (1, 1), (kind, self.phone.url)
                return True
        return False

    def taps_and_posts(self, button):
        self.phone.evaluate("sessionStorage.pressed = 0")
        self.posts.clear()
        wait = self.phone.expect_navigation
        if button.evaluate(STAYS_ON_THE_PAGE):
            wait = partial(self.phone.expect_response, is_a_post)
        double_tap(self.phone, button, next(self.gaps), wait)
        return int(self.phone.evaluate("sessionStorage.pressed")), len(self.posts)


def is_a_post(answer):
    return answer.request.method == "POST"


def test_every_button_that_changes_something(hall):
    pages = json.loads(hall.server.output("shell", "-v0", "-c", MAKE_NIGHTS))
    phone = hall.phone(hall.sign_in)
    tapper = Tapper(phone)
    live = sqlite3.connect(hall.server.folder / "beetledrive.sqlite3")
    with closing(live), closing(sqlite3.connect(":memory:")) as untouched:
        live.backup(untouched)
        for address in pages:
            phone.goto(address)
            while tapper.tap_a_new_button():
                if phone.locator("[data-posted]").count():  # it has asked first
                    tapper.tap_a_new_button()
                untouched.backup(live)
                phone.goto(address)
    assert CHANGING - {route for route, *_ in tapper.tapped} <= OUT_OF_REACH


def test_a_link_s_second_tap_chooses_nothing_on_the_next_page(hall):
    remote = hall.phone(hall.server.demo("--players", 20, "--played", 0)["host"])
    press(remote, "Go!")
    sees(remote, "Count in again")
    remote.add_init_script(WATCH_CLICKS)
    double_tap(remote, remote.locator("#main"), 600, remote.expect_navigation)
    assert remote.evaluate("sessionStorage.pressed") is None
    press(remote, "Table 3")
    sees(remote, "Well done, table 3")


def one_table(hall, game):
    page = hall.phone(f"/play/?game={game}")
    page.get_by_label("Players or teams").fill("Ann\nTom")
    press(page, "Start the game")
    for face, news in (6, "Your turn, Tom"), (2, "Ann threw highest"):
        page.locator(f"#face-{face}").click()
        sees(page, news)
    return page


def moves(page):
    return page.locator("[name=match]").input_value()


@contextmanager
def redrawn(page):
    before = moves(page)
    yield
    expect(page.locator("[name=match]")).not_to_have_value(before)


@pytest.mark.parametrize("button", ["#go", "#face-6"])
@pytest.mark.parametrize("game", ["beetle", "cee-lo", "snake-eyes", "drop-dead"])
def test_at_one_table_it_never_plays_for_the_next_person(hall, game, button):
    page = one_table(hall, game)
    page.evaluate(WATCH_CLICKS)
    is_mid_throw = button == "#face-6" and game in ("snake-eyes", "drop-dead")
    double_tap(page, page.locator(button), 600, lambda: redrawn(page))
    assert page.evaluate("sessionStorage.pressed") == ("2" if is_mid_throw else "1")


@pytest.mark.parametrize(
    ("game", "news"), [("beetle", "Ann draws"), ("pig", "12 this turn")]
)
def test_a_second_tap_that_beats_the_answer_counts_only_in_the_same_turn(
    hall, game, news
):
    page = one_table(hall, game)
    held = []
    page.route("**/play/*", lambda route: held.append(route), times=1)
    double_tap(page, page.locator("#face-6"), 150, nullcontext)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    sees(page, news)
    page.locator("#face-1").click()
    sees(page, "Tom needs a body" if game == "beetle" else "Your turn, Tom")


def test_a_part_that_is_tapped_twice_stays_drawn(hall):
    phone = hall.phone(hall.server.demo("--players", 4, "--played", 0)["tables"][0])
    body = phone.get_by_role("checkbox", name="Body").first
    double_tap(phone, body, 300, nullcontext)
    expect(body).to_be_checked()
