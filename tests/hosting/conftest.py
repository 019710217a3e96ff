import pytest
from django.core import mail

from events.mail.services import send_due
from tests.clients import Client
from tests.hosting.post_office import MailServer
from tests.hosting.servers import SITE
from tests.hosting.sites import open_event


@pytest.fixture(autouse=True)
def on_a_site(settings):
    settings.SITE_URL = SITE
    settings.EMAIL_HOST = "127.0.0.1"
    settings.DEFAULT_FROM_EMAIL = "drives@example.org"
    settings.LOGIN_URL = "login"


@pytest.fixture
def event(db):
    return open_event()


@pytest.fixture
def owner(event):
    client = Client()
    client.force_login(event.owner)
    return client


@pytest.fixture
def sent():
    """Empty the outbox, and return what that sent."""

    def sent():
        mail.outbox.clear()
        send_due()
        return list(mail.outbox)

    return sent


@pytest.fixture
def mail_server(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_PORT, settings.EMAIL_USE_TLS = server.port, False
        yield server


@pytest.fixture
def travel(monkeypatch):
    """Set the clock."""

    def travel(moment):
        monkeypatch.setattr("django.utils.timezone.now", lambda: moment)

    return travel
