"""What each email says.

None has anything that a guest typed, since anyone can book with any address. Nor does
it have the organiser's own words, unless the host has vouched for them.
"""

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import translation

from events.accounts.queries import is_vouched_for
from events.models import Guest, Letter
from events.online.queries.calendar import calendar_file, when_and_where
from events.online.queries.guests import Situation, situation_of
from scoring.language import gettext

_HEADERS = {"Auto-Submitted": "auto-generated"}  # so that nothing replies by itself


def compose(letter: Letter) -> EmailMessage | None:
    """Word a letter as things stand now. Return None if it is no longer needed."""
    if letter.guest:
        with translation.override(letter.guest.event.language):
            return _to_a_guest(letter, situation_of(letter.guest))
    if letter.kind == Letter.Kind.CODE:
        return _code(letter)
    return _invitation(letter)


def _message(letter: Letter, subject: str, paragraphs: list[str]) -> EmailMessage:
    body = "\n\n".join(filter(None, paragraphs)) + "\n"
    on_one_line = " ".join(subject.split())
    return EmailMessage(on_one_line, body, to=[letter.to], headers=_HEADERS)


def _code(letter: Letter) -> EmailMessage:
    paragraphs = [
        f"Your code for {settings.SITE_URL} is:",
        letter.code,
        "It works for 15 minutes. If you did not ask for it, you need do nothing.",
    ]
    return _message(letter, "Your code for Beetle Drive", paragraphs)


def _invitation(letter: Letter) -> EmailMessage:
    event = letter.event
    if event is None:
        news = "You are invited to run your events with Beetle Drive."
    elif is_vouched_for(event.owner):
        news = f"{event.owner} has put you on the committee of {event}."
    else:
        news = "An organiser has put you on the committee of their event."
    paragraphs = [
        news,
        "Sign in here with this email address. You need no password.",
        settings.SITE_URL + reverse("login"),
        "If you were not expecting this, you need do nothing.",
    ]
    return _message(letter, "An invitation to Beetle Drive", paragraphs)


def _to_a_guest(letter: Letter, now: Situation) -> EmailMessage | None:
    is_booked = now.status == Guest.Status.BOOKED
    if letter.kind == Letter.Kind.OWING and not now.owes:
        return None
    if letter.kind == Letter.Kind.SOON and not is_booked:
        return None

    event = now.guest.event
    subject = _subject(letter, now)
    link = [
        gettext("This private link has the details, and lets you change or cancel:"),
        now.guest.private_link,
        gettext("If you did not ask for this, you need do nothing."),
    ]
    if not is_vouched_for(event.owner):
        return _message(letter, subject, [now.headline, now.explanation, *link])

    about = f"{event.name}\n{when_and_where(event)}"
    paragraphs = [now.headline, about, now.explanation, *_how_to_pay(now), *link]
    message = _message(letter, f"{subject}: {event.name}", paragraphs)
    if now.page.contact:
        message.reply_to = [now.page.contact]
    if is_booked and event.date:
        message.attach("night.ics", calendar_file(now.guest).decode(), "text/calendar")
    return message


def _subject(letter: Letter, now: Situation) -> str:
    if letter.kind == Letter.Kind.OWING:
        return gettext("A reminder to pay")
    if letter.kind == Letter.Kind.SOON:
        return gettext("See you soon")
    return now.headline


def _how_to_pay(now: Situation) -> list[str]:
    page = now.page
    if not now.owes:
        return []
    ways = []
    if page.bank_details:
        by_bank = gettext(
            "Pay by bank transfer, with the reference %(reference)s:",
            reference=now.reference,
        )
        ways.append(f"{by_bank}\n{page.bank_details}")
    if page.payment_link:
        online = gettext(
            "Pay online, with the reference %(reference)s:", reference=now.reference
        )
        ways.append(f"{online}\n{page.payment_link}")
    if page.pay_at_door:
        ways.append(gettext("You can pay at the door."))
    return ways
