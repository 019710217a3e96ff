"""What `check --deploy` says of a site's address, database and mail."""

from email.utils import parseaddr
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import mail
from django.core.checks import Error, register
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator, validate_email
from django.db import DatabaseError, connection


@register(deploy=True)
def check_address(**kwargs: Any) -> list[Error]:
    if _is_a_sites_address(settings.SITE_URL):
        return []
    advice = (
        "Set BEETLEDRIVE_SITE_URL to the site's address, with https:// and no path, "
        "such as https://drives.example.org."
    )
    return [Error(advice, id="beetledrive.E001")]


@register(deploy=True)
def check_database(**kwargs: Any) -> list[Error]:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        cause, *_ = str(error).splitlines()
        advice = f"The database cannot be reached, so check DATABASE_URL ({cause})."
        return [Error(advice, id="beetledrive.E002")]
    return []


@register(deploy=True)
def check_mail(**kwargs: Any) -> list[Error]:
    advice = _mail_fault()
    return [Error(advice, id="beetledrive.E003")] if advice else []


def _is_a_sites_address(address: str) -> bool:
    try:
        URLValidator(["https"])(address)
    except ValidationError:
        return False
    parts = urlsplit(address)
    return not (parts.path or parts.query or parts.fragment or parts.username)


def _mail_fault() -> str:
    """Sign in to the mail server, sending nothing, and return what went wrong."""
    if not settings.EMAIL_HOST:
        return (
            "The site cannot send mail: set BEETLEDRIVE_MAIL_SERVER to a host and a "
            "port, such as smtp.example.org:587."
        )
    _, sender = parseaddr(settings.DEFAULT_FROM_EMAIL)
    try:
        validate_email(sender)
        with mail.get_connection():
            return ""
    except ValidationError:
        return "Set BEETLEDRIVE_MAIL_FROM to the address that the site's mail is from."
    except (OSError, UnicodeError) as error:  # smtplib's own errors are OSErrors
        return (
            f"The mail server at {settings.EMAIL_HOST}:{settings.EMAIL_PORT} cannot be "
            f"used, so check BEETLEDRIVE_MAIL_SERVER, its user and password ({error})."
        )
