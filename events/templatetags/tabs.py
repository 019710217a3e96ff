"""An event's tabs, and the pages under each: which are shown, and which is current."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django import template

from events.bookings.queries.prices import handles_money
from events.core.views.visit import Visit
from events.door.queries.lists import has_kitchen_list
from events.models import Event, Role
from events.rounds.queries.progress import current_round
from events.scores.queries.cards import has_no_list

register = template.Library()


def _always(event: Event) -> bool:
    return True


def _only_while_open(event: Event) -> bool:
    """For a page that is reached from a link on its tab's first page."""
    return False


def _has_players(event: Event) -> bool:
    return event.players.exists()


def _has_started(event: Event) -> bool:
    return current_round(event) is not None


def _takes_bookings(event: Event) -> bool:
    return not (has_no_list(event) and _has_started(event))


def _tracks_seats(event: Event) -> bool:
    return not has_no_list(event) and _has_players(event)


def _has_cards(event: Event) -> bool:
    return event.on_paper and (_has_started(event) or _has_players(event))


def _has_a_raffle(event: Event) -> bool:
    return event.raffle_books.exists()


def _has_bookings_to_pay(event: Event) -> bool:
    return handles_money(event) and event.bookings.exists()


@dataclass(frozen=True)
class Page:
    """A page under a tab. So is any page whose address starts with this one's."""

    route: str
    label: str
    is_used: Callable[[Event], bool] = _always
    needs_a_site: bool = False


# A tab leads to its first page, and is shown if that is used.
TABS = {
    Role.ORGANISER: {
        "Overview": [
            Page("overview", "Overview"),
            Page("settings", "Settings", _only_while_open),
            Page("committee", "Committee", _only_while_open, needs_a_site=True),
            Page("regular", "The club", _only_while_open),
            Page("history", "History", _only_while_open),
        ],
        "Bookings": [
            Page("players", "Players", _takes_bookings),
            Page("booking-page", "Online", needs_a_site=True),
            Page("seating", "Seating", _tracks_seats),
            Page("door", "Door"),
            Page("kitchen", "Kitchen list", has_kitchen_list),
        ],
        "Print": [
            Page("print", "The pack"),
            Page("poster", "Poster", _only_while_open),
            Page("tickets", "Tickets", _only_while_open),
            Page("summary", "Summary", _only_while_open),
        ],
        "The night": [
            Page("home", "Desk"),
            Page("connect", "Phones"),
            Page("screen", "Big screen"),
            Page("cards", "Cards", _has_cards),
            Page("standings", "Standings", _has_started),
            Page("prizes", "Prizes"),
            Page("raffle", "Raffle", _has_a_raffle),
        ],
        "Money": [
            Page("takings", "Takings"),
            Page("pot", "The pot", lambda event: event.has_pot),
            Page("prices", "Prices"),
            Page("who-has-paid", "Who has paid", _has_bookings_to_pay),
            Page("report", "Treasurer's report", handles_money),
        ],
    },
    Role.HELPER: {
        "Tables": [Page("home", "Tables")],
        "Door": [Page("door", "Door")],
        "Cards": [Page("cards", "Cards", lambda event: event.on_paper)],
    },
}


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    is_current: bool


@dataclass
class Tabs:
    main: list[Tab] = field(default_factory=list)
    under: list[Tab] = field(default_factory=list)  # the current tab's pages


@register.simple_tag
def tabs(visit: object) -> Tabs:
    """Return the tabs that this night uses. The current page is always among them."""
    shown = Tabs()
    if not isinstance(visit, Visit) or visit.role not in TABS:
        return shown
    pages_by_tab = {
        label: [page for page in pages if visit.is_on_a_site or not page.needs_a_site]
        for label, pages in TABS[Role(visit.role)].items()
    }
    current = _current_page(visit, pages_by_tab)
    for label, pages in pages_by_tab.items():
        first = pages[0]
        if current in pages or first.is_used(visit.event):
            shown.main.append(Tab(label, visit.url(first.route), current in pages))
        if current in pages:
            shown.under = _pages_shown(visit, pages, current)
    return shown


def _pages_shown(visit: Visit, pages: list[Page], current: Page) -> list[Tab]:
    return [
        Tab(page.label, visit.url(page.route), page == current)
        for page in pages
        if page == current or page.is_used(visit.event)
    ]


def _current_page(visit: Visit, pages_by_tab: dict[str, list[Page]]) -> Page:
    """Return the page with the longest address that this request's starts with."""
    by_address: dict[str, Page] = {}
    for pages in pages_by_tab.values():
        by_address |= {visit.url(page.route): page for page in pages}
    above = [each for each in by_address if visit.request.path.startswith(each)]
    page = by_address[max(above, key=len)]
    # The overview's address starts all the others, such as the desk's questions'.
    if page.route == "overview" and visit.request.path != visit.url("overview"):
        return by_address[visit.url("home")]
    return page
