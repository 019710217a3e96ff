"""Dice, creatures and QR codes."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain, groupby
from math import ceil

import segno
from reportlab.lib.units import mm

from events.printing.frame import Frame
from events.printing.pen import FAINT, Pen
from scoring.artwork import PIPS, Stroke, strokes
from scoring.artwork.shapes import Shape
from scoring.chart import Part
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
) -> None:
    """The parts with these keys, in black or grey. By default, all are black."""
    if black is None:
        black = [part.key for part in game.chart.parts]
    square = _square_within(frame, margin=0.02)
    scale = square.width / 100 * mm  # artwork is 100 units across
    thickness = 2.4 if square.width < 40 else 1.7
    black_thickness = thickness * _EMPHASIS if grey else thickness

    canvas = pen.canvas
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, *pen.point(square.x, square.y))
    canvas.setLineCap(_ROUNDED)
    canvas.setLineJoin(_ROUNDED)

    black_strokes = []
    for stroke in strokes(game.chart):
        if stroke.part in black:
            _draw_stroke(pen, stroke, black_thickness, _BLACK)
            black_strokes.append(stroke)
        elif stroke.part in grey:
            _draw_stroke(pen, stroke, thickness, FAINT)

    # Outlines are drawn again on top, or grey wings would hide a black body.
    canvas.setLineWidth(thickness * _EMPHASIS)
    if grey:
        for stroke in black_strokes:
            _draw_outlines(pen, stroke)
    canvas.restoreState()


def emblem(pen: Pen, frame: Frame, rules: Rules) -> None:
    """The creature if there is one to draw, and otherwise a die."""
    game = rules.drawing_game
    if game and strokes(game.chart):
        creature(pen, frame, game)
    else:
        die(pen, _square_within(frame, margin=0.14), 5)


def picked_out(pen: Pen, frame: Frame, game: Beetle, part: Part) -> None:
    """One part on the creature or, if there is no artwork, a box to tick for each."""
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


def picture_key(pen: Pen, frame: Frame, game: Beetle, size: float) -> None:
    """Every part in a row: its die, its picture, its name and what it needs."""
    parts = game.chart.parts
    for part, cell in zip(parts, frame.grid(len(parts), len(parts), gap=1)):
        pips, picture, label, needs = cell.rows(
            frame.height * 0.2, None, size * 0.48, size * 0.42, gap=0.3
        )
        die(pen, pips, part.face)
        picked_out(pen, picture.inset(0, 0.4), game, part)
        pen.text(label, part.label, size, bold=True, align="centre")
        pen.text(needs, game.when_allowed(part), size * 0.85, align="centre")


def qr_code(pen: Pen, frame: Frame, text: str) -> None:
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
    """The margin is a fraction of the largest square's side."""
    square = frame.square()
    return square.inset(square.width * margin)


def _draw_stroke(pen: Pen, stroke: Stroke, thickness: float, shade: float) -> None:
    pen.canvas.setLineWidth(thickness)
    for shape in stroke.shapes:
        _trace(pen, shape, shade)


def _draw_outlines(pen: Pen, stroke: Stroke) -> None:
    for shape in stroke.shapes:
        if shape.fill not in ("none", "ink"):
            _trace(pen, replace(shape, fill="none"), _BLACK)


def _trace(pen: Pen, shape: Shape, shade: float) -> None:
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

    solid = shape.fill == "ink"
    pen.canvas.setStrokeGray(shade)
    pen.canvas.setFillGray(shade if solid else _WHITE)
    pen.canvas.drawPath(path, stroke=not solid, fill=shape.fill != "none")
