"""The language of a guest's page that belongs to no event, such as the one to join."""

from django.conf import settings
from django.http import HttpRequest

from events.core import languages
from events.core.regions import region_of_browser
from events.models import Event


def asked_language(request: HttpRequest) -> str | None:
    """Return the language that the address names, if it is installed."""
    code = request.GET.get("language")
    return code if code and code in languages.installed() else None


def guests_language(request: HttpRequest) -> str:
    """Return the language asked for, or tonight's on a laptop, or the browser's."""
    if asked := asked_language(request):
        return asked
    if not settings.SITE_URL:
        on_phones = Event.objects.filter(finished=False, on_paper=False)
        if tonight := on_phones.order_by("rehearsal", "-pk").first():
            return tonight.language
    return region_of_browser(request).language
