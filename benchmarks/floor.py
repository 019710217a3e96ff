"""A bare Django view, served the same way as the app: the least that a request can cost here."""

import sys

from django.conf import settings
from django.http import HttpResponse
from django.urls import path

from beetledrive import server

urlpatterns = [path("", lambda request: HttpResponse(status=204))]

if __name__ == "__main__":
    settings.configure(
        ROOT_URLCONF=__name__,
        SITE_URL="",
        SECRET_KEY="unused",
        ALLOWED_HOSTS=["127.0.0.1"],
    )
    app = server.build(server.listen("127.0.0.1", int(sys.argv[1])))
    print("ready", flush=True)
    app.run()
