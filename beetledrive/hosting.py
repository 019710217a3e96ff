"""What the settings need in order to run a hosted site."""

from importlib.util import find_spec
from urllib.parse import urlsplit

APPS = ["allauth", "allauth.account"]
MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware"]
ENCRYPTED_MAIL_PORT = 465  # on any other, a connection starts plain and is upgraded
_USUAL_MAIL_PORT = 587


def expect_its_packages() -> None:
    if not (find_spec("allauth") and find_spec("icalendar")):
        raise SystemExit(
            "BEETLEDRIVE_SITE_URL is set, and a hosted site needs the site extra. "
            "In the source, run: pip install '.[site]'"
        )


def host_of(address: str) -> str:
    """Return the host name in an address, or "" if it has none."""
    try:
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""


def mail_server(text: str) -> tuple[str, int]:
    """Split "smtp.example.org:587". The host is "" if it cannot be read."""
    try:
        server = urlsplit(f"//{text.strip()}")
        port = server.port or _USUAL_MAIL_PORT
    except ValueError:
        return "", _USUAL_MAIL_PORT
    return ("" if server.path else server.hostname or ""), port


def is_on_this_machine(host: str) -> bool:
    """Whether mail to this host crosses no network, and so needs no encryption."""
    return host in ("localhost", "127.0.0.1", "::1")


def usual_sender(mail_user: str, site_url: str) -> str:
    """Return whom mail is from. Most servers send only from the account's address."""
    address = mail_user if "@" in mail_user else f"beetledrive@{host_of(site_url)}"
    return f"Beetle Drive <{address}>"
