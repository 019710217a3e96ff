import os

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.hall import Hall, find_browser
from tests.servers import Server

IN_WEBKIT = os.environ.get("BEETLEDRIVE_BROWSER") == "webkit"


def kind_of_hall():
    if IN_WEBKIT:
        from tests.webkit.hall import WebKitHall  # only .ci/run installs Selenium

        return WebKitHall
    if find_browser() is None:
        reason = (
            "No Chromium, Chrome or Edge is installed. "
            "BEETLEDRIVE_BROWSER can name one."
        )
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return Hall


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """A real server and a real browser."""
    server = Server(tmp_path_factory.mktemp("data"))
    with kind_of_hall()(server) as hall:
        yield hall


@pytest.fixture(autouse=True)
def no_script_errors(hall):
    yield
    problems = hall.close_pages()
    assert not problems


@pytest.fixture
def faults():
    """Lists a page's accessibility violations, and whether it overflows."""

    def find(page):
        found = []
        violations = [] if IN_WEBKIT else Axe().run(page).response["violations"]
        for violation in violations:
            markup = violation["nodes"][0]["html"]
            found.append(f"{violation['id']}: {markup[:120]}")
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("wider than the screen")
        return [f"{page.url} {fault}" for fault in found]

    return find
