"""The root of the site's addresses, which are all in `events.urls`."""

from django.urls import include, path

urlpatterns = [path("", include("events.urls"))]
handler500 = "events.core.views.errors.server_error"
handler404 = "events.core.views.errors.not_found"
