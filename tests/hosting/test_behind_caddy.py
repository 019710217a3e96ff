"""From an invitation to a booking: in a browser, through Caddy, with real mail."""

import re
from http.client import HTTPConnection

import pytest

from tests.browser.conftest import faults, kind_of_hall  # noqa: F401
from tests.browser.hall import press, sees
from tests.hosting.post_office import words_of
from tests.hosting.servers import as_a_site, caddy, start_as_the_image_does
from tests.servers import eventually, free_port

pytestmark = pytest.mark.slow  # it needs Caddy


@pytest.fixture
def visit(app, mail_server, tmp_path):
    """Open one of the site's pages in a browser of its own."""
    port = free_port()
    site = f"https://hall.test:{port}"
    start_as_the_image_does(as_a_site(app, mail_server, site))
    hall = kind_of_hall()(app)
    hall.open_browser()

    def visit(path, width):
        address = path if path.startswith(site) else site + path
        options = {"ignore_https_errors": True, "timezone_id": "Europe/London"}
        return hall.phone(address, width, **options)

    try:
        with caddy([app], port, tmp_path) as http_port:
            plain = HTTPConnection("127.0.0.1", http_port)
            plain.request("GET", "/join/", headers={"Host": "hall.test"})
            assert (
                plain.getresponse().headers["Location"].startswith("https://hall.test")
            )
            plain.close()
            yield visit
        assert hall.close_pages() == []
    finally:
        hall.close_browser()


def test_an_organiser_is_invited_and_a_family_books(app, visit, mail_server, faults):  # noqa: F811
    app.output("invite", "ann@example.org")
    invitation = eventually(lambda: mail_server.to("ann@example.org"))[0]
    ann = visit(re.search(r"https:\S+", words_of(invitation))[0], 800)
    found = faults(ann)
    ann.get_by_label("Your email address").fill("ann@example.org")
    press(ann, "Email me a code")
    code = eventually(lambda: mail_server.to("ann@example.org")[1:])[0]
    ann.get_by_label("Code").fill(words_of(code).splitlines()[2])
    press(ann, "Sign in")

    press(ann, "Make an event")
    ann.get_by_label("Name of the event").fill("Sample Drive")
    ann.get_by_label("Date").fill("2040-07-01")
    ann.get_by_label("On phones").check()
    press(ann, "Make the event")
    press(ann, "Set the prices")
    for row, price in enumerate(["4", "2"]):
        ann.locator(f"[name=tickets-{row}-price]").fill(price)
    press(ann, "Save")
    press(ann, "Overview")
    press(ann, "Open the booking page")
    sees(ann, "Times are for Europe/London")
    found += faults(ann)
    ann.get_by_label("How many places?").fill("20")
    ann.get_by_label("Who is running it?").fill("Sample PTA")
    press(ann, "Open the booking page")

    ada = visit(ann.get_by_label("Share this link").input_value(), 320)
    for label in "Adults", "Children", "Children":
        ada.get_by_role("button", name=f"One more: {label}").tap()
    ada.get_by_label("Your name").fill("Ada Sample")
    ada.get_by_label("Email").fill("ada@example.org")
    ada.get_by_text("Add names or allergies").tap()
    ada.get_by_label("Child 2", exact=True).fill("Cy Sample")
    assert not ada.get_by_label("Child 3").is_visible()
    found += faults(ada)
    press(ada, "Book 4 places · £12")
    sees(ada, "You have booked 4 places")
    found += faults(ada)
    assert ada.url in words_of(eventually(lambda: mail_server.to("ada@example.org"))[0])

    ann.reload()
    sees(ann, "4 of 20 places")
    assert found + faults(ann) == []
