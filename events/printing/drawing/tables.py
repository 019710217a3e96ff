"""Folding table cards."""

from functools import partial

from events.access.wifi import WiFi
from events.printing.drawing.billing import Words, bill
from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, TableCard
from events.printing.drawing.keys import MOST_KEYS_TOGETHER, keys, line_up
from events.printing.drawing.pen import MARGIN, Pen, PrintedPage
from events.printing.drawing.pictures import emblem, qr_code
from scoring.language import gettext
from scoring.rules import Rules

_SMALL_SQUARE = 48  # millimetres, for each QR code on a card that has two


def pages(job: Job) -> list[PrintedPage]:
    return [
        PrintedPage(job.portrait, partial(_draw, job, table)) for table in job.tables
    ]


def _draw(job: Job, table: TableCard, pen: Pen, frame: Frame) -> None:
    back, front = frame.rows(None, None, gap=2 * MARGIN)
    fold = frame.y + frame.height / 2
    pen.line(frame.x, fold, frame.right, fold, dashed=True)
    with pen.upside_down(back):
        body = _title(pen, back, job, table)
        _how_to_play(pen, body, job, table)

    body = _title(pen, front, job, table)
    if job.on_paper:
        _how_to_score(pen, body, job, table)
    else:
        _how_to_send(pen, body, job, table)


def _title(pen: Pen, frame: Frame, job: Job, table: TableCard) -> Frame:
    """Draw the heading of one face of the card, and return the frame below it."""
    top, rest, foot = frame.rows(34, None, 6, gap=3)
    picture, number = top.columns(32, None, gap=6)
    # A stamp keeps its place on the page, so each face has its own.
    pen.stamp(f"table-emblem-{int(frame.y)}", lambda: emblem(pen, picture, job.rules))
    pen.text(number, gettext("Table %(table)s", table=table.number), 76, bold=True)
    pen.text(foot, job.strapline, 11, align="centre")
    return rest


def _how_to_play(pen: Pen, frame: Frame, job: Job, table: TableCard) -> None:
    key, moves = frame.rows(None, 27, gap=3)
    if job.rules.drawing_game:
        pen.stamp("table-key", lambda: _keys(pen, key, job.rules))
    else:
        pen.points(key, job.rules.game.how_to_play(), 12)
    _moves(pen, moves, table, 20)


def _moves(pen: Pen, frame: Frame, table: TableCard, size: float) -> None:
    pen.box(frame, radius=3)
    inside = frame.inset(4, 2)
    sentence, notes = inside.rows(None, inside.height * 0.4 if table.notes else 0)
    bill(pen, sentence, [Words(table.moves, size, bold=True, most_lines=4)])
    if table.notes:
        pen.text(notes, " ".join(table.notes), size * 0.6, align="centre")


def _keys(pen: Pen, frame: Frame, rules: Rules) -> None:
    if len(rules.drawing_games) > MOST_KEYS_TOGETHER:
        line_up(pen, frame, rules)
    else:
        keys(pen, frame, rules, 13)


def _how_to_score(pen: Pen, frame: Frame, job: Job, table: TableCard) -> None:
    scoring, moves = frame.inset(0, 4).rows(22, None, gap=4)
    words = " ".join([job.rules.game.how_to_score(), job.how_to_fill_in])
    pen.text(scoring, words, 20, align="centre")
    _moves(pen, moves, table, 32)


def _how_to_send(pen: Pen, frame: Frame, job: Job, table: TableCard) -> None:
    square_width = frame.height
    if job.wifi:
        # The two QR codes go on opposite sides, so that a camera sees one at a time.
        square_width = _SMALL_SQUARE
        wifi, frame = frame.columns(square_width, None, gap=4)
        _how_to_join(pen, wifi, job.wifi, is_numbered=bool(table.link))
    words, square = frame.columns(None, square_width if table.link else 0, gap=4)
    title, first, address, second, code = words.rows(10, 13, 12, 8, None, gap=1)
    pen.text(title, gettext("Send your scores by phone"), 19, bold=True)

    pen.text(first, _directions(job, table), 13)
    if job.hosted:
        pen.text(address, job.address.removeprefix("https://"), 20, bold=True)
    else:
        # A laptop's address may be different on the night, so it is written in.
        pen.underline(address.inset(0, 1))

    pen.text(second, gettext("and type this code:"), 13)
    pen.box(code, radius=3, weight=1.4)
    pen.text(code.inset(3, 1), table.code, 48, bold=True, align="centre")
    if table.link:
        _table_square(pen, square, job, table)


def _directions(job: Job, table: TableCard) -> str:
    """Return how to reach the page that asks for a table's code."""
    if job.hosted and not table.link:
        return gettext("Go to this address:")
    if job.hosted and job.wifi:
        return gettext("Scan square 2, or go to this address:")
    if job.hosted:
        return gettext("Scan the square, or go to this address:")
    if not table.link:
        how = gettext("Go to the address that the organiser gives you:")
    elif job.wifi:
        how = gettext(
            "Scan square 2, or go to the address that the organiser gives you:"
        )
    else:
        how = gettext(
            "Scan the square, or go to the address that the organiser gives you:"
        )
    return " ".join([gettext("Join the hall's Wi-Fi."), how])


def _table_square(pen: Pen, frame: Frame, job: Job, table: TableCard) -> None:
    if job.wifi:
        heading, picture, caption, _ = frame.rows(10, frame.width, 9, None)
        step = gettext("2. Open table %(table)s", table=table.number)
        pen.text(heading, step, 14, bold=True, align="centre")
    else:
        picture, caption = frame.rows(None, 5)
    qr_code(pen, picture, table.link)
    words = gettext("This square is for %(address)s", address=job.address)
    pen.text(caption, words, 9, align="centre")


def _how_to_join(pen: Pen, frame: Frame, wifi: WiFi, is_numbered: bool) -> None:
    heading, picture, name, password = frame.rows(10, frame.width, 9, None)
    step = gettext("1. Join the Wi-Fi") if is_numbered else gettext("Join the Wi-Fi")
    pen.text(heading, step, 14, bold=True, align="centre")
    pen.stamp("wifi", lambda: qr_code(pen, picture, wifi.qr_text))
    pen.text(name, wifi.name, 12, bold=True, align="centre")
    words = gettext("There is no password")
    if wifi.password:
        words = gettext("Password: %(password)s", password=wifi.password)
    pen.text(password, words, 11, align="centre", top=True)
