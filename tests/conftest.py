import pytest
from django.http import HttpResponse
from django.test import Client
from hypothesis import settings

from events.services.accounts import local_organiser
from tests.markup import response_text
from tests.nights import make_night
from tests.servers import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def pages_without_layout(monkeypatch):
    """A page's `.text` is the same however its template is indented or wrapped."""
    monkeypatch.setattr(HttpResponse, "text", property(response_text))


@pytest.fixture
def desk(db):
    """A client that is signed in as the organiser."""
    client = Client()
    client.force_login(local_organiser())
    return client


@pytest.fixture
def night(db):
    """Round 1 is open, with A to D at table 1, E to H at table 2 and I to K at table 3."""
    return make_night()


@pytest.fixture
def app(tmp_path):
    """A real copy of beetledrive with a data folder of its own, not yet started."""
    server = Server(tmp_path / "data")
    yield server
    server.stop()
