"""Pictures, as inline SVG."""

from collections.abc import Hashable, Mapping
from dataclasses import astuple, dataclass
from functools import cache, lru_cache

from django import template
from django.forms.utils import flatatt
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.artwork import PIPS, strokes, strokes_so_far
from scoring.artwork.creatures import palette_for
from scoring.artwork.shapes import Palette, Shape
from scoring.artwork.themes import GARDEN, Theme, theme_of
from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.language import gettext
from scoring.movement import DOWN, UP, Movement, send
from scoring.rules import Rules

register = template.Library()

_LINE_WIDTH = 2.4  # as in creatures.css

# Tick boxes, in the units of a picture that is 100 by 100.
_BOXES_SPAN = 96
_WIDEST_STEP = 24
_BOX_GAP = 4


@dataclass(frozen=True)
class _Piece:
    """What one roll adds to a picture: the third leg, say."""

    part: str
    number: int
    svg: SafeString


@register.simple_tag
def creature(
    chart: Chart, drawn: Mapping[str, int] | None = None, only: str = ""
) -> SafeString:
    """Draw a creature. Parts beyond those `drawn`, or besides `only`, are faint."""
    whole = {part.key: part.count for part in chart.parts}
    if only:
        drawn = {only: whole[only]}
    elif drawn is None:
        drawn = whole
    return _creature(chart, (chart.artwork, chart.sketches), tuple(drawn.items()))


@register.simple_tag
def undrawn_creature(chart: Chart) -> SafeString:
    return creature(chart, {})


@lru_cache(maxsize=128)
def _creature(
    chart: Chart, picture: Hashable, drawn: tuple[tuple[str, int], ...]
) -> SafeString:
    """Build the SVG. `picture` keys the cache, since equal charts can differ in it."""
    drawn_counts = dict(drawn)
    pieces = _artwork_pieces(chart) or _tick_boxes(chart)
    groups = []
    for piece in pieces:
        is_drawn = piece.number <= drawn_counts.get(piece.part, 0)
        css_class = "drawn" if is_drawn else ""
        groups.append((piece.part, piece.number, css_class, piece.svg))
    group = '<g data-part="{}" data-number="{}" class="{}">{}</g>'
    return format_html(
        '<svg class="creature" viewBox="0 0 100 100" aria-hidden="true">{}</svg>',
        format_html_join("", group, groups),
    )


def _artwork_pieces(chart: Chart) -> list[_Piece]:
    palette = palette_for(chart.artwork)
    pieces = []
    for stroke in strokes(chart):
        paths = [_path(shape, palette) for shape in stroke.shapes]
        svg = SafeString("".join(paths))
        pieces.append(_Piece(stroke.part, stroke.number, svg))
    return pieces


@register.simple_tag
def unsketched_paths(chart: Chart) -> SafeString:
    """Draw what lies under the sketch pad's lines: built-in and copied pieces."""
    palette = palette_for(chart.artwork)
    paths = []
    for stroke in strokes_so_far(chart):
        if stroke.number > len(chart.part(stroke.part).sketch):
            paths += [_path(shape, palette) for shape in stroke.shapes]
    return SafeString("".join(paths))


def _path(shape: Shape, palette: Palette) -> SafeString:
    """Draw one shape. It uses attributes, as the security policy forbids styles."""
    attributes = {"d": shape.svg_path}
    if colour := palette.colour(shape.fill):
        attributes["fill"] = colour
    elif shape.is_solid:
        attributes["class"] = shape.fill
    if shape.weight != 1:
        attributes["stroke-width"] = f"{_LINE_WIDTH * shape.weight:.1f}"
    return format_html("<path{}/>", flatatt(attributes))


def _tick_boxes(chart: Chart) -> list[_Piece]:
    """Draw a row of boxes for each part, for a creature that has no artwork."""
    rows = len(chart.parts)
    columns = max(part.count for part in chart.parts)
    step = min(_WIDEST_STEP, _BOXES_SPAN // max(rows, columns))
    centre = 50 + _BOX_GAP / 2
    box = '<rect class="main" x="{x}" y="{y}" width="{size}" height="{size}" rx="2"/>'

    pieces = []
    for row, part in enumerate(chart.parts):
        y = centre + (row - rows / 2) * step
        for column in range(part.count):
            x = centre + (column - part.count / 2) * step
            svg = format_html(box, x=x, y=y, size=step - _BOX_GAP)
            pieces.append(_Piece(part.key, column + 1, svg))
    return pieces


@register.simple_tag
def emblem(rules: Rules | None = None) -> SafeString:
    """Draw the event's creature, or else a die. With no event, it is the beetle."""
    if not rules:
        return creature(CHARTS["beetle"])
    game = rules.drawing_game
    if game and strokes(game.chart):
        return creature(game.chart)
    return decorative_die(5)


@register.simple_tag
def theme(rules: Rules | None) -> Theme:
    """Return the colours of the night's first creature, or else the usual ones."""
    return theme_of(rules) if rules else GARDEN


@register.simple_tag
def die(face: int) -> SafeString:
    return _die(int(face), labelled=True)  # templates pass digits as text


@register.filter
def decorative_die(face: int) -> SafeString:
    """Draw a die that screen readers pass over."""
    return _die(int(face), labelled=False)


@cache
def _die(face: int, labelled: bool) -> SafeString:
    label = SafeString('aria-hidden="true"')
    if labelled:
        label = format_html('role="img" aria-label="{}"', face)
    pips = "".join(f"M{x} {y}h0" for x, y in PIPS[face])
    return format_html(
        '<svg class="die" viewBox="0 0 100 100" {}>'
        '<rect x="4" y="4" width="92" height="92" rx="18"/><path d="{}"/></svg>',
        label,
        pips,
    )


@register.simple_tag(takes_context=True)
def sheet(context: Context, document: str) -> str:
    """Show a document's first page, cut from the picture of the page's `strip`."""
    strip = context["strip"]
    crop = strip.crops.get(document)
    if crop is None:
        return ""
    return format_html(
        '<svg class="sheet {}" viewBox="{} 0 {} {}" aria-hidden="true">'
        '<image href="{}" width="{}" height="{}"/></svg>',
        "upright" if crop.height > crop.width else "sideways",
        *astuple(crop),
        context["strip_url"],
        strip.width,
        strip.height,
    )


@register.simple_tag
def qr_code(*pieces: str) -> SafeString:
    import segno  # slow to import, and few pages have a code

    code = segno.make_qr("".join(pieces), error="m", encoding="utf-8")
    svg = code.svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title=gettext("QR code")
    )
    return SafeString(svg.replace("<svg ", '<svg role="img" ', 1))


@register.inclusion_tag("setup/_movement.html")
def movement_diagram(movement: Movement) -> dict[str, object]:
    """Draw the middle table of three: its players, best first, and who leaves."""
    table = 2
    places = [1, 2, 3, 4]
    if movement.planned:
        # Merit plays no part in a plan, so these moves are only an example.
        leaving = {1: table + DOWN, 2: table + UP, 4: table + UP}
    else:
        sizes = dict.fromkeys([1, 2, 3], len(places))
        leaving = send(places, movement.exits(table, sizes), fixed=())

    players = []
    for place in places:
        label = "" if movement.planned else place
        players.append({"label": label, "y": 2 + place * 15, "to": leaving.get(place)})
    return {"players": players}
