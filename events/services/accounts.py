"""Organisers, and the one-time links that sign them in."""

import hashlib
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone

from events.models import SignInLink
from events.models.keys import new_key
from events.services.changes import writing
from scoring.errors import RuleError

LINK_LIFE = timedelta(hours=12)


def local_organiser() -> User:
    with writing():
        return User.objects.get_or_create(
            username="organiser", defaults={"password": make_password(None)}
        )[0]


def add_organiser(name: str) -> str:
    """Returns their first password."""
    user, password = User(username=name), new_key()
    user.set_password(password)
    try:
        with writing():
            user.full_clean()
            user.save()
    except ValidationError as error:
        raise RuleError(" ".join(error.messages)) from None
    return password


def make_sign_in_link(user: User, destination: str = "/") -> str:
    key, now = new_key(), timezone.now()
    with writing():
        SignInLink.objects.filter(expires__lt=now).delete()
        SignInLink.objects.create(
            user=user,
            digest=_digest(key),
            destination=destination,
            expires=now + LINK_LIFE,
        )
    return reverse("sign-in", args=[key])


def use_sign_in_link(key: str) -> SignInLink | None:
    with writing():
        links = SignInLink.objects.filter(
            digest=_digest(key), expires__gt=timezone.now(), user__is_active=True
        )
        link = links.select_related("user").first()
        return link if link and links.delete()[0] else None


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
