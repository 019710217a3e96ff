"""One page for whoever has the microphone."""

from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job
from events.printing.layout import heading
from events.printing.pen import Page, Pen
from events.printing.pictures import picture_key
from scoring.movement import MOVEMENTS
from scoring.words import counted, listed


def pages(job: Job) -> list[Page]:
    return [Page(job.portrait, partial(_draw, job))]


def _draw(job: Job, pen: Pen, frame: Frame) -> None:
    game = job.rules.drawing_game
    body = heading(pen, frame, job, "Host's sheet")
    bring, rules, key, moves, order = body.rows(
        36, None, 36 if game else 0, 36 if game else 48, 60, gap=2
    )
    for box, title, items in [
        (bring, "What to bring", _to_bring(job)),
        (rules, "Read this out", _to_read_out(job)),
        (moves, "Who moves", _who_moves(job)),
        (order, "Running order", _running_order(job)),
    ]:
        top, rest = box.rows(8, None)
        pen.text(top, title, 15, bold=True)
        pen.points(rest, items, 12, numbered=box in (rules, order))
    if game:
        picture_key(pen, key.inset(0, 1.5), game, 10)


def _to_bring(job: Job) -> list[str]:
    dice, extras = job.rules.game.equipment()
    tables = f" ({counted(len(job.tables), 'table')})" if job.tables else ""
    players = f" ({counted(len(job.people), 'player')})" if job.people else ""
    return [
        f"For each table{tables}: {listed(filter(None, [counted(dice, 'die', 'dice'), extras, 'its table card']))}.",
        f"For each player{players}: a pencil and a score card. Bring spares.",
        f"The prizes, the cash float, {'a bell for table 1, ' * job.rules.has_bell}and the laptop with its charger.",
    ]


def _to_read_out(job: Job) -> list[str]:
    rules = job.rules
    lines = (
        ["You play with the person opposite, and you both get your side's score."]
        if rules.partners
        else []
    )
    lines += rules.game.how_to_play()
    if rules.game.races:
        lines.append(
            "Then every table stops at once."
            if rules.stops_room
            else "The other tables play on to a finish."
        )
    send = (
        "Write your score on your card."
        if job.on_paper
        else "Your table captain sends in the scores."
    )
    return [*lines, f"{rules.game.how_to_score()} {send}"]


def _who_moves(job: Job) -> list[str]:
    rules = job.rules
    lines = [rules.who_moves]
    if rules.lanes:
        ring = (
            "Up is the next higher number, and the last table leads round to table 1. "
        )
        lines.append(
            f"{'' if MOVEMENTS[rules.movement].head_table else ring}For a tie, roll off."
        )
    if rules.partners:
        lines.append(
            "Then change partners, so that nobody plays with the same person twice running."
        )
    if rules.stops_room:
        lines.append(f"Short tables. {rules.ghost_note(rules.seats - 1, rules.seats)}")
    return lines


def _running_order(job: Job) -> list[str]:
    rounds, half = job.rules.rounds, (job.rules.rounds + 1) // 2
    playing = [f"Play {counted(rounds, 'round')}."]
    if rounds > 3:
        playing = [
            f"Play rounds 1 to {half}.",
            "Call an interval.",
            f"Play rounds {half + 1} to {rounds}.",
        ]
    prizes = listed(honour.title for honour in job.honours)
    return [
        f"Welcome everyone{f': tonight is in aid of {job.cause}' if job.cause else ''}. Point out the fire exits.",
        "Read out the rules, and try a few practice rolls.",
        f"{playing[0]} {job.timing}",
        *playing[1:],
        *(["Collect the cards, and type them in."] if job.on_paper else []),
        f"Give the prizes: {prizes}." if prizes else "Announce the winner.",
        "Thank the helpers, and say how much was raised.",
    ]
