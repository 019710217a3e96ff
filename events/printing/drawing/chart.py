"""The drawing chart or, for a game with nothing to draw, its rules."""

from dataclasses import replace
from functools import partial

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.keys import key_pages, rounds_of
from events.printing.drawing.layout import LARGE_TYPE, heading
from events.printing.drawing.pen import MARGIN, Align, Pen, PrintedPage
from events.printing.drawing.pictures import (
    arrow,
    creature,
    die,
    picked_out,
    tick_boxes,
)
from scoring.artwork import strokes
from scoring.chart import ChartPart
from scoring.games import Beetle
from scoring.language import gettext
from scoring.rules import Rules

A3 = (297.0, 420.0)
_POSTER_SCALE = 1.45
_HALF_SCALE = 0.72


def pages(job: Job) -> list[PrintedPage]:
    """Return a chart for each creature, or one page of rules for any other game."""
    size, scale = (A3, _POSTER_SCALE) if job.a3_chart else (job.portrait, 1)
    bilingual = job.bilingual and not (job.is_large and scale == 1)
    draws = [
        partial(_how_to_draw, job, game, scale) for game in job.rules.drawing_games
    ]
    return [
        PrintedPage(size, draw, bilingual)
        for draw in draws or [partial(_how_to_play, job, scale)]
    ]


def table_pages(job: Job) -> list[PrintedPage]:
    """Return one table's charts: every creature, on as few sheets as can be read."""
    creatures = len(job.rules.drawing_games)
    if job.is_large or creatures < 2:
        return pages(replace(job, a3_chart=False))
    if creatures == 2:
        return [PrintedPage(job.landscape, partial(_side_by_side, job), job.bilingual)]
    return key_pages(job)


def _side_by_side(job: Job, pen: Pen, frame: Frame) -> None:
    halves = frame.columns(None, None, gap=MARGIN)
    for game, half in zip(job.rules.drawing_games, halves):
        _how_to_draw(job, game, _HALF_SCALE, pen, half)


def _instructions(rules: Rules) -> list[str]:
    afterwards = f"{rules.game.how_to_score()} {rules.who_moves}"
    return [*rules.game.how_to_play(), afterwards]


def _steps(pen: Pen, frame: Frame, rules: Rules, size: float) -> None:
    """Draw the instructions, with a column for each of the page's languages."""
    lists = pen.wordings(lambda: _instructions(rules))
    columns = frame.grid(len(lists), len(lists), gap=5)
    size = min(pen.size_for_points(columns[0], steps, size) for steps in lists)
    for steps, column in zip(lists, columns):
        pen.points(column, steps, size, numbered=True)


def _how_to_play(job: Job, scale: float, pen: Pen, frame: Frame) -> None:
    game = job.rules.game
    title = pen.both(lambda: gettext("How to play %(game)s", game=game.name))
    body = heading(pen, frame, job, title, scale)
    top, text = body.rows(24 * scale, None, gap=8 * scale)

    count, _ = game.equipment()
    spare_width = top.width - count * 26 * scale
    dice = top.inset(spare_width / 2, 2)
    for index, cell in enumerate(dice.grid(count, across=count)):
        die(pen, cell, 6 - index)
    _steps(pen, text, job.rules, 22 * scale)


def _how_to_draw(job: Job, game: Beetle, scale: float, pen: Pen, frame: Frame) -> None:
    if len(job.rules.drawing_games) > 1:
        rounds = pen.both(partial(rounds_of, job.rules, game))
        job = replace(
            job,
            rules=job.rules.with_turns([game.chart]),
            title=f"{rounds} · {job.title}",
        )
    if job.is_large and scale == 1:
        _how_to_draw_large(job, game, pen, frame)
        return
    body = heading(pen, frame, job, pen.both(lambda: _title(game)), scale)
    pictures, text = body.rows(
        None, (66 if pen.bilingual else 42) * scale, gap=4 * scale
    )

    parts = game.chart.parts
    if strokes(game.chart):
        above, steps = pictures.rows(
            None, (36 if pen.bilingual else 46) * scale, gap=4 * scale
        )
        across = 2 if len(parts) in (2, 4) else 3
        panels = above.grid(len(parts), across, gap=3 * scale)
        for part, panel in zip(parts, panels):
            _panel(pen, panel, game, part, scale)
        _step_by_step(pen, steps, game, scale)
    else:
        rows = pictures.grid(len(parts), across=1, gap=3 * scale)
        for part, row in zip(parts, rows):
            _row(pen, row, game, part, scale)
    _steps(pen, text, job.rules, 12 * scale)


