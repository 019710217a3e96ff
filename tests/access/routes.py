"""Every route, and who is meant to reach it.

A new route fails the tests until it is listed here.
"""

from django.contrib.auth.models import User
from django.urls import URLResolver, get_resolver, reverse

from events.models import Booking, Guest, Line, Member, Payment, Prize, Season

PUBLIC = {
    "home",
    "join",
    "sign-in",
    "kit",
    "kit-pdf",
    "kit-preview",
    "chart",
    "games",
    "play",
    "dice",
    "classroom",
    "wall-chart",
    "odds",
    "help",
    "help-page",
    "login",
    "logout",
    "account_login",
    "account_request_login_code",
    "account_confirm_login_code",
}
SIGNED_IN = {
    "new",
    "new-poster",
    "keep-kit",
    "rehearse",
    "restore",
    "backups",
    "plan",
    "password",
    "quit",
    "account",
    "everything",
    "delete-account",
}
CAPTAIN = {"table", "changes", "sheet", "who", "who-moved", "bell"}
HALL = CAPTAIN | {"home", "moved"}
HELPER = CAPTAIN | {
    "home",
    "find-table",
    "cards",
    "best-cards",
    "card",
    "mend-card",
    "walk-in-card",
    "door",
    "check-in",
    "walk-in",
    "arrival",
    "booking",
    "take-balance",
    "pay",
    "add-members",
    "add-extra",
    "sell-extras",
    "line",
    "payment",
}
DISPLAY = {"home", "standings"}
STANDINGS = {"home"}
BOOKING = {"home", "picture"}
GUEST = {"home", "change", "cancel", "accept", "calendar"}
RUNNING_THE_ROOM = {
    "home",
    "start",
    "next-round",
    "finish",
    "ask-to-finish",
    "winners",
    "interval",
    "go",
    "shout",
    "false-call",
    "show",
    "settle",
    "reveal",
    "raffle",
    "show-raffle",
    "round-count",
    "draw",
    "undo-draw",
    "undo-round",
    "undo-finish",
    "remove-book",
}
HOST = RUNNING_THE_ROOM | {
    "notice",
    "unsettle",
    "seat-arrivals",
}
_ORGANISER_ALONE = set(
    """
    replay-round desk-reveal past-seat share-standings
    scoring roll-for-everyone standings settings chart delete history players player
    withdraw bring-back remove-player seating seat move add-table close-table connect
    choose-adapter replace-link replace-code screen prizes add-prize remove-prize
    choose-winners one-prize-each print document import seat-arrivals takings
    prices report export copy erase dismiss dispute played score plan
    remove-players show-notes booking-details refund donate cancel kitchen
    who-has-paid mark-paid undo-paid
    overview poster tickets summary picture preview thumbnails
    families family-teams stop-sharing ticked
    creatures watch-laptop
    sign-in-phone describe-prize round-prize raffle-again hall-link phones-start
    committee remove-member booking-page booking-settings close-bookings remind unsent
    remove-guest guests ties pot regular adopt-set-up
    """.split()  # noqa: SIM905
)
ORGANISER = HELPER | RUNNING_THE_ROOM | _ORGANISER_ALONE
CLUB = {
    *(
        "home",
        "next-night",
        "members",
        "member",
        "delete-member",
        "new-season",
        "season",
    ),
    *("season-file", "settings", "export", "delete", "committee", "remove-member"),
}
KNOWN = {
    "": PUBLIC | SIGNED_IN,
    "captain": CAPTAIN,
    "hall": HALL,
    "helper": HELPER,
    "host": HOST,
    "display": DISPLAY,
    "standings": STANDINGS,
    "booking": BOOKING,
    "guest": GUEST,
    "club": CLUB,
    "season": {"home"},
    "organiser": ORGANISER,
}


def routes(patterns=None, namespace=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, pattern.namespace or namespace)
        else:
            yield namespace, pattern.name, list(pattern.pattern.converters)


def latest(model):
    row = model.objects.last()
    return row.pk if row else 1


def addresses(namespace, ref=None):
    """Each route's address, aimed at table 1, round 1 and player 1.

    A booking, a payment or any other row is the latest that there is.
    """
    samples = {"number": 1, "round_number": 1, "key": "chart", "file": "event.json"}
    samples["document"] = "poster"
    samples["to"] = 2
    samples["page"] = "captain"
    models = {"line": Line, "payment": Payment, "describe-prize": Prize}
    models |= {"undo-paid": Payment, "remove-guest": Guest, "remove-member": User}
    models |= {
        "member": Member,
        "delete-member": Member,
        "season": Season,
        "season-file": Season,
    }
    if namespace == "club":
        samples["file"] = "season.csv"
    for space, name, parameters in routes():
        if space == namespace:
            model = models.get(name, Booking)
            samples["pk"] = latest(model) if "pk" in parameters else None
            args = [samples[parameter] for parameter in parameters]
            yield (
                name,
                reverse(f"{space}:{name}", args=[ref, *args])
                if space
                else reverse(name, args=args),
            )


def refs(event):
    table = event.tables.filter(number=1).first()
    found = {
        "organiser": event.slug,
        "helper": event.helper_key,
        "host": event.host_key,
        "display": event.display_key,
        "standings": event.standings_key,
    }
    if guest := event.guests.first():
        found |= {"booking": event.booking_key, "guest": guest.key}
    if season := Season.objects.filter(nights__event=event).first():
        found |= {"club": season.club.slug, "season": season.key}
    if event.hall_key:
        found["hall"] = event.hall_key
    return {**found, "captain": table.key} if table else found
