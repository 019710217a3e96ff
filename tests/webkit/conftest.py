"""These never skip. `.ci/run` installs WebKit, and runs them on a virtual screen."""

import os

import pytest

from tests.servers import Server
from tests.webkit.iphone import IPhone


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    try:
        server.start()
        yield server
    finally:
        server.stop()


@pytest.fixture
def iphone(server):
    # With no screen, the driver would wait for its browser instead of failing.
    assert os.environ.get("DISPLAY"), "Run these tests under xvfb-run."
    iphone = IPhone(server)
    yield iphone
    iphone.driver.quit()
