"""The advert: a whole page, two flyers with a booking slip, or a square."""

from functools import partial

from events.printing.drawing.advert import Pieces
from events.printing.drawing.billing import bill, bill_height
from events.printing.drawing.booking_slip import booking_slip, slip_height
from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.ornaments import bunting, panel
from events.printing.drawing.pen import MARGIN, Pen, PrintedPage
from events.printing.drawing.scene import scene, spotlight

_POSTER_SCALES = (1, 0.94, 0.88, 0.82, 0.76)
_LARGE_PICTURE = 105  # millimetres
_SQUARE = (148.0, 148.0)  # millimetres
_SQUARE_PAPER = "#fffcf2"


def pages(job: Job) -> list[PrintedPage]:
    size, draw = job.portrait, _whole_page
    if job.advert.shape == "flyers":
        size, draw = job.landscape, _two_flyers
    elif job.advert.shape == "square":
        size, draw = _SQUARE, _square
    return [PrintedPage(size, partial(draw, job), job.bilingual)]


def _whole_page(job: Job, pen: Pen, frame: Frame) -> None:
    """Draw the poster, shrinking its words to keep the picture large."""
    frame = frame.inset(0.5)
    headline = Pieces(pen, job, scale=1).headline(frame.width)
    flags, title, rest = frame.rows(
        17, bill_height(pen, frame.width, headline), None, gap=1.5
    )
    for scale in _POSTER_SCALES:
        pieces = Pieces(pen, job, scale)
        picture, invitation, when, prices, booking = _rows(
            rest,
            None,
            bill_height(pen, rest.width, pieces.invitation()),
            pieces.when_height(rest.width),
            pieces.prices_height(),
            pieces.booking_height(rest.width),
            gap=3 * scale,
        )
        if picture.height >= _LARGE_PICTURE:
            break

    bunting(pen, flags, pieces.inks)
    bill(pen, title, headline)
    scene(pen, picture, job.rules, job.advert.colour)
    bill(pen, invitation, pieces.invitation())
    pieces.when(when)
    pieces.prices(prices)
    pieces.booking(booking)


def _two_flyers(job: Job, pen: Pen, frame: Frame) -> None:
    """Draw two flyers, each with its own margins once the sheet is cut in half."""
    left, right = frame.columns(None, None, gap=2 * MARGIN)
    for flyer in left, right:
        advert, slip = flyer.rows(None, slip_height(job), gap=1)
        _compact(job, pen, advert.inset(0.3))
        booking_slip(pen, slip, job)
    fold = left.right + MARGIN
    pen.line(fold, frame.y, fold, frame.bottom, weight=0.3, dashed=True)


def _square(job: Job, pen: Pen, frame: Frame) -> None:
    """Draw the advert for a screen, with little margin and perhaps a background."""
    if job.advert.colour:
        panel(pen, frame.inset(-MARGIN), _SQUARE_PAPER, _SQUARE_PAPER, radius=0)
    _compact(job, pen, frame.inset(-5))


def _compact(job: Job, pen: Pen, frame: Frame) -> None:
    """Draw the advert for a small space, with the picture beside the date."""
    pieces = Pieces(pen, job, scale=0.62)
    width = frame.width
    headline = pieces.headline(width)
    flags, title, centre, prices, booking = _rows(
        frame,
        10,
        bill_height(pen, width, headline),
        None,
        pieces.prices_height(),
        pieces.booking_height(width),
        gap=2,
    )
    bunting(pen, flags, pieces.inks)
    bill(pen, title, headline)
    _picture_and_date(pieces, centre)
    pieces.prices(prices)
    pieces.booking(booking)


def _picture_and_date(pieces: Pieces, frame: Frame) -> None:
    pen, job = pieces.pen, pieces.job
    invitation = pieces.invitation()
    if not pieces.when_height(frame.width):
        height = bill_height(pen, frame.width, invitation)
        picture, words = frame.rows(None, height, gap=2)
        scene(pen, picture, job.rules, job.advert.colour)
        bill(pen, words, invitation)
        return

    picture_width = min(frame.height * 1.1, frame.width * 0.46)
    picture, details = frame.columns(picture_width, None, gap=3)
    spotlight(pen, picture, job.rules, job.advert.colour)
    when_height = min(pieces.when_height(details.width), details.height)
    words_height = bill_height(pen, details.width, invitation)
    if when_height + words_height > details.height - 2:  # the facts matter more
        pieces.when(details.inset(0, (details.height - when_height) / 2))
        return
    _, when, _, words, _ = details.rows(None, when_height, 2, words_height, None)
    pieces.when(when)
    bill(pen, words, invitation)


def _rows(frame: Frame, *heights: float | None, gap: float) -> list[Frame]:
    """Cut a frame into rows, leaving no gap for a row that has no height."""
    used = iter(frame.rows(*[each for each in heights if each != 0], gap=gap))
    nowhere = Frame(frame.x, frame.y, frame.width, 0)
    return [nowhere if height == 0 else next(used) for height in heights]
