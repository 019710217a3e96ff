"""Making, disabling and deleting accounts, and inviting a committee."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.utils import timezone

from events.access.services.organisers import user_named
from events.accounts.queries import UNVOUCHED, is_vouched_for
from events.clubs.services.clubs import changing_club
from events.core.services.changes import changing, log, writing
from events.core.services.limits import mailbox_of, network_of, take_daily_turn
from events.core.services.locks import one_writer
from events.mail.services import queue
from events.models import Club, Event, Letter
from events.models.access import LOCAL_ORGANISER
from events.printing.queries.job import font_path
from events.storage.services import backups
from events.storage.services.purging import (
    Unwanted,
    identifying_texts,
    purge_after_commit,
)
from scoring.errors import RuleError

MOST_ON_A_COMMITTEE = 20
UNUSED_ACCOUNTS_LAST = timedelta(days=30)


def prepare_to_sign_in(email: str, address: str) -> None:
    """Count a request for a code, and make the account if anyone may have one.

    One address runs out before a mailbox does, so one stranger cannot lock it out.
    """
    mailbox, network = mailbox_of(email), network_of(address)
    limits = {
        f"codes for {mailbox} from {network}": 10,
        f"codes for {mailbox}": 40,
        f"codes from {network}": 300,
    }
    with one_writer():
        if not take_daily_turn(limits):
            raise RuleError("Too many codes have been asked for. Try again tomorrow.")
        if settings.SIGN_UP_IS_OPEN and not user_named(email):
            _create_account(email, is_vouched=False)


def invite_organiser(email: str, name: str = "") -> User:
    """Vouch for someone and invite them. `name` gives the address to an old account."""
    with writing():
        user = _give_address(name, email) if name else user_named(email)
        user = user or _create_account(email, is_vouched=True)
        user.groups.remove(*Group.objects.filter(name=UNVOUCHED))
        queue(Letter(kind=Letter.Kind.INVITATION, to=email))
        return user


def invite_to_committee(shared: Event | Club, email: str) -> None:
    with _changing(shared, "Invited someone to the committee"):
        if shared.committee.count() >= MOST_ON_A_COMMITTEE:
            raise RuleError(f"A committee can have up to {MOST_ON_A_COMMITTEE} people.")
        member = user_named(email)
        if member == shared.owner:
            raise RuleError("That is your own address.", "email")
        limits = {
            f"invitations from {shared.owner_id}": 50,
            f"invitations to {mailbox_of(email)}": 10,
        }
        if not take_daily_turn(limits):
            raise RuleError(
                "That is too many invitations for one day. Try again tomorrow."
            )
        shared.committee.add(
            member or _create_account(email, is_vouched_for(shared.owner))
        )
        event = shared if isinstance(shared, Event) else None
        queue(Letter(kind=Letter.Kind.INVITATION, to=email, event=event))


def remove_from_committee(shared: Event | Club, member: User) -> None:
    with _changing(shared, "Took someone off the committee"):
        shared.committee.remove(member)


@contextmanager
def _changing(shared: Event | Club, action: str) -> Iterator[None]:
    if isinstance(shared, Club):
        with changing_club(shared):
            yield
    else:
        with changing(shared):
            yield
            log(shared, action)


def set_enabled(name: str, enabled: bool) -> User:
    """Let an account in, or shut it out and take down its booking pages."""
    with writing():
        user = _existing(name)
        user.is_active = enabled
        user.save(update_fields=["is_active"])
        return user


def delete_account(user: User) -> None:
    """Delete an account with its events and its font, from the backups too."""
    font = font_path(user.pk)
    with writing():
        texts = {user.username, user.email}
        texts.update(user.clubs.values_list("members__name", flat=True))
        for event in user.events.all():
            texts |= identifying_texts(event)
            backups.relabel(event.slug, "deleted-event")
        transaction.on_commit(lambda: font.unlink(missing_ok=True))
        purge_after_commit(Unwanted("auth_user", "username", [user.username], texts))
        Letter.objects.filter(to=user.email, guest=None).delete()
        user.events.all().delete()
        user.delete()


def delete_unused_accounts() -> None:
    """Delete what is left when a stranger asks for a code, and never types it."""
    unused = User.objects.filter(
        groups__name=UNVOUCHED,
        last_login=None,
        is_active=True,
        events=None,
        shared_events=None,
        shared_clubs=None,
        date_joined__lt=timezone.now() - UNUSED_ACCOUNTS_LAST,
    )
    with one_writer():
        unused.delete()


def _create_account(email: str, is_vouched: bool) -> User:
    user = User.objects.create_user(email, email)
    if not is_vouched:
        group, _ = Group.objects.get_or_create(name=UNVOUCHED)
        user.groups.add(group)
    return user


def _existing(name: str) -> User:
    user = user_named(name)
    if user is None:
        raise RuleError(
            f"There is no account called {name}. Run accounts to list them."
        )
    return user


def _give_address(name: str, email: str) -> User:
    user = _existing(name)
    if user.username == LOCAL_ORGANISER:
        raise RuleError(f"The account “{user}” is reserved.")
    if user_named(email) not in (None, user):
        raise RuleError(f"Another account has the address {email}.")
    if user.username == user.email:
        user.username = email
    user.email = email
    user.save(update_fields=["username", "email"])
    # allauth would end the password of an account whose address it had not verified.
    addresses = user.emailaddress_set  # type: ignore[attr-defined]
    addresses.all().delete()
    addresses.create(email=email, verified=True, primary=True)
    return user
