"""The host's sheet, followed by the creatures' keys if there are several."""

from dataclasses import dataclass
from functools import partial

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.keys import how_to_play, key_pages, line_up
from events.printing.drawing.layout import LARGE_TYPE, heading
from events.printing.drawing.pen import Pen, PrintedPage
from events.printing.drawing.pictures import picture_key
from scoring.language import gettext
from scoring.movement import MOVEMENTS
from scoring.rules import Rules

_CUE_WIDTH = 32  # millimetres
_GAP = 6
_ASIDE = 0.65  # the size of what is not read out, beside what is


@dataclass(frozen=True)
class _Cue:
    when: str
    say: str
    aside: str = ""  # what the host does, or may need to know


def pages(job: Job) -> list[PrintedPage]:
    sheet = PrintedPage(job.portrait, partial(_draw, job))
    if len(job.rules.drawing_games) > 1:
        return [sheet, *key_pages(job)]
    return [sheet]


def _draw(job: Job, pen: Pen, frame: Frame) -> None:
    game = job.rules.drawing_game
    body = heading(pen, frame, job, gettext("For the host: read out the large words"))
    script, key = body.rows(None, 36 if game else 0)
    _script(pen, script, _cues(job), LARGE_TYPE)
    if len(job.rules.drawing_games) > 1:
        line_up(pen, key, job.rules)
    elif game:
        picture_key(pen, key, game, 10)


def _script(pen: Pen, frame: Frame, cues: list[_Cue], size: float) -> None:
    """Draw the cues one under another, in type as near to `size` as will fit."""
    width = frame.width - _CUE_WIDTH

    def heights(cue: _Cue) -> tuple[float, float]:
        aside = pen.height_of(cue.aside, width, size * _ASIDE) if cue.aside else 0
        return pen.height_of(cue.say, width, size), aside

    while sum(sum(heights(cue)) + _GAP for cue in cues) > frame.height:
        size *= 0.97

    rows = frame.rows(*[sum(heights(cue)) + _GAP for cue in cues])
    for cue, row in zip(cues, rows):
        when, words = row.columns(_CUE_WIDTH, None)
        _, say, aside = words.rows(1.5, *heights(cue), gap=0.5)
        pen.text(when.inset(0, 3), cue.when, 12, bold=True, top=True)
        pen.text(say, cue.say, size, top=True)
        if cue.aside:
            pen.text(aside, cue.aside, size * _ASIDE, top=True)
        pen.underline(row, weight=0.3)


def _cues(job: Job) -> list[_Cue]:
    rules = job.rules
    welcome = gettext("Welcome to our %(drive)s!", drive=rules.game.drive_title)
    if job.cause:
        welcome += " " + gettext("We are playing in aid of %(cause)s.", cause=job.cause)
    return [
        _Cue(gettext("To begin"), welcome, gettext("Point out the fire exits.")),
        _Cue(gettext("The rules"), " ".join(_rules(rules)), _short_tables(rules)),
        _Cue(
            gettext("Each round"),
            gettext("Pencils and dice ready. Three, two, one, go!"),
        ),
        _Cue(gettext("When it ends"), _scoring(job)),
        _Cue(gettext("Then"), " ".join(_moving(rules)), _about_moving(job)),
        _Cue(gettext("At the end"), *_ending(job)),
    ]


def _rules(rules: Rules) -> list[str]:
    lines = []
    if rules.partners:
        lines.append(
            gettext(
                "You play with the person opposite, and you both get your side's score."
            )
        )
    lines += how_to_play(rules)
    if rules.has_bell:
        lines.append(gettext("Then the other tables finish the turn in hand."))
    elif rules.stops_room:
        lines.append(gettext("Then every table stops at once."))
    elif rules.game.races:
        lines.append(gettext("The other tables play on to a finish."))
    return lines


def _short_tables(rules: Rules) -> str:
    if not rules.stops_room:
        return ""
    return " ".join(
        [gettext("For a short table."), rules.ghost_note(rules.seats - 1, rules.seats)]
    )


def _scoring(job: Job) -> str:
    scoring = job.rules.game.how_to_score()
    if job.on_paper:
        return " ".join([scoring, job.how_to_fill_in])
    return " ".join([scoring, gettext("Your table captain sends in the scores.")])


def _moving(rules: Rules) -> list[str]:
    lines = [rules.who_moves]
    if rules.lanes:
        lines.append(gettext("The card on your table says where to go."))
    if rules.partners:
        lines.append(rules.how_partners_change)
    return lines


def _about_moving(job: Job) -> str:
    if not job.rules.lanes:
        return ""
    lines = [gettext("For a tie, each rolls a die, and the highest roll wins.")]
    if not job.rules.game.has_draws:
        lines = [gettext("For a tie, play once more round the table.")]
    if not MOVEMENTS[job.rules.movement].head_table:
        lines.append(gettext("The last table leads round to table 1."))
    if any(person.stays_put for person in job.people):
        lines.append(gettext("If a card says “stay”, the next player moves instead."))
    return " ".join(lines)


def _ending(job: Job) -> tuple[str, str]:
    then = gettext("Give the prizes, thank the helpers, and say how much was raised.")
    if not job.rules.game.for_families:
        then = gettext("Give the prizes, and thank the helpers.")
    if job.on_paper:
        say = gettext("Add up your card, and ask a neighbour to check it.")
        return say, " ".join([gettext("Fill in the winners' sheet."), then])
    return gettext("That was the last round. Now for the prizes!"), then
