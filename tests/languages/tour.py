"""A night that passes through everything that players and guests see.

Whatever is typed here has an accent in every word, so that any English stands out.
"""

import re
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from html.parser import HTMLParser
from random import Random

from django.urls import reverse
from django.utils import timezone

from events.access.services.hall import turn_on_hall_link
from events.access.services.organisers import local_organiser
from events.bookings.services.prices import save_extras
from events.bookings.services.takings import record_payment
from events.clubs.queries import table_of
from events.clubs.services.clubs import start_club
from events.mail.wording import compose
from events.models import Event, Extra, Payment, Player, RaffleBook, Season
from events.online.services.page import close_page
from events.online.services.reminders import remind
from events.players.services.players import add_players
from events.printing.drawing.job import DOCUMENTS
from events.printing.drawing.render import render
from events.printing.queries.documents import job_for
from events.printing.queries.season import season_job
from events.printing.services import reserve_table_codes
from events.prizes.queries import prize_results
from events.prizes.services import add_prize, choose_winners, describe_prize
from events.raffle.services import add_book
from events.rounds.queries.progress import current_round
from events.rounds.services import finish_event, next_round, start_event
from events.scores.queries.standings import leaderboard
from events.scores.queries.tables import sitting
from events.seating.services.room import seat_players
from events.setup.services.events import create_event, end_interval
from events.setup.services.rehearsal import play_round
from scoring.games import GAMES, load
from scoring.rules import Rules
from tests.clients import Client
from tests.hosting.sites import open_its_page
from tests.nights import captain_url, set_prices, sheet_form
from tests.printing.choices import choosing
from tests.showing import host_url

EVERY_GAME = list(GAMES)
NAMES = [
    f"{first} Énghraifft"
    for first in ["Siân", "Zoë", "Llŷr", "Môr", "Tomás", "Noël", "Éva", "Siôn", "Éva"]
]
NAMES += ["Aimée Ôl", "René Ôl"]
_SPOKEN = {
    "alt",
    "title",
    "placeholder",
    "aria-label",
    "data-words",
    "data-go",
    "data-on",
}


@dataclass(frozen=True)
class Page:
    name: str
    html: str
    is_for: str  # "phone", "wall", "part" of a page, "mail", or "host" for what is said


def make_event(language, game, on_paper=False):
    event = create_event(
        local_organiser(),
        "Gŵyl Énghraifft",
        Rules.usual(load(game), rounds=2),
        language=language,
        on_paper=on_paper,
        date=date(2027, 1, 14),
        starts_at=time(18, 30),
        ends_by=time(20),
        venue="Tŷ Énghraifft",
        cause="Crônfa Énghraifft",
        how_to_book="Ffôn",
        wifi_name="Tŷ",
        round_prize="Lólí",
        show_raised=True,
        target=500,
        family_teams=True,
        child_certificates=True,
        seed=1,
    )
    set_prices(event, Adult=4, Child=0, Family="10.50")
    players = [
        Player(name=name, team="Tîm" if index < 3 else "")
        for index, name in enumerate(NAMES)
    ]
    players[1].age_group = Player.AgeGroup.CHILD
    add_players(event, players)
    add_prize(event, "team")
    describe_prize(event, event.prizes.first(), gift="Hampér", donor="Síop")
    record_payment(event, Payment(amount=Decimal("12.50")))
    add_book(event, RaffleBook(colour="grey", first=1, last=50))
    turn_on_hall_link(event)
    return event


