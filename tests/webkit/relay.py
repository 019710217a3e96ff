"""One browser's Wi-Fi: a proxy to the test's server, which can be made to fail.

Browsers excuse localhost, so pages are at hall.test. With this as its proxy, WebKit
never looks that name up, and nothing leaves loopback.
"""

import fnmatch
import re
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit


class Relay(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, app_port):
        super().__init__(("127.0.0.1", 0), Route)
        self.app_port = app_port
        self.is_offline = False
        self.routes = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handler_for(self, url):
        for pattern, handler in self.routes.copy().items():
            if isinstance(pattern, str):
                pattern = fnmatch.translate(pattern)
            if re.search(pattern, url):
                return handler
        return Route.continue_

    def handle_error(self, request, client_address):
        """A browser hangs up whenever it leaves a page."""


class Route(BaseHTTPRequestHandler):
    """One request, with the choices of Playwright's class of this name."""

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.request = SimpleNamespace(method=self.command)
        if not self.server.is_offline:
            self.server.handler_for(self.path)(self)

    do_POST = do_GET

    def abort(self):
        """The connection closes with no answer."""

    def fulfill(self, status):
        self.send_error(status)

    def continue_(self):
        path = urlsplit(self.path)._replace(scheme="", netloc="").geturl()
        app = HTTPConnection("127.0.0.1", self.server.app_port, timeout=60)
        with closing(app), suppress(OSError, HTTPException):  # it may have been stopped
            app.request(self.command, path, self.body, dict(self.headers))
            response = app.getresponse()
            content = response.read()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name != "Transfer-Encoding":  # its chunks have been joined
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
