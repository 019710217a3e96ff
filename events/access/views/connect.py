"""Getting phones, helpers and the big screen connected."""

from copy import copy
from datetime import timedelta
from urllib.parse import urlsplit

from django.http import HttpResponse
from django.utils import timezone

from beetledrive import addresses, awake, network
from events.access.forms.hall import (
    AdapterForm,
    CodeForm,
    HallLinkForm,
    LinkForm,
    StartForm,
    WiFiForm,
)
from events.access.services import hall, organisers
from events.core.forms.refusals import refusals_on
from events.core.queries.facts import code_facts
from events.core.views.guard import acting, organiser, visiting
from events.core.views.visit import Visit
from events.rounds.queries.progress import current_round
from events.seating.services import tables
from events.setup.forms.event import ScreenForm
from events.setup.services import events
from scoring.errors import RuleError

QUIET_AFTER = timedelta(minutes=3)
_SHOWING_THE_SQUARE = (
    "The big screen shows its square until round 1. After that, "
    "choose “How to connect a phone” under Big screen, or on the host's remote."
)


@visiting
def connect(visit: Visit) -> HttpResponse:
    event = visit.event
    open_tables = event.tables.filter(closed=False)
    recently = timezone.now() - QUIET_AFTER
    if visit.wants_fragment:
        return visit.page("access/_heard.html", tables=open_tables, recently=recently)
    wifi_form = WiFiForm(visit.posted, instance=copy(event))
    if wifi_form.is_valid():
        with refusals_on(wifi_form):
            sent = wifi_form.cleaned_data
            hall.set_wifi(event, sent["wifi_name"], sent["wifi_password"])
            news = "Saved. Print the table cards again to bring them up to date."
            return visit.go_to("connect", say=news)
    start = "totals" if event.totals_first else "parts"
    address = network.phone_url(event.address)
    hosted = visit.is_on_a_site
    reachable = network.is_reachable(address)
    addresses.note_shown(event.pk, address)
    return visit.form_page(
        "access/connect.html",
        wifi_form=wifi_form,
        start_form=StartForm(initial={"start": start}),
        tables=open_tables,
        codes=code_facts(open_tables),
        recently=recently,
        address=address,
        hosted=hosted,
        reachable=reachable,
        adapters=network.adapters() if reachable and not hosted else [],
        chosen=urlsplit(address).hostname,
        outdated=addresses.outdated(event.pk, address),
    )


@visiting
def watch_laptop(visit: Visit) -> HttpResponse:
    """Warn the desk if the laptop's address changed, and keep it awake during play.

    The desk polls this, since the network can change without the event changing.
    """
    event = visit.event
    if current_round(event) and not event.finished:
        awake.note_activity()
    address = network.phone_url(event.address)
    return visit.page(
        "access/_address_notice.html",
        address=address,
        reachable=network.is_reachable(address),
        outdated=addresses.outdated(event.pk, address),
    )


@acting("connect")
def choose_adapter(visit: Visit) -> None:
    address = visit.read(AdapterForm)["address"]
    if address not in [adapter.address for adapter in network.adapters()]:
        raise RuleError("That network is no longer connected.")
    events.update_event(visit.event, address=address)


@acting("connect")
def replace_link(visit: Visit) -> HttpResponse:
    role = visit.read(LinkForm)["role"]
    events.replace_link(visit.event, role)
    news = f"The old {role.label.lower()} link no longer works. Here is the new one."
    return visit.go_to("connect", say=news)


@acting("connect")
def switch_hall_link(visit: Visit) -> HttpResponse:
    pressed = visit.read(HallLinkForm)
    news = ""
    if pressed["off"]:
        hall.turn_off_hall_link(visit.event)
        news = "The hall link is off. Captains who used it now need their table's code."
    elif pressed["replace"]:
        hall.replace_hall_link(visit.event)
        news = f"The old hall link no longer works. {_SHOWING_THE_SQUARE}"
    elif pressed["on"]:
        hall.turn_on_hall_link(visit.event)
        news = f"The hall link is on. {_SHOWING_THE_SQUARE}"
    return visit.go_to("connect", say=news)


@acting("connect")
def choose_start(visit: Visit) -> HttpResponse:
    """Save whether phones start by asking for parts or for totals."""
    start = visit.read(StartForm)["start"]
    events.update_event(visit.event, totals_first=start == "totals")
    return visit.go_to("connect", say=f"Phones now start with {start}.")


@acting("connect")
def replace_code(visit: Visit) -> HttpResponse:
    table = visit.table(visit.read(CodeForm)["table"])
    tables.replace_code(visit.event, table)
    news = (
        f"{table}'s code is now {table.spaced_code}. "
        "Its old code and square no longer work."
    )
    return visit.go_to("connect", say=news)


@acting("connect")
def sign_in_phone(visit: Visit) -> HttpResponse:
    return visit.page(
        "access/sign_in_phone.html",
        address=network.phone_url(visit.event.address),
        link=organisers.make_phone_link(visit.event, organiser(visit.request)),
        minutes=organisers.PHONE_LINK_LIFE.seconds // 60,
    )


@visiting
def screen(visit: Visit) -> HttpResponse:
    event = visit.event
    form = ScreenForm(visit.posted, instance=copy(event))
    if form.is_valid():
        with refusals_on(form):
            events.update_event(event, **form.cleaned_data)
            return visit.go_to("screen", say="The big screen has been told.")
    address = network.phone_url(event.address)
    return visit.form_page("access/screen.html", form=form, address=address)


@visiting
def share_standings(visit: Visit) -> HttpResponse:
    return visit.page(
        "access/share_standings.html",
        address=network.phone_url(visit.event.address),
        hosted=visit.is_on_a_site,
    )
