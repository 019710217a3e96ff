"""These never skip. `.ci/run` installs WebKit, and runs them on a virtual screen."""

import pytest

from tests.servers import Server
from tests.webkit.hall import WebKitHall


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with WebKitHall(Server(tmp_path_factory.mktemp("data"))) as hall:
        yield hall


@pytest.fixture(autouse=True)
def close_pages(hall):
    yield
    hall.close_pages()
