"""Score cards: who gets one, and the sheets that they take."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from events.printing.drawing.bunco_card import BuncoCard
from events.printing.drawing.card import Face, PrintedCard
from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.large_card import LargeDrawingCard, LargeGridCard
from events.printing.drawing.layout import batches
from events.printing.drawing.pen import MARGIN, Pen, PrintedPage
from scoring.rules import MOST_ROUNDS

_NOBODY = PrintedPerson(0)  # who a blank card is for


def pages(job: Job) -> list[PrintedPage]:
    named = job.people if job.named else []
    holders = [*named, *job.spares, *[_NOBODY] * job.blank_cards]
    if job.layout == "half" and len(holders) % 2 and job.blank_cards:
        holders.append(_NOBODY)  # so that no half is wasted
    design = _design(job)
    faces = design.faces(_with_spare_rounds(job))
    printed = []
    for person in holders:
        printed += [(person, face) for face in faces]

    bilingual = job.bilingual and not job.is_large  # which has no room for it
    size, across = design.page_size(job), 1
    if job.layout == "half":
        size, across = job.landscape, 2
    return [
        PrintedPage(size, partial(_sheet, design, cards, across), bilingual)
        for cards in batches(printed, across)
    ]


def _design(job: Job) -> type[PrintedCard]:
    if not job.is_large:
        return BuncoCard if job.has_bunco_card else PrintedCard
    return LargeDrawingCard if job.rules.drawing_game else LargeGridCard


def _with_spare_rounds(job: Job) -> Job:
    """Return the job with an extra round at the end for each spare square."""
    spare = min(job.spare_squares, MOST_ROUNDS - job.rules.rounds)
    rules = replace(job.rules, rounds=job.rules.rounds + spare)
    return replace(job, rules=rules, spare_squares=spare)


def _sheet(
    design: type[PrintedCard],
    printed: Sequence[tuple[PrintedPerson, Face]],
    across: int,
    pen: Pen,
    frame: Frame,
) -> None:
    if across == 2:
        middle = frame.x + frame.width / 2
        pen.line(middle, frame.y, middle, frame.bottom, dashed=True)
    equal_widths = [None] * across
    slots = frame.columns(*equal_widths, gap=MARGIN * 1.6)
    with pen.at_least(design.smallest_type):
        for slot, (person, face) in enumerate(printed):
            card = design(pen, slots[slot], face)
            pen.stamp(f"card-{slot}-{face.index}", card.draw_blank)
            card.fill_in(person)
