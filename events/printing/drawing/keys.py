"""Keys, which say what each number draws, for nights with one creature or several."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.layout import even_batches, heading, numbered
from events.printing.drawing.pen import Pen, PrintedPage
from events.printing.drawing.pictures import die, emblem, picture_key
from scoring.chart import ChartPart
from scoring.formats import listed
from scoring.games import Beetle
from scoring.language import gettext, ngettext
from scoring.rules import Rules

MOST_KEYS_TOGETHER = 2  # on a score card or a table card

_KEYS_TO_A_PAGE = 9
_TALLEST_KEY = 56  # millimetres
_LINE_UP_ACROSS = 12


def rounds_of(rules: Rules, game: Beetle) -> str:
    """Return the rounds that have this creature, such as "Rounds 1, 3 and 5"."""
    numbers = rules.rounds_with(game.chart)
    return ngettext(
        "Round %(rounds)s", "Rounds %(rounds)s", len(numbers), rounds=listed(numbers)
    )


def how_to_play(rules: Rules) -> list[str]:
    """Return the instructions, in words that hold for every creature of the night."""
    lines = rules.game.how_to_play()
    if len(rules.drawing_games) < 2:
        return lines
    for game in rules.drawing_games:
        lines = [line for line in lines if line in game.how_to_play()]
    return [
        gettext(
            "The creature changes from round to round. "
            "Its key shows what each number draws, and what comes first."
        ),
        *lines,
        gettext("The first to finish the drawing shouts out."),
    ]


def keys(pen: Pen, frame: Frame, rules: Rules, size: float) -> None:
    """Draw every creature's key, one above another."""
    games = rules.drawing_games
    if len(games) == 1:
        picture_key(pen, frame, games[0], size)
        return
    rows = frame.grid(len(games), across=1, gap=2.4)
    for game, row in zip(games, rows):
        _named_key(pen, row, rules, game, min(size * 0.85, 9.5))
    for row in rows[:-1]:
        pen.underline(row.inset(0, -1), weight=0.3)


def small_key(pen: Pen, frame: Frame, game: Beetle, size: float) -> None:
    """Draw a key of only dice and parts' names, to fit inside one round's square."""
    across = 2 if pen.bilingual else 3
    for part, cell in zip(game.chart.parts, frame.grid(6, across, gap=0.6)):
        _small_part(pen, cell, part, size)


def _small_part(pen: Pen, frame: Frame, part: ChartPart, size: float) -> None:
    pips, label = frame.columns(min(frame.height, frame.width / 4), None, gap=0.8)
    die(pen, pips, part.face)
    pen.stacked(label, lambda: part.label, size)


def line_up(pen: Pen, frame: Frame, rules: Rules) -> None:
    """Draw each creature's picture, name and rounds, side by side."""
    games = rules.drawing_games
    down = ceil(len(games) / _LINE_UP_ACROSS)
    across = ceil(len(games) / down)
    for game, cell in zip(games, frame.grid(len(games), across, gap=1)):
        line = min(6, cell.height / 4)
        tallest = cell.width + 2 * line
        cell = cell.inset(0, max(0, cell.height - tallest) / 2)
        picture, name, rounds = cell.rows(None, line, line)
        emblem(pen, picture, rules.with_turns([game.chart]))
        pen.text(name, game.name, 11, bold=True, align="centre")
        pen.text(rounds, rounds_of(rules, game), 10, align="centre")


def key_pages(job: Job) -> list[PrintedPage]:
    sheets = even_batches(job.rules.drawing_games, _KEYS_TO_A_PAGE)
    found = []
    for number, games in enumerate(sheets, 1):
        title = numbered(gettext("Round by round"), number, len(sheets))
        found.append(PrintedPage(job.portrait, partial(_key_page, job, title, games)))
    return found


def _key_page(
    job: Job, title: str, games: Sequence[Beetle], pen: Pen, frame: Frame
) -> None:
    body = heading(pen, frame, job, title)
    height = min(_TALLEST_KEY, body.height / len(games))
    size = 11 if height > _TALLEST_KEY * 0.6 else 9
    for game, row in zip(games, body.rows(*[height] * len(games))):
        _named_key(pen, row.inset(0, 1), job.rules, game, size, with_shout=True)
        pen.underline(row, weight=0.3)


def _named_key(
    pen: Pen,
    frame: Frame,
    rules: Rules,
    game: Beetle,
    size: float,
    with_shout: bool = False,
) -> None:
    words, key = frame.columns(frame.width * 0.19, None, gap=1)
    name, notes = words.rows(None, None)
    _, name = name.rows(None, min(name.height, size))
    pen.text(name, pen.both(lambda: game.name), size * 1.4, bold=True)
    note = pen.both(lambda: rounds_of(rules, game))
    if with_shout:
        note = f"{note}. {_what_to_shout(game)}"
    pen.text(notes, note, size, top=True)
    picture_key(pen, key, game, size)


def _what_to_shout(game: Beetle) -> str:
    return ngettext(
        "Draw %(count)s part, and shout “%(shout)s”",
        "Draw %(count)s parts, and shout “%(shout)s”",
        game.chart.size,
        shout=game.chart.shown_shout,
    )
