"""Organisers, and the one-time links that sign them in."""

import hashlib
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone

from events.core.services.changes import changing, log, writing
from events.core.services.locks import one_writer
from events.models import Event, SignInLink
from events.models.access import LOCAL_ORGANISER
from events.models.keys import new_key
from scoring.errors import RuleError

LINK_LIFE = timedelta(hours=12)
PHONE_LINK_LIFE = timedelta(minutes=5)


def local_organiser() -> User:
    """Return a laptop's only organiser, creating them with no password if need be."""
    no_password = {"password": make_password(None)}
    with writing():
        user, _ = User.objects.get_or_create(no_password, username=LOCAL_ORGANISER)
    return user


def user_named(name: str) -> User | None:
    """Find an account by its name in any letter case, or else by its email address.

    Earlier releases allowed both Alex and alex, so the exact spelling comes first.
    """
    for lookup in "username", "username__iexact", "email__iexact":
        if name and (user := User.objects.filter(**{lookup: name}).first()):
            return user
    return None


def add_organiser(name: str) -> str:
    """Create an organiser, and return their first password."""
    if name.casefold() == LOCAL_ORGANISER:
        raise RuleError(f"The name “{name}” is reserved. Choose another.")
    if namesake := user_named(name):
        raise RuleError(f"An account called {namesake} already exists.")
    password = new_key()
    user = User(username=name)
    user.set_password(password)
    try:
        with writing():
            user.full_clean()
            user.save()
    except ValidationError as error:
        raise RuleError(" ".join(error.messages)) from None
    return password


def make_phone_link(event: Event, user: User) -> str:
    """Return a link that signs the organiser in on a phone.

    It lasts only minutes, since it is shown as a QR code that others may see.
    """
    with changing(event):
        log(event, "Made a link to sign in a phone")
        return make_sign_in_link(user, event.desk_url, PHONE_LINK_LIFE)


def make_sign_in_link(
    user: User, destination: str = "/", life: timedelta = LINK_LIFE
) -> str:
    """Create a link that signs the user in once, and return its path."""
    key = new_key()
    now = timezone.now()
    with writing():
        SignInLink.objects.filter(expires__lt=now).delete()
        SignInLink.objects.create(
            user=user,
            digest=_digest(key),
            password_mark=_digest(user.password),
            destination=destination,
            expires=now + life,
        )
    return reverse("sign-in", args=[key])


def use_sign_in_link(key: str) -> SignInLink | None:
    """Use up the link with this key, and return it if it was still valid."""
    links = SignInLink.objects.filter(
        digest=_digest(key), expires__gt=timezone.now(), user__is_active=True
    )
    with one_writer():
        link = links.select_related("user").first()
        deleted, _ = links.delete()
    # Another process may have used the link between the read and the delete.
    if not link or not deleted:
        return None
    return link if link.password_mark == _digest(link.user.password) else None


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
