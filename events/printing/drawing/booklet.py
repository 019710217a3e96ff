"""A blank card and a chart for every built-in creature, behind a contents page."""

from functools import partial
from io import BytesIO

from events.printing.drawing import cards, chart
from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.layout import heading
from events.printing.drawing.lettering import Lettering
from events.printing.drawing.pen import Pen, PrintedPage
from events.printing.drawing.pictures import creature
from events.printing.drawing.render import new_canvas
from scoring.creatures import CHARTS, GROUPS, TITLES
from scoring.games import Beetle
from scoring.language import gettext
from scoring.rules import Rules

KEYS = [key for group in GROUPS.values() for key in group]

_TITLE = "Beetle Drive cards and charts"
_ADVICE = (
    "Choose a creature. Print its card for each player and its chart for each table, "
    "at actual size. You also need a pencil each, and a die for each table of four."
)
_ACROSS = 5


def booklet(paper: str) -> bytes:
    """Return the booklet, which is in English. Its creatures' words may be American."""
    output = BytesIO()
    canvas = new_canvas(output, _TITLE)
    canvas.showOutline()
    pen = Pen(canvas, Lettering())

    def add(page: PrintedPage, bookmark: str, title: str, level: int) -> None:
        canvas.bookmarkPage(bookmark)
        canvas.addOutlineEntry(title, bookmark, level, closed=True)
        pen.add_page(page)

    cover = Job(Rules(), "Blank, and ready to print", paper=paper)
    add(
        PrintedPage(cover.portrait, partial(_contents, cover)),
        "contents",
        "Contents",
        0,
    )
    for key in KEYS:
        game = Beetle(chart=CHARTS[key])
        job = Job(Rules.usual(game), game.drive_title, paper=paper, blank_cards=1)
        (card,) = cards.pages(job)
        (how_to_draw,) = chart.pages(job)
        pen.forget_stamps()
        add(card, key, gettext(TITLES[key]), 0)
        add(how_to_draw, f"{key}-chart", "Its chart", 1)
    canvas.save()
    return output.getvalue()


def card_page(key: str) -> int:
    """Return the page number of a creature's card. Its chart is on the next page."""
    return 2 + 2 * KEYS.index(key)


def _contents(cover: Job, pen: Pen, frame: Frame) -> None:
    body = heading(pen, frame, cover, _TITLE)
    advice, list_of_creatures = body.rows(14, None, gap=4)
    pen.text(advice, _ADVICE, 12)
    for key, cell in zip(KEYS, list_of_creatures.grid(len(KEYS), _ACROSS, gap=2)):
        _entry(pen, cell, key)


def _entry(pen: Pen, cell: Frame, key: str) -> None:
    pen.box(cell, radius=2.5, weight=0.5)
    picture, name, card, how_to_draw = cell.inset(1.5, 2).rows(None, 7, 5, 5)
    creature(pen, picture, Beetle(chart=CHARTS[key]), colour=True)
    pen.text(name, gettext(TITLES[key]), 11, bold=True, align="centre")
    page = card_page(key)
    pen.text(card, f"Card: page {page}", 10, align="centre")
    pen.text(how_to_draw, f"Chart: page {page + 1}", 10, align="centre")
    corners = (*pen.point(cell.x, cell.bottom), *pen.point(cell.right, cell.y))
    pen.canvas.linkAbsolute(gettext(TITLES[key]), key, corners)
