"""WebKit, the engine of every browser on an iPhone, over plain HTTP.

Playwright can drive only its own build of WebKit. This gives Debian's the same shape as
`tests.browser.hall.Hall`, so that one test runs in both engines.
"""

import os
from types import SimpleNamespace

from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions
from selenium.webdriver.common.proxy import Proxy

from tests.browser.hall import Hall
from tests.webkit.locator import Finder
from tests.webkit.relay import Relay


class WebKitHall(Hall):
    def open_browser(self):
        # With no screen, the driver would wait for its browser instead of failing.
        assert os.environ.get("DISPLAY"), "Run these tests under xvfb-run."
        self.pages = []

    def close_browser(self):
        self.close_pages()

    def laptop(self, path, width=1280, height=720, has_touch=False):
        page = Page(self.server)
        self.pages.append(page)
        page.driver.set_window_size(width, height)
        page.goto(path)
        return page

    def close_pages(self):
        while self.pages:
            self.pages.pop().close()
        return []


class Page(Finder):
    """A browser of its own, which is also its own context."""

    def __init__(self, server):
        self.page = self.context = self
        self.steps = []
        self.folder = server.folder
        self.relay = Relay(server.port)
        options = WebKitGTKOptions()
        address = f"127.0.0.1:{self.relay.server_port}"
        options.proxy = Proxy({"proxyType": "manual", "httpProxy": address})
        self.driver = WebKitGTK(options)
        self.keyboard = SimpleNamespace(type=self._type)
        # The clock cannot be hurried here, so what it was hurried for is waited for.
        self.clock = SimpleNamespace(install=lambda: None, fast_forward=lambda _: None)

    @property
    def url(self):
        return self.driver.current_url

    def close(self):
        self.driver.quit()
        self.relay.shutdown()
        self.relay.server_close()

    def goto(self, path):
        if path != "about:blank":
            self.driver.get(f"http://hall.test{path}")
            assert not self.evaluate("isSecureContext")

    def reload(self):
        self.driver.refresh()

    def go_back(self):
        self.driver.back()

    def wait_for_load_state(self):
        self.locator("body").evaluate("() => true")

    def evaluate(self, expression):
        return self.locator("body").evaluate(f"() => {expression}")

    def set_offline(self, is_offline):
        self.relay.is_offline = is_offline

    def route(self, pattern, handler):
        self.relay.routes[pattern] = handler

    def unroute(self, pattern):
        del self.relay.routes[pattern]

    def _type(self, text):
        ActionChains(self.driver).send_keys(text.replace("\n", Keys.RETURN)).perform()
