"""A sheet for finding the winner and the booby, without collecting every card."""

from collections.abc import Sequence
from functools import partial

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, TableCard
from events.printing.drawing.layout import even_batches, heading, numbered
from events.printing.drawing.pen import Pen, PrintedPage
from scoring.language import gettext, pgettext
from scoring.rules import Rules

_TABLES_TO_A_PAGE = 16
_TALLEST_LINE = 16  # millimetres


def pages(job: Job) -> list[PrintedPage]:
    sheets = even_batches(job.tables, _TABLES_TO_A_PAGE)
    found = []
    for number, tables in enumerate(sheets, 1):
        title = numbered(gettext("Finding the winners"), number, len(sheets))
        found.append(PrintedPage(job.portrait, partial(_draw, job, title, tables)))
    return found


def _draw(
    job: Job, title: str, tables: Sequence[TableCard], pen: Pen, frame: Frame
) -> None:
    steps, grid = heading(pen, frame, job, title).rows(34, None, gap=2)
    pen.points(steps, _steps(), 12, numbered=True)

    columns = _columns(job.rules)
    labels = [str(table.number) for table in tables] + [
        pgettext("everyone", "The room")
    ]
    height = min(_TALLEST_LINE, (grid.height - 13) / len(labels))
    titles, hints, *lines = grid.rows(8, 5, *[height] * len(labels))
    widths = [24, *[None] * len(columns)]
    for cell, words in zip(
        titles.columns(*widths, gap=2), [gettext("Table"), *columns]
    ):
        pen.text(cell, words, 13, bold=True, align="centre")
    for cell in hints.columns(*widths, gap=2)[1:]:
        name, figure = cell.columns(None, 16)
        pen.text(name, gettext("Name"), 9, align="centre")
        pen.text(figure, gettext("Total"), 9, align="centre")

    for label, line in zip(labels, lines):
        first, *cells = line.inset(0, 0.8).columns(*widths, gap=2)
        pen.text(first, label, 14, bold=True, align="centre")
        weight = 2 if line is lines[-1] else 0.5
        for cell in cells:
            _, figure = cell.columns(None, 16)
            pen.box(cell, radius=1.5, weight=weight)
            pen.line(figure.x, figure.y, figure.x, figure.bottom)


def _steps() -> list[str]:
    return [
        gettext("Everyone adds up their own card, and a neighbour checks it."),
        gettext("Go round the tables, and fill in a line for each."),
        gettext(
            "Look down each column, and copy whoever beats the rest to the bottom line."
        ),
        gettext(
            "If there is a tie, each rolls a die, and the highest roll takes the prize."
        ),
    ]


def _columns(rules: Rules) -> list[str]:
    if rules.ranking == "wins":
        game = rules.game
        tallies = [gettext(game.tallies[key].prize) for key in game.ranked_tallies]
        return [gettext("Most wins"), *tallies, gettext("Fewest wins")]
    if rules.game.lowest_wins:
        return [
            gettext("Lowest total: the winner"),
            gettext("Highest total: the booby"),
        ]
    return [gettext("Highest total: the winner"), gettext("Lowest total: the booby")]
