"""Pictures, as inline SVG. The stylesheet colours them."""

from collections.abc import Mapping
from functools import lru_cache

import segno
from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.artwork import PIPS, strokes
from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.movement import DOWN, UP, Movement, send
from scoring.rules import Rules

register = template.Library()


@register.simple_tag
def creature(
    chart: Chart, drawn: Mapping[str, int] | None = None, only: str = ""
) -> SafeString:
    """Whole by default. Parts beyond those `drawn`, or other than the `only` one, are faint."""
    counts = {part.key: part.count for part in chart.parts}
    drawn = {only: counts[only]} if only else counts if drawn is None else drawn
    return _creature(chart, chart.artwork, tuple(drawn.items()))


@register.simple_tag
def undrawn_creature(chart: Chart) -> SafeString:
    return creature(chart, {})


@lru_cache(maxsize=128)
def _creature(
    chart: Chart, artwork: str, drawn: tuple[tuple[str, int], ...]
) -> SafeString:
    """`artwork` is here for the cache, since charts compare equal whatever their artwork."""
    pieces = [
        (
            s.part,
            s.number,
            format_html_join(
                "",
                '<path class="{}" d="{}"/>',
                ((x.fill, x.svg_path) for x in s.shapes),
            ),
        )
        for s in strokes(chart)
    ] or _tick_boxes(chart)
    groups = (
        (part, number, "drawn" if number <= dict(drawn).get(part, 0) else "", shapes)
        for part, number, shapes in pieces
    )
    inside = format_html_join(
        "", '<g data-part="{}" data-number="{}" class="{}">{}</g>', groups
    )
    return format_html(
        '<svg class="creature" viewBox="0 0 100 100" aria-hidden="true">{}</svg>',
        inside,
    )


def _tick_boxes(chart: Chart) -> list[tuple[str, int, SafeString]]:
    """For a creature without artwork: a row of boxes for each part."""
    step = min(24, 96 // max(len(chart.parts), *(part.count for part in chart.parts)))
    box = '<rect class="main" x="{}" y="{}" width="{size}" height="{size}" rx="2"/>'
    return [
        (
            part.key,
            n + 1,
            format_html(box, 52 + (n - part.count / 2) * step, y, size=step - 4),
        )
        for row, part in enumerate(chart.parts)
        for y in [52 + (row - len(chart.parts) / 2) * step]
        for n in range(part.count)
    ]


@register.simple_tag
def emblem(rules: Rules | None = None) -> SafeString:
    """The event's creature, or a die if it has none. The product's own is the beetle."""
    if not rules:
        return creature(CHARTS["beetle"])
    game = rules.drawing_game
    return (
        creature(game.chart) if game and strokes(game.chart) else die(5, labelled=False)
    )


@register.simple_tag
def die(face: int, labelled: bool = True) -> SafeString:
    label = (
        format_html('role="img" aria-label="{}"', int(face))
        if labelled
        else SafeString('aria-hidden="true"')
    )
    pips = "".join(f"M{x} {y}h0" for x, y in PIPS[int(face)])
    shapes = '<rect x="4" y="4" width="92" height="92" rx="18"/><path d="{}"/>'
    return format_html(
        f'<svg class="die" viewBox="0 0 100 100" {{}}>{shapes}</svg>', label, pips
    )


@register.simple_tag
def qr_code(*pieces: str) -> SafeString:
    svg = segno.make_qr("".join(pieces), error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title="QR code"
    )
    return SafeString(svg.replace("<svg ", '<svg role="img" ', 1))


@register.inclusion_tag("organiser/_movement.html")
def movement_diagram(movement: Movement) -> dict[str, object]:
    """Table 2's players in order of merit, and which of them leave for the tables on either side."""
    places = [1, 2, 3, 4]
    leaving = send(places, movement.exits(2, dict.fromkeys((1, 2, 3), 4)), ())
    if movement.planned:
        leaving = {1: 2 + DOWN, 2: 2 + UP, 4: 2 + UP}
    return {
        "players": [
            {
                "label": "" if movement.planned else place,
                "y": 2 + place * 15,
                "to": leaving.get(place),
            }
            for place in places
        ]
    }
