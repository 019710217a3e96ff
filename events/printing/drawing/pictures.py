"""Dice, creatures and QR codes."""

from collections.abc import Collection, Iterable
from itertools import chain, dropwhile, groupby
from math import atan2, ceil, cos, pi, sin

from reportlab.lib.units import mm

from events.printing.drawing.frame import Frame
from events.printing.drawing.pen import FAINT, Pen
from scoring.artwork import PIPS, strokes
from scoring.artwork.creatures import palette_for
from scoring.artwork.shapes import Palette, Shape
from scoring.chart import ChartPart
from scoring.games import Beetle
from scoring.rules import Rules

_BLACK = 0
_WHITE = 1
_ROUNDED = 1  # as PDF numbers the styles of a line's ends and corners
_EMPHASIS = 1.25  # how much thicker a line is when it is picked out
_QR_BORDER = 3  # squares, because scanners need a clear border


def die(pen: Pen, frame: Frame, face: int) -> None:
    square = frame.square()
    side = square.width
    pen.box(square, side * 0.17, weight=max(0.8, side * 0.1))
    for x, y in PIPS[face]:
        centre = pen.point(square.x + x * side / 100, square.y + y * side / 100)
        pen.canvas.circle(*centre, side * 0.09 * mm, stroke=0, fill=1)


def creature(
    pen: Pen,
    frame: Frame,
    game: Beetle,
    black: Collection[str] | None = None,
    grey: Collection[str] = (),
    colour: bool = False,
) -> None:
    """Draw a creature, with the parts that are named in `black` and `grey`.

    By default all are black. With `colour`, the black ones are coloured in.
    """
    if black is None:
        black = [part.key for part in game.chart.parts]
    square = _square_within(frame, margin=0.02)
    scale = square.width / 100 * mm  # artwork is 100 units across
    thickness = 2.4 if square.width < 40 else 1.7
    black_thickness = thickness * _EMPHASIS if grey else thickness
    palette = palette_for(game.chart.artwork) if colour else None

    canvas = pen.canvas
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, *pen.point(square.x, square.y))
    canvas.setLineCap(_ROUNDED)
    canvas.setLineJoin(_ROUNDED)

    black_strokes = []
    for stroke in strokes(game.chart):
        if stroke.part in black:
            _draw(pen, stroke.shapes, black_thickness, _BLACK, palette)
            black_strokes.append(stroke)
        elif stroke.part in grey:
            _draw(pen, stroke.shapes, thickness, FAINT)

    # Black parts are drawn again on top, or grey wings would hide a black body.
    # A stalk, such as the leg above a foot, stays tucked behind what it grows from.
    if grey:
        for stroke in black_strokes:
            shapes: Iterable[Shape] = stroke.shapes
            if not game.chart.part(stroke.part).sketch:  # which is all bare lines
                shapes = dropwhile(lambda shape: shape.fill == "none", shapes)
            _draw(pen, shapes, black_thickness, _BLACK, palette)
    canvas.restoreState()


def emblem(pen: Pen, frame: Frame, rules: Rules, colour: bool = False) -> None:
    """Draw the creature if it has a picture, and otherwise a die."""
    game = rules.drawing_game
    if game and strokes(game.chart):
        creature(pen, frame, game, colour=colour)
    else:
        die(pen, _square_within(frame, margin=0.14), 5)


def picked_out(pen: Pen, frame: Frame, game: Beetle, part: ChartPart) -> None:
    """Draw a creature with one part picked out, or tick boxes if it has no picture."""
    if strokes(game.chart):
        every_part = [each.key for each in game.chart.parts]
        creature(pen, frame, game, black=[part.key], grey=every_part)
    else:
        tick_boxes(pen, frame, part.count)


def tick_boxes(pen: Pen, frame: Frame, count: int, across: int = 4) -> None:
    across = min(count, across)
    down = ceil(count / across)
    side = min(frame.width / max(across, 4), frame.height / down, 11)
    spare_width = frame.width - across * side
    spare_height = frame.height - down * side
    block = frame.inset(spare_width / 2, spare_height / 2)
    for cell in block.grid(count, across):
        pen.box(cell.inset(side * 0.13), side * 0.1)


def arrow(
    pen: Pen, tail: tuple[float, float], tip: tuple[float, float], scale: float = 1
) -> None:
    (x, y), (tail_x, tail_y) = tip, tail
    weight = 1.2 * scale
    barb = 2.8 * scale
    pen.line(x, y, tail_x, tail_y, weight)
    backwards = atan2(tail_y - y, tail_x - x)
    for angle in backwards - pi / 4, backwards + pi / 4:
        pen.line(x, y, x + barb * cos(angle), y + barb * sin(angle), weight)


def picture_key(pen: Pen, frame: Frame, game: Beetle, size: float) -> None:
    """Draw every part in a row: its die, its picture, its name and what it needs."""
    parts = game.chart.parts
    for part, cell in zip(parts, frame.grid(len(parts), len(parts), gap=1)):
        _key_to_part(pen, cell, game, part, size)


def _key_to_part(
    pen: Pen, frame: Frame, game: Beetle, part: ChartPart, size: float
) -> None:
    lines = 1.7 if pen.bilingual else 1
    pips, picture, label, needs = frame.rows(
        frame.height * 0.2, None, size * 0.48 * lines, size * 0.42 * lines, gap=0.3
    )
    die(pen, pips, part.face)
    picked_out(pen, picture.inset(0, 0.4), game, part)
    pen.stacked(label, lambda: part.label, size, bold=True, align="centre")
    pen.stacked(needs, lambda: game.when_allowed(part), size * 0.85, align="centre")


def qr_code(pen: Pen, frame: Frame, text: str) -> None:
    import segno  # slow to import, and cards have no code

    matrix = segno.make_qr(text, error="m", encoding="utf-8").matrix
    square = frame.square()
    unit = square.width / (len(matrix) + 2 * _QR_BORDER)
    path = pen.canvas.beginPath()
    # Rows count from 1, because a rectangle is drawn from its bottom edge.
    for down, row in enumerate(matrix, _QR_BORDER + 1):
        across = _QR_BORDER
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                corner = pen.point(square.x + across * unit, square.y + down * unit)
                path.rect(*corner, length * unit * mm, unit * mm)
            across += length
    pen.canvas.drawPath(path, stroke=0, fill=1)


def _square_within(frame: Frame, margin: float) -> Frame:
    """Return the frame's largest square, less a margin given as a fraction of it."""
    square = frame.square()
    return square.inset(square.width * margin)


def _draw(
    pen: Pen,
    shapes: Iterable[Shape],
    thickness: float,
    shade: float,
    palette: Palette | None = None,
) -> None:
    canvas = pen.canvas
    canvas.setStrokeGray(shade)
    for shape in shapes:
        canvas.setLineWidth(thickness * shape.weight)
        if palette and (colour := palette.colour(shape.fill)):
            canvas.setFillColor(colour)
        else:
            canvas.setFillGray(shade if shape.is_solid else _WHITE)
        _trace(pen, shape)


def _trace(pen: Pen, shape: Shape) -> None:
    path = pen.canvas.beginPath()
    for verb, points in shape.commands:
        coordinates = chain.from_iterable(points)
        if verb == "M":
            path.moveTo(*coordinates)
        elif verb == "L":
            path.lineTo(*coordinates)
        elif verb == "C":
            path.curveTo(*coordinates)
        else:
            path.close()
    pen.canvas.drawPath(path, stroke=not shape.is_solid, fill=shape.fill != "none")
