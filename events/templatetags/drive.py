from decimal import Decimal

from django import template
from django.template import Context

from events.models import Event
from scoring import words
from scoring.games import Beetle

register = template.Library()
register.filter("listed", words.listed)
register.filter("counted", words.counted)
register.simple_tag(Beetle.when_allowed, name="when_allowed")


@register.simple_tag(takes_context=True)
def link(context: Context, name: str, *args: object) -> str:
    """The address of one of this event's pages, for whoever is looking."""
    return str(context["visit"].url(name, *args))


@register.inclusion_tag("_tab.html", takes_context=True)
def tab(context: Context, name: str, label: str) -> dict[str, object]:
    url, path = context["visit"].url(name), context["request"].path
    return {"url": url, "label": label, "current": path == url or (name != "home" and path.startswith(url))}


@register.filter
def money(amount: Decimal | None, event: Event) -> str:
    return "" if amount is None else event.money(amount)