def _how_to_draw_large(job: Job, game: Beetle, pen: Pen, frame: Frame) -> None:
    """Draw the chart with large words, which take the place of its smaller pictures."""
    parts = game.chart.parts
    with pen.at_least(LARGE_TYPE):
        body = heading(pen, frame, job, _title(game), 1.1)
        pictures, text = body.rows(None, 102, gap=4)
        for part, panel in zip(parts, pictures.grid(len(parts), across=3, gap=3)):
            pen.box(panel, radius=3)
            top, picture, needs = panel.inset(2.5).rows(16, None, 8)
            pips, label = top.columns(14, None, gap=2)
            die(pen, pips, part.face)
            pen.text(label, part.label, 20, bold=True)
            picked_out(pen, picture, game, part)
            pen.text(needs, game.when_allowed(part), LARGE_TYPE, align="centre")
    pen.points(text, _instructions(job.rules), LARGE_TYPE, numbered=True)


def _title(game: Beetle) -> str:
    return gettext("How to draw %(creature)s", creature=game.chart.one)


def _panel(pen: Pen, frame: Frame, game: Beetle, part: ChartPart, scale: float) -> None:
    """Draw one part of a creature: its die, its picture and what it needs."""
    pen.box(frame, radius=3 * scale)
    inside = frame.inset(3 * scale)
    top, picture, ticks, needs = inside.rows(
        16 * scale, None, 6 * scale, (10 if pen.bilingual else 6.5) * scale, gap=scale
    )
    pips, label = top.columns(16 * scale, None, gap=3 * scale)
    die(pen, pips, part.face)
    pen.stacked(label, lambda: part.label, 19 * scale, bold=True)
    picked_out(pen, picture, game, part)
    tick_boxes(pen, ticks, part.count, across=8)
    _needs(pen, needs, game, part, scale)


def _row(pen: Pen, frame: Frame, game: Beetle, part: ChartPart, scale: float) -> None:
    """Draw one part as a row with no picture, for a creature that has no artwork."""
    pen.box(frame, radius=3 * scale)
    inside = frame.inset(5 * scale, frame.height / 2 - 12 * scale)
    pips, label, ticks, needs = inside.columns(
        24 * scale, None, 46 * scale, 44 * scale, gap=4 * scale
    )
    die(pen, pips, part.face)
    pen.stacked(label, lambda: part.label, 26 * scale, bold=True)
    tick_boxes(pen, ticks, part.count)
    _needs(pen, needs.inset(0, (6 if pen.bilingual else 9) * scale), game, part, scale)


def _needs(pen: Pen, frame: Frame, game: Beetle, part: ChartPart, scale: float) -> None:
    """Show what must be drawn first, in words and as dice for those who cannot read."""
    signs: list[ChartPart | str] = list(game.needs(part))
    for index, either in enumerate(game.needs_any(part)):
        signs += [gettext("or"), either] if index else [either]
    side = min(6.5 * scale, frame.height, frame.width / 2 / max(1, len(signs)))
    words, *cells = frame.columns(None, *[side] * len(signs), gap=scale)
    align: Align = "right" if signs else "centre"
    pen.stacked(words, lambda: game.when_allowed(part), 12 * scale, align=align)
    for sign, cell in zip(signs, cells):
        if isinstance(sign, str):
            pen.text(cell, sign, 10 * scale, align="centre")
        else:
            die(pen, cell.inset(0.3), sign.face)


def _step_by_step(pen: Pen, frame: Frame, game: Beetle, scale: float) -> None:
    """Draw the creature growing by one part at a time."""
    parts = game.chart.parts
    cells = frame.grid(len(parts), across=len(parts), gap=4 * scale)
    so_far = []
    for part, cell in zip(parts, cells):
        so_far.append(part.key)
        pips, picture = cell.inset(0, 2 * scale).rows(9 * scale, None, gap=scale)
        die(pen, pips, part.face)
        creature(pen, picture, game, black=so_far)
        if len(so_far) > 1:
            x, y = cell.x + 1.3 * scale, pips.y + pips.height / 2
            arrow(pen, (x - 7 * scale, y), (x, y), scale)
