"""The Help pages, rendered from the Markdown in `docs`."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import slugify

if TYPE_CHECKING:
    from markdown_it.token import Token

# In the order of the contents, each with what it is about.
PAGES = {
    "first-drive": "From six weeks before to the morning after.",
    "installing": "Starting, quitting, and where your events are kept.",
    "organiser": "The event, its players, families, teams and seating.",
    "lists": "Names from a ticket site, a form or your own list.",
    "fundraising": "Prices, the door, the treasurer's report, and afterwards.",
    "online": "A booking page, a waiting list and a committee, on a site.",
    "clubs": "A regular night, its season, and playing for a pot.",
    "printing": "Cards, charts, the poster and tickets.",
    "creatures": "Seasonal creatures, your own numbering, and drawing your own.",
    "languages": "Welsh, American English, and adding another.",
    "phones": "The hall's Wi-Fi, and what to try when a phone will not connect.",
    "night": "The desk, putting things right, paper cards and prizes.",
    "host": "The remote, the big screen and the raffle.",
    "captain": "Sending in a table's scores.",
    "games": "How to play, who moves, ties, and the other dice games.",
}

# Where Help leads, by the name of the route. Failing that, by the visitor's role.
HELP_FOR_ROUTES = {
    "organiser.md#make-the-event": ["new", "settings"],
    "organiser.md#the-five-tabs": ["overview"],
    "organiser.md#add-the-players": ["players", "player"],
    "organiser.md#seat-them": ["seating"],
    "lists.md": ["import"],
    "online.md#the-booking-page": ["booking-page", "booking-settings"],
    "online.md#the-committee": ["committee"],
    "online.md#your-account": ["account", "login"],
    "clubs.md": ["regular"],
    "clubs.md#the-pot": ["pot"],
    "fundraising.md#bookings": ["prices", "booking"],
    "fundraising.md#the-door": ["door", "walk-in", "arrival"],
    "fundraising.md#who-has-paid": ["who-has-paid"],
    "fundraising.md#takings": ["takings", "report"],
    "fundraising.md#afterwards": ["erase", "delete"],
    "printing.md#a-kit": ["kit", "keep-kit"],
    "printing.md#the-pack": ["print"],
    "printing.md#the-poster": ["poster"],
    "printing.md#tickets": ["tickets"],
    "printing.md#the-summary": ["summary"],
    "creatures.md#your-own-chart": ["chart"],
    "creatures.md#a-creature-for-each-round": ["creatures"],
    "phones.md": ["connect"],
    "night.md#on-paper": ["cards", "card"],
    "night.md#prizes": ["prizes"],
    "host.md": ["screen"],
    "host.md#the-raffle": ["raffle"],
    "captain.md": ["join"],
    "games.md#standings-and-prizes": ["standings"],
    "games.md#with-no-event": ["games", "play", "dice", "classroom", "odds"],
    "installing.md#starting-and-quitting": ["quit"],
    "installing.md#where-your-events-are-kept": ["backups", "restore"],
}
HELP_FOR_ROLES = {
    "organiser": "night.md",
    "helper": "night.md#getting-the-scores-in",
    "host": "host.md",
    "captain": "captain.md",
    "hall": "captain.md",
    "club": "clubs.md",
}


@dataclass(frozen=True)
class Page:
    title: str
    html: SafeString


@cache
def help_for(role: str, route: str) -> str:
    """Return the URL that the Help link leads to, for this role on this page."""
    for section, routes in HELP_FOR_ROUTES.items():
        if route in routes:
            return address(section)
    if role in HELP_FOR_ROLES:
        return address(HELP_FOR_ROLES[role])
    return reverse("help")


def address(link: str) -> str:
    """Turn a link to a Markdown file into its Help URL. Leave other links alone."""
    file, hash_sign, section = link.partition("#")
    if ":" in file or not file.endswith(".md"):
        return link
    page = reverse("help-page", args=[file.removesuffix(".md")])
    return page + hash_sign + section


@cache
def read(name: str) -> Page:
    """Render one page of the manual."""
    from markdown_it import MarkdownIt  # here, so that starting does not wait for it

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    source = (settings.MANUAL_FOLDER / f"{name}.md").read_text(encoding="utf-8")
    tokens = markdown.parse(source)
    for token, inside in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slugify(inside.content))
        elif token.type == "table_open":
            token.attrSet("tabindex", 0)  # so that a wide one scrolls by keyboard
        _drop_links_to_the_repository(inside.children or [])
        for child in inside.children or []:
            _point_into_the_app(child)
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Page(title=tokens[1].content, html=SafeString(html))


def _drop_links_to_the_repository(tokens: "list[Token]") -> None:
    """Keep only the words of links that leave `docs`, which work only on GitHub."""
    leaves_docs = False
    for token in tokens:
        if token.type == "link_open":
            leaves_docs = str(token.attrs["href"]).startswith("../")
        if token.type in ("link_open", "link_close"):
            token.hidden = leaves_docs


def _point_into_the_app(token: "Token") -> None:
    if token.type == "link_open":
        token.attrSet("href", address(str(token.attrs["href"])))
    elif token.type == "image":
        token.attrSet("src", static(str(token.attrs["src"])))
