"""Asking before a chart of the organiser's own is lost."""

from collections.abc import Iterable

from django.http import HttpResponse

from events.core.queries.facts import Facts
from events.core.views.visit import Visit
from scoring.chart import Chart
from scoring.formats import listed


def ask_before_losing(
    visit: Visit,
    lost: Iterable[Chart],
    why: str,
    back: str,
    fields: dict[str, object],
    shown: Facts,
) -> HttpResponse:
    names = listed(f"“{chart.name}”" for chart in lost)
    return visit.confirm(
        f"Lose your own {names}?",
        f"{why} Nothing has been saved yet. "
        "To keep a copy, open its chart and save it as a file.",
        "Yes, lose it",
        back,
        fields,
        shown,
    )
