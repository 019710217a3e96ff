"""Everything that a document may need to know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from events.access.wifi import WiFi
from events.printing.drawing.catalogues import load_language
from events.printing.drawing.fundraiser import Advert, Summary
from scoring.games.bunco import Bunco
from scoring.language import (
    ENGLISH,
    Language,
    current,
    gettext,
    gettext_noop,
)
from scoring.rules import Rules
from scoring.words import folded

PAPER = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # millimetres
# Each has its title, and what it is for. The pack has them in this order.
DOCUMENTS = {
    "pack": (gettext_noop("The pack"), "What this night needs, in one file."),
    "plan": (
        gettext_noop("Organiser's page"),
        "What to buy, the room and the timetable.",
    ),
    "host": (gettext_noop("Host's sheet"), "The words to read aloud."),
    "door": (
        gettext_noop("Door list"),
        "Each family, what they owe, and boxes to tick.",
    ),
    "chart": (
        gettext_noop("Chart"),
        "What each number draws, or the rules of the game.",
    ),
    "tables": (gettext_noop("Table cards"), "To fold and stand on each table."),
    "sign": (gettext_noop("Head table"), "A sign to fold and stand there."),
    "tallies": (gettext_noop("Tally sheets"), "For keeping the points at each table."),
    "slips": (gettext_noop("Tally slips"), "For captains without a phone."),
    "cards": (gettext_noop("Score cards"), "One for each player."),
    "winners": (
        gettext_noop("Winners' sheet"),
        "For finding the winner and the booby.",
    ),
    "results": (
        gettext_noop("Results"),
        "The standings with every round, and the prizes.",
    ),
    "certificates": (gettext_noop("Certificates"), "One for each prize."),
    "poster": (gettext_noop("Poster"), "To pin up, hand out or send to a group chat."),
    "tickets": (gettext_noop("Tickets"), "Numbered, with stubs to keep."),
    "summary": (gettext_noop("Summary"), "A page for the committee, and a thank-you."),
}
# These are not in the pack, and each has a web page of its own for its choices.
STANDALONE = ("poster", "tickets", "summary")
IN_THE_PACK = [key for key in DOCUMENTS if key not in ("pack", *STANDALONE)]


@dataclass(frozen=True)
class PrintedPerson:
    """A player as documents show them. It also carries a team's name."""

    number: int
    name: str = ""  # empty for a spare card
    table: int | None = None
    route: Mapping[int, int] = field(default_factory=dict)  # round -> table
    stays_put: bool = False
    # Their family: its key, who booked for it, and its balance.
    booking: int = 0
    booker: str = ""
    paid: str = ""
    own_name: str = ""  # set if `name` is a joint one, or has a number added

    @property
    def sort_name(self) -> str:
        return folded(self.name)

    @property
    def at_table(self) -> str:
        """The words that go before their table's number on a card."""
        # Translators: over or before "Table 3", on a card.
        return gettext("stay at") if self.stays_put else gettext("start at")

    @property
    def table_to_write(self) -> str:
        """The label of the space on a card where their table is written in."""
        return gettext("Stay at") if self.stays_put else gettext("Table")


@dataclass(frozen=True)
class TableCard:
    number: int
    code: str  # empty on a night that has only ever been on paper
    link: str  # empty when no phone could reach it
    moves: str
    notes: Sequence[str] = ()  # in smaller type, under the moves
    # As they sit in Job.seated_round, and in the order that the desk types them.
    sides: Sequence[Sequence[PrintedPerson]] = ()


@dataclass(frozen=True)
class Placing:
    place: str
    person: PrintedPerson
    rounds: Sequence[str]
    total: int
    note: str = ""
    counts: Sequence[int] = ()  # one for each of count_headings


@dataclass(frozen=True)
class TeamPlacing:
    place: str
    team: PrintedPerson  # with its first member's number
    players: int
    average: str


@dataclass(frozen=True)
class Honour:
    """A prize and its winners."""

    title: str
    winners: Sequence[PrintedPerson] = ()


@dataclass(frozen=True)
class Job:
    """The event's details and the print choices, from which documents are drawn."""

    rules: Rules
    title: str
    cause: str = ""
    when_and_where: str = ""
    address: str = ""  # where phones go to type a code
    hosted: bool = False  # if so, the address will be the same on the night
    wifi: WiFi | None = None
    on_paper: bool = False
    finished: bool = False
    people: Sequence[PrintedPerson] = ()
    sharers: Sequence[
        PrintedPerson
    ] = ()  # on the door list, but with no card of their own
    tables: Sequence[TableCard] = ()
    seated_round: int = 1
    placings: Sequence[Placing] = ()
    teams: Sequence[TeamPlacing] = ()
    honours: Sequence[Honour] = ()
    round_prizes: Sequence[Honour] = ()  # listed, but given no certificate
    taking_part: Sequence[PrintedPerson] = ()  # each gets a certificate for it
    spares: Sequence[PrintedPerson] = ()
    headcount: int = 0  # the players to provide for, listed or not
    blank_cards: int = 0  # for those of them who have no card by name, and to spare
    timetable: Sequence[tuple[str, str]] = ()  # when, and what
    round_length: str = ""
    needs_laptop: bool = True
    to_copy: bool = False  # whether it has one card, for a photocopier
    advert: Advert = field(default_factory=Advert)
    summary: Summary = field(default_factory=Summary)

    language_code: str = ENGLISH.code
    catalogues: tuple[Path, ...] = ()
    bilingual: bool = False  # whether the chart, cards and poster have English too
    english_advert: Advert | None = None  # if so

    paper: str = "a4"
    layout: str = "full"  # of the cards: full, half or large
    named: bool = True  # whether the cards have the players' names
    outlines: bool = False  # pale ones in the cards' squares, to trace
    spare_squares: int = 0  # for rounds that are added on the night
    slips_in_pack: bool = False
    chart_for_each_table: bool = False
    a3_chart: bool = False
    font: Path | None = None  # the organiser's own, for scripts that FiraGO lacks

    @property
    def language(self) -> Language:
        return load_language(self.language_code, self.catalogues)

    @property
    def advert_in_use(self) -> Advert:
        """The advert, which is the English one while a page's English is drawn."""
        if self.english_advert and current() is ENGLISH:
            return self.english_advert
        return self.advert

    @property
    def in_aid_of(self) -> str:
        return gettext("in aid of %(cause)s", cause=self.cause) if self.cause else ""

    @property
    def strapline(self) -> str:
        if not self.cause:
            return self.title
        return f"{self.title} · {self.in_aid_of}"

    @property
    def is_large(self) -> bool:
        return self.layout == "large"

    @property
    def has_bunco_card(self) -> bool:
        return isinstance(self.rules.game, Bunco) and not self.is_large

    @property
    def how_to_fill_in(self) -> str:
        if self.has_bunco_card:
            return gettext("Circle W for a win, or L for a loss.")
        return gettext("Write your score on your card.")

    @property
    def portrait(self) -> tuple[float, float]:
        return PAPER[self.paper]

    @property
    def landscape(self) -> tuple[float, float]:
        width, height = self.portrait
        return height, width
