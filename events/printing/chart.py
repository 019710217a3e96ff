"""The drawing chart or, for a game with nothing to draw, its rules."""

from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job
from events.printing.layout import heading
from events.printing.pen import Page, Pen
from events.printing.pictures import creature, die, picked_out, tick_boxes
from scoring.artwork import strokes
from scoring.chart import Part
from scoring.games import Beetle
from scoring.words import with_article

A3 = (297.0, 420.0)


def pages(job: Job) -> list[Page]:
    return [
        Page(
            A3 if job.poster else job.portrait,
            partial(_draw, job, 1.45 if job.poster else 1),
        )
    ]


def _draw(job: Job, k: float, pen: Pen, frame: Frame) -> None:
    rules, game = job.rules, job.rules.drawing_game
    words = [
        *rules.game.how_to_play(),
        f"{rules.game.how_to_score()} {rules.who_moves}",
    ]
    if game is None:
        body = heading(pen, frame, job, f"How to play {rules.game.name}", k)
        dice, text = body.rows(24 * k, None, gap=8 * k)
        count = rules.game.equipment()[0]
        for index, cell in enumerate(
            dice.inset((dice.width - count * 26 * k) / 2, 2).grid(count, count)
        ):
            die(pen, cell, 6 - index)
        pen.points(text, words, 22 * k, numbered=True)
        return
    body = heading(pen, frame, job, f"How to draw {with_article(game.name.lower())}", k)
    parts = game.chart.parts
    pictures, text = body.rows(None, 42 * k, gap=4 * k)
    if strokes(game.chart):
        panels, steps = pictures.rows(None, 46 * k, gap=4 * k)
        for part, panel in zip(
            parts, panels.grid(len(parts), 2 if len(parts) in (2, 4) else 3, gap=3 * k)
        ):
            _panel(pen, panel, game, part, k)
        _step_by_step(pen, steps, game, k)
    else:
        for part, row in zip(parts, pictures.grid(len(parts), 1, gap=3 * k)):
            _row(pen, row, game, part, k)
    pen.points(text, words, 12 * k, numbered=True)


def _panel(pen: Pen, frame: Frame, game: Beetle, part: Part, k: float) -> None:
    pen.box(frame, 3 * k)
    top, picture, ticks, needs = frame.inset(3 * k).rows(
        16 * k, None, 6 * k, 6.5 * k, gap=k
    )
    pips, label = top.columns(16 * k, None, gap=3 * k)
    die(pen, pips, part.face)
    pen.text(label, part.label, 19 * k, bold=True)
    picked_out(pen, picture, game, part)
    tick_boxes(pen, ticks, part.count, across=8)
    _needs(pen, needs, game, part, k)


def _row(pen: Pen, frame: Frame, game: Beetle, part: Part, k: float) -> None:
    """For a creature with no artwork."""
    pen.box(frame, 3 * k)
    pips, label, ticks, needs = frame.inset(5 * k, frame.height / 2 - 12 * k).columns(
        24 * k, None, 46 * k, 44 * k, gap=4 * k
    )
    die(pen, pips, part.face)
    pen.text(label, part.label, 26 * k, bold=True)
    tick_boxes(pen, ticks, part.count)
    _needs(pen, needs.inset(0, 9 * k), game, part, k)


def _needs(pen: Pen, frame: Frame, game: Beetle, part: Part, k: float) -> None:
    """As dice too, for a child who cannot read."""
    words, *dice = frame.columns(None, *[frame.height] * len(game.needs(part)), gap=k)
    pen.text(
        words, game.when_allowed(part), 12 * k, align="right" if dice else "centre"
    )
    for need, cell in zip(game.needs(part), dice):
        die(pen, cell.inset(0.3), need.face)


def _step_by_step(pen: Pen, frame: Frame, game: Beetle, k: float) -> None:
    keys = [part.key for part in game.chart.parts]
    for step, cell in enumerate(frame.grid(len(keys), len(keys), gap=4 * k)):
        pips, picture = cell.inset(0, 2 * k).rows(9 * k, None, gap=k)
        die(pen, pips, game.chart.parts[step].face)
        creature(pen, picture, game, keys[: step + 1])
        if step:
            x, y = cell.x - 1.2 * k, pips.y + pips.height / 2
            for end in (-7 * k, 0), (-2 * k, -2 * k), (-2 * k, 2 * k):
                pen.line(x + 2.5 * k, y, x + 2.5 * k + end[0], y + end[1], 1.2 * k)
