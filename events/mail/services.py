"""The outbox. Mail is queued with the change that it is about, and sent afterwards.

So a mail server that is slow or down neither holds up a booking nor loses one.
"""

import logging
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.utils import timezone

from events.core.services.changes import changing, log
from events.core.services.locks import one_writer
from events.mail.wording import compose
from events.models import Event, Letter

FIRST_PAUSE = timedelta(seconds=30)  # which doubles with each failure
LONGEST_PAUSE = timedelta(hours=1)
KEEP_TRYING = timedelta(days=3)
# While one process sends a letter, the others leave it alone for this long.
_CLAIM = timedelta(minutes=5)
_FAILED_FOR_GOOD = 500  # SMTP's replies from here up

REFUSED = "The address was refused. It may be mistyped."
NOT_TAKEN = "The site's mail server did not take it."

logger = logging.getLogger(__name__)


def queue(*letters: Letter) -> None:
    """Put letters in the outbox. Call it inside the change's transaction."""
    for letter in letters:
        life = KEEP_TRYING
        if letter.kind == Letter.Kind.CODE:
            life = timedelta(seconds=settings.ACCOUNT_LOGIN_BY_CODE_TIMEOUT)
        letter.next_try, letter.send_by = timezone.now(), timezone.now() + life
    Letter.objects.bulk_create(letters)


def send_due() -> None:
    """Send every letter that is due. Codes go first, as they run out soonest."""
    while letter := _claim_next():
        try:
            _send(letter)
        except Exception as error:  # whatever it is, the others must still go
            _note_failure(letter, error)
        else:
            with one_writer():
                Letter.objects.filter(pk=letter.pk).delete()


def try_again(event: Event) -> None:
    with changing(event):
        now = timezone.now()
        failed = event.letters.exclude(fault="")
        failed.update(fault="", tries=0, next_try=now, send_by=now + KEEP_TRYING)
        log(event, "Tried the unsent emails again")


def forget_unsent(event: Event) -> None:
    with changing(event):
        event.letters.exclude(fault="").delete()
        log(event, "Gave up on the unsent emails")


def _claim_next() -> Letter | None:
    """Return a letter that is due, which no other process will now take."""
    due = Letter.objects.filter(next_try__lte=timezone.now())
    while letter := due.order_by("send_by").first():
        with one_writer():
            if due.filter(pk=letter.pk).update(next_try=timezone.now() + _CLAIM):
                return letter
    return None


def _send(letter: Letter) -> None:
    if not settings.EMAIL_HOST:
        raise ConnectionError("BEETLEDRIVE_MAIL_SERVER is not set")
    if message := compose(letter):
        message.send()


def _note_failure(letter: Letter, error: Exception) -> None:
    is_refused = _is_refused_for_good(error)
    # A refusal quotes the address, which stays out of the log.
    cause = "" if isinstance(error, SMTPRecipientsRefused) else error
    logger.error("An email could not be sent. %s: %s", type(error).__name__, cause)

    next_try = timezone.now() + min(
        FIRST_PAUSE * 2 ** min(letter.tries, 10), LONGEST_PAUSE
    )
    gives_up = is_refused or next_try > letter.send_by
    stored = Letter.objects.filter(pk=letter.pk)
    with one_writer():
        if gives_up and letter.event_id is None:  # there is no organiser to show it to
            stored.delete()
        else:
            stored.update(
                tries=letter.tries + 1,
                next_try=None if gives_up else next_try,
                fault=REFUSED if is_refused else NOT_TAKEN,
            )


def _is_refused_for_good(error: Exception) -> bool:
    if not isinstance(error, SMTPRecipientsRefused):
        return False
    return all(code >= _FAILED_FOR_GOOD for code, _ in error.recipients.values())
