import itertools
import os
import re
import shutil
from functools import singledispatch
from pathlib import Path

from playwright import sync_api

PATIENCE_MS = 30_000
_moments = itertools.count(2_000_000_000, 60)  # seconds
PROGRAMS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "microsoft-edge",
    "msedge",
]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
]


@singledispatch
def expect(locator):
    """WebKit's locators register a way of their own."""
    return sync_api.expect(locator)


def find_browser():
    candidates = [
        os.environ.get("BEETLEDRIVE_BROWSER"),
        *map(shutil.which, PROGRAMS),
        *PLACES,
    ]
    return next((path for path in candidates if path and Path(path).exists()), None)


class Hall:
    """Pages are at hall.test, since browsers allow localhost more than a hall gets."""

    def __init__(self, server):
        self.server, self.problems = server, []

    def __enter__(self):
        self.start_server()
        self.open_browser()
        return self

    def start_server(self):
        self.sign_in = re.search(r"/sign-in/\S+", self.server.start())[0]

    def __exit__(self, *error):
        self.close_browser()
        self.server.stop()

    def open_browser(self):
        self.playwright = sync_api.sync_playwright().start()
        rules = "--host-resolver-rules=MAP hall.test 127.0.0.1, MAP * ~NOTFOUND"
        self.browser = self.playwright.chromium.launch(
            executable_path=find_browser(), args=[rules]
        )
        sync_api.expect.set_options(timeout=PATIENCE_MS)

    def close_browser(self):
        self.browser.close()
        self.playwright.stop()

    def laptop(self, path, width=1280, height=720, **options):
        address = f"http://hall.test:{self.server.port}"
        context = self.browser.new_context(
            base_url=address,
            viewport={"width": width, "height": height},
            **{"locale": "en-GB", **options},
        )
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on(
            "console",
            lambda line: (
                "Content Security Policy" in line.text
                and self.problems.append(line.text)
            ),
        )
        page.goto(path)
        return page

    def phone(self, path, width=360, **options):
        return self.laptop(path, width, 700, has_touch=True, **options)

    def close_pages(self):
        for context in self.browser.contexts:
            context.close()
        problems, self.problems = self.problems, []
        return problems


def press(page, name):
    page.get_by_role("button", name=name).or_(
        page.get_by_role("link", name=name)
    ).first.click()


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def make_the_event(page):
    """Finish the form for a night on phones, and go on to its players."""
    page.get_by_label("On phones").check()
    press(page, "Make the event")
    sees(page, "Getting ready")
    press(page, "Bookings")


def tap_parts(side, **counts):
    for part, count in counts.items():
        keys = side.locator(f".counts [data-part={part}]")
        toggle = keys.locator("[type=checkbox]")
        expect(keys).to_be_visible()
        if not toggle.all():
            keys.locator(f"[value='{count}']").check()
        elif len(keys.locator(":checked").all()) != count:
            toggle.click()


def tap_totals(phone, totals):
    """By name, or in seat order."""
    # Until its styles and scripts are in, a sheet may show the other way of scoring.
    expect(phone.locator("#sheet")).to_be_visible()
    phone.wait_for_load_state()
    if phone.get_by_text("Enter totals instead").is_visible():
        phone.get_by_text("Enter totals instead").click()
    sides = phone.locator("div.side")
    for key, total in totals.items() if isinstance(totals, dict) else enumerate(totals):
        side = sides.nth(key) if isinstance(key, int) else sides.filter(has_text=key)
        side.get_by_role("radio", name=str(total), exact=True).check()


def double_tap(page, control, gap_ms, wait_for_answer):
    """The page's clock is held, so the gap is the same however slow the machine is."""
    control.evaluate("(control) => control.scrollIntoView({block: 'center'})")
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    moment = next(_moments)
    page.clock.set_fixed_time(moment)
    expect(page.locator(".tap-shield")).to_have_count(0)
    with wait_for_answer():
        page.touchscreen.tap(x, y)
    page.clock.set_fixed_time(moment + gap_ms / 1000)
    page.touchscreen.tap(x + 5, y - 5)
    page.clock.set_fixed_time(next(_moments))
