"""A bare Django view, served as the app is: the least that a request can cost."""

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
    port = int(sys.argv[1])
    app = server.build(server.listen("127.0.0.1", port))
    print("ready", flush=True)
    app.run()