class Tour:
    """Plays a night of two rounds, and keeps each page on the way."""

    def __init__(self, event):
        self.event, self.client, self.pages = event, Client(), []

    def on_phones(self):
        event = self.event
        self.phone("join", "/join/")
        self.phone("wrong code", "/join/", {"code": "ÔÔÔ"})
        self.phone("lost", "/t/gone/table/1/")
        self.phone("no tables", f"/hall/{event.hall_key}/")
        self.phone(
            "dice",
            f"/dice/?game={event.rules.game.key}&roll=1&language={event.language}",
        )
        seat_players(event)
        self.look("seated")
        self.phone("who", captain_url(event, 1, "who", 1))
        self.phone("tables", f"/hall/{event.hall_key}/")
        start_event(event)
        self.look("started")
        self.press("go", round=1)
        self.send_mistakes()
        self.press("shout", round=1, **self.shouter())
        play_round(event, 1, Random(1))
        self.look("all in")
        self.phone("correcting", captain_url(event, 1, "sheet", 1) + "?correct")
        self.keep(
            "moves", self.client.get(captain_url(event, 1, "who-moved", 1)), "part"
        )
        self.phone("hall", reverse("hall:table", args=[event.hall_key, 1]))
        self.send("out of date", event.rules.game.worst, base=0)
        self.show_everything()
        next_round(event, 1)
        self.look("second round")
        self.send("too late", event.rules.game.worst, round=1)
        play_round(event, 2, Random(2))
        self.look("last round")
        finish_event(event, 2)
        self.give_the_prizes()
        return self.pages

    def on_paper(self):
        start_event(self.event)
        self.look("started", phone=False)
        self.press("go", round=1, phone=False)
        self.press("shout", round=1, phone=False)
        next_round(self.event, 1)
        self.press("shout", round=2, phone=False)
        finish_event(self.event, 2)
        self.look("finished", phone=False)
        return self.pages

    def booking_online(self):
        """Two families book an event with one place left, and change their minds."""
        event = self.event
        address = f"/book/{event.booking_key}/"
        self.phone("not open", address)
        save_extras(event, [Extra(name="Swpér", price=2)], [])
        own_words = {"held_by": "Crônfa", "bank_details": "Bânc", "welcome": "Croésô"}
        ways = {"payment_link": "https://pay.example/", "contact": "1@2.example"}
        closes = timezone.now() + timedelta(days=5)
        open_its_page(
            event,
            len(NAMES) + 1,
            asks_class=True,
            closes_at=closes,
            **own_words,
            **ways,
        )
        self.phone("open", address)
        wrong = {"adults": "é", "email": "é", "notes": "é " * 200}
        for typed in wrong, {"name": "Siân", "email": "1@1.example", "adults": 2}:
            self.phone("refused", address, typed)
        for number in 1, 2, 2:
            typed = {
                "name": "Siân",
                "email": f"{number}@1.example",
                "adults": 1,
                "total": 4,
            }
            self.phone("booked or waiting", address, typed)
        self.read_the_mail()
        first, second = [guest.get_absolute_url() for guest in event.guests.all()]
        self.phone(
            "no room", f"{first}change/", {"name": "Siân", "adults": 2, "total": 8}
        )
        self.phone("cancelled", f"{first}cancel/", {})
        self.phone("offered", second)
        self.read_the_mail()
        self.phone("accepted", f"{second}accept/", {"total": 4})
        remind(event, "owing")
        remind(event, "soon")
        self.read_the_mail()
        close_page(event)
        self.phone("closed", address, {})
        self.phone("too late", f"{second}change/")
        return self.pages

    def at_a_club(self):
        """After the night, it becomes a club's first."""
        event = self.event
        season = start_club(event, "Clŵb", "monthly", has_pot=True).seasons.get()
        Season.objects.update(best=1)
        self.press("show", screen="season", phone=False)
        self.phone("season", f"/season/{season.key}/")
        return season_job(table_of(Season.objects.get(pk=season.pk)))

    def read_the_mail(self):
        for letter in self.event.letters.all():
            message = compose(letter)
            self.pages.append(Page("mail", f"{message.subject} {message.body}", "mail"))

    def shouter(self):
        return {"player": 1} if self.event.rules.game.races else {}

    def send_mistakes(self):
        totals = sorted(self.event.rules.game.totals)
        for typed in "", "é", 999_999, totals[-1], totals[0]:
            self.send(f"everyone has {typed}", typed)
        self.send("a tie", totals[len(totals) // 2], confirmed="on")

    def show_everything(self):
        self.press("draw", prize="Gwîn")
        self.press("draw", players="", prize="Tê")
        for screen in Event.Screen.values:
            self.press("show", screen=screen)
        self.press("interval", minutes=10)
        end_interval(self.event)

    def give_the_prizes(self):
        event = self.event
        for result in prize_results(event, leaderboard(event)):
            if result.undecided:
                choose_winners(event, result.prize, [result.undecided[0].number])
        self.look("finished")
        for prize in event.prizes.all():
            self.press("reveal", show=prize.pk)
        self.press("reveal", results="")

    def send(self, name, total, round=None, **fields):
        """Send the same total for every side at table 1."""
        event = self.event
        played = event.rounds.get(number=round) if round else current_round(event)
        at = sitting(played, event.tables.get(number=1))
        form = sheet_form({side[0]: total for side in at.sides}, key=name[:40])
        form |= {
            "side": ["+".join(map(str, side)) for side in at.sides],
            "base": at.revision,
        }
        self.phone(name, captain_url(event, 1, "sheet", played.number), form | fields)

    def press(self, route, phone=True, **fields):
        """Press a button on the host's remote, and look round."""
        self.client.post(host_url(self.event, route), fields, follow=True)
        self.look(f"{route} {fields}", phone)

    def look(self, name, phone=True):
        event = self.event
        event.refresh_from_db()
        self.keep(name, self.client.get(f"/screen/{event.display_key}/"), "wall")
        self.phone(f"{name}: standings", f"/standings/{event.standings_key}/")
        if phone:
            self.phone(f"{name}: table", captain_url(event, 3))
        remote = self.client.get(host_url(event)).text
        for words in re.findall(
            r"<(?:blockquote|div) lang=.*?</(?:blockquote|div)>", remote
        ):
            self.pages.append(Page(name, words, "host"))

    def phone(self, name, address, form=None):
        if form is None:
            self.keep(name, self.client.get(address, follow=True), "phone")
        else:
            self.keep(name, self.client.post(address, form, follow=True), "phone")

    def keep(self, name, response, is_for):
        self.pages.append(Page(name, response.content.decode(), is_for))


def documents(event):
    """Each document that players see, in each of its layouts, by name."""
    variants = {key: (key, {}) for key in DOCUMENTS if key not in ("pack", "summary")}
    variants["half cards"] = "cards", {"card_layout": "half", "spare_squares": 1}
    variants["large cards"] = "cards", {"card_layout": "large", "spare_squares": 1}
    variants["large chart"] = "chart", {"card_layout": "large"}
    variants["paper tables"] = "tables", {"on_paper": True}
    variants["flyers"] = "poster", {"poster_shape": "flyers"}
    variants["square"] = "poster", {"poster_shape": "square"}
    reserve_table_codes(event, "tables")
    drawn = {}
    for name, (key, choices) in variants.items():
        job = job_for(choosing(event, ticket_count=1, **choices), key)
        drawn[name] = render(job, key, most_pages=2)
    return drawn


class _Reader(HTMLParser):
    """Gathers what is seen or spoken, apart from what is marked as English."""

    def __init__(self):
        super().__init__()
        self.texts, self.skipping = [], None

    def handle_starttag(self, tag, attrs):
        if self.skipping is None and (
            tag in ("script", "time") or ("lang", "en") in attrs
        ):
            self.skipping = tag
        self.texts += [value for name, value in attrs if name in _SPOKEN]

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None

    def handle_data(self, data):
        if not self.skipping:
            self.texts.append(data)


def text_of(html):
    reader = _Reader()
    reader.feed(html)
    return " ".join(" ".join(reader.texts).split())
