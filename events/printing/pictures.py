"""Dice, creatures and QR codes."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby

import segno
from reportlab.lib.units import mm

from events.printing.frame import Frame
from events.printing.pen import FAINT, Pen
from scoring.artwork import PIPS, strokes
from scoring.artwork.shapes import Shape
from scoring.chart import Part
from scoring.games import Beetle
from scoring.rules import Rules


def die(pen: Pen, frame: Frame, face: int) -> None:
    square = frame.square()
    side = square.width
    pen.box(square, side * 0.17, weight=max(0.8, side * 0.1))
    for x, y in PIPS[face]:
        pen.canvas.circle(
            *pen.point(square.x + x * side / 100, square.y + y * side / 100),
            side * 0.09 * mm,
            0,
            1,
        )


def creature(
    pen: Pen,
    frame: Frame,
    game: Beetle,
    black: Collection[str] | None = None,
    grey: Collection[str] = (),
) -> None:
    """The parts with these keys, in black or in grey. By default, all of them in black."""
    square, canvas = frame.square().inset(frame.square().width * 0.02), pen.canvas
    scale = square.width / 100 * mm
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, *pen.point(square.x, square.y))
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    thickness = 2.4 if square.width < 40 else 1.7
    shown = [
        stroke
        for stroke in strokes(game.chart)
        if black is None or stroke.part in {*black, *grey}
    ]
    for stroke in shown:
        picked = black is None or stroke.part in black
        canvas.setLineWidth(thickness * (1.25 if picked and grey else 1))
        for shape in stroke.shapes:
            _trace(pen, shape, 0 if picked else FAINT)
    # An outline is drawn again on top, or grey wings would hide a black body.
    canvas.setLineWidth(thickness * 1.25)
    for shape in (
        shape
        for stroke in shown
        if grey and black and stroke.part in black
        for shape in stroke.shapes
    ):
        if shape.fill not in ("none", "ink"):
            _trace(pen, replace(shape, fill="none"), 0)
    canvas.restoreState()


def emblem(pen: Pen, frame: Frame, rules: Rules) -> None:
    """The creature if there is one to draw, and otherwise a die."""
    if (game := rules.drawing_game) and strokes(game.chart):
        creature(pen, frame, game)
    else:
        die(pen, frame.square().inset(frame.square().width * 0.14), 5)


def picked_out(pen: Pen, frame: Frame, game: Beetle, part: Part) -> None:
    """One part on the creature or, for a creature without artwork, a box to tick for each."""
    if strokes(game.chart):
        creature(pen, frame, game, [part.key], [each.key for each in game.chart.parts])
    else:
        tick_boxes(pen, frame, part.count)


def tick_boxes(pen: Pen, frame: Frame, count: int, across: int = 4) -> None:
    across = min(count, across)
    down = -(-count // across)
    side = min(frame.width / max(across, 4), frame.height / down, 11)
    block = frame.inset(
        (frame.width - across * side) / 2, (frame.height - down * side) / 2
    )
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


def qr_code(pen: Pen, frame: Frame, link: str) -> None:
    matrix, square = segno.make_qr(link, error="m").matrix, frame.square()
    unit = square.width / (len(matrix) + 6)  # scanners need a clear border
    path = pen.canvas.beginPath()
    for down, row in enumerate(matrix, 4):
        across = 3
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                path.rect(
                    *pen.point(square.x + across * unit, square.y + down * unit),
                    length * unit * mm,
                    unit * mm,
                )
            across += length
    pen.canvas.drawPath(path, stroke=0, fill=1)


def _trace(pen: Pen, shape: Shape, grey: float) -> None:
    path = pen.canvas.beginPath()
    for verb, points in shape.commands:
        draw = {"M": "moveTo", "L": "lineTo", "C": "curveTo", "Z": "close"}[verb]
        getattr(path, draw)(*(value for point in points for value in point))
    pen.canvas.setStrokeGray(grey)
    pen.canvas.setFillGray(grey if shape.fill == "ink" else 1)
    pen.canvas.drawPath(path, stroke=shape.fill != "ink", fill=shape.fill != "none")
