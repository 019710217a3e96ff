"""Getting phones, helpers and the big screen connected."""

from copy import copy
from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone

from beetledrive import network
from events.forms.event import ScreenForm
from events.models import Role
from events.services import events, tables
from events.views.access import Visit, acting, visiting
from scoring.errors import RuleError

QUIET_AFTER = timedelta(minutes=3)


@visiting
def connect(visit: Visit) -> HttpResponse:
    event = visit.event
    heard = {
        "tables": event.tables.filter(closed=False),
        "recently": timezone.now() - QUIET_AFTER,
    }
    if visit.wants_fragment:
        return visit.page("organiser/_heard.html", 200, **heard)
    address = network.phone_url(event.address)
    return visit.page(
        "organiser/connect.html",
        200,
        address=address,
        hosted=bool(settings.SITE_URL),
        reachable=network.is_reachable(address),
        adapters=[]
        if settings.SITE_URL or not network.is_reachable(address)
        else network.adapters(),
        chosen=address.removeprefix("http://").partition(":")[0],
        **heard,
    )


@acting("connect")
def choose_adapter(visit: Visit) -> None:
    address = visit.request.POST.get("address")
    if address not in [adapter.address for adapter in network.adapters()]:
        raise RuleError("That network is no longer connected.")
    events.update_event(visit.event, address=address)


@acting("connect")
def replace_link(visit: Visit) -> HttpResponse:
    role = Role.HELPER if "helper" in visit.request.POST else Role.DISPLAY
    events.replace_link(visit.event, role)
    return visit.go_to(
        "connect",
        say=f"The old {role.label.lower()} link no longer works. Here is the new one.",
    )


@acting("connect")
def replace_code(visit: Visit) -> HttpResponse:
    table = visit.table(visit.number("table"))
    tables.replace_code(visit.event, table)
    return visit.go_to(
        "connect",
        say=f"{table}'s code is now {table.spaced_code}. Its old code and square no longer work.",
    )


@visiting
def screen(visit: Visit) -> HttpResponse:
    form = ScreenForm(visit.posted, instance=copy(visit.event))
    if form.is_valid():
        events.update_event(visit.event, **form.cleaned_data)
        return visit.go_to("screen", say="The big screen has been told.")
    return visit.page(
        "organiser/screen.html",
        422 if form.errors else 200,
        form=form,
        address=network.phone_url(visit.event.address),
    )
