"""A plan as its preview shows it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from events.importing.bookings import Reading
from events.importing.files import Row
from events.importing.values import is_email
from events.queries.imports.draft import Draft, Entrant
from events.queries.imports.plan import Figures, Plan

_LONGEST_ROW = 110  # letters


@dataclass(frozen=True)
class Spot:
    """Where somebody is in the file, which other columns or marks do not alter."""

    line: int
    place: int


Ticks = Mapping[Spot, bool]


@dataclass(frozen=True)
class ShownRow:
    line: int
    text: str
    mark: str
    remarks: list[str]  # questions, or why it is left out


@dataclass(frozen=True)
class ShownPerson:
    entrant: Entrant
    is_ticked: bool
    changes: list[str]


@dataclass
class ShownBooking:
    draft: Draft
    figures: Figures
    rows: list[ShownRow]
    people: list[ShownPerson] = field(default_factory=list)

    @property
    def is_asked_about(self) -> bool:
        return self.draft.is_queried or any(row.remarks for row in self.rows)

    @property
    def open_rows(self) -> list[ShownRow]:
        return [row for row in self.rows if row.mark or row.remarks]

    @property
    def folded_rows(self) -> list[ShownRow]:
        return [row for row in self.rows if not row.mark and not row.remarks]


@dataclass(frozen=True)
class ShownColumn:
    heading: str
    role: str


class Preview:
    def __init__(
        self,
        plan: Plan,
        reading: Reading,
        rows: Sequence[Row],
        marks: Mapping[int, str],
        ticks: Ticks,
    ) -> None:
        self._cells = dict(rows)
        self._columns = reading.columns
        self._marks = marks
        self._questions = defaultdict(list)
        for doubt in reading.doubts:
            self._questions[doubt.line].append(doubt.question)

        self.columns = []
        for index, heading in enumerate(reading.headings):
            role = reading.columns.get(index, "")
            self.columns.append(ShownColumn(heading, role))
        self.column_doubts = [each for each in reading.doubts if each.line is None]
        self.left_out = []
        for row in reading.left_out:
            self.left_out.append(self._row(row.line, [row.reason]))

        by_draft = {id(draft): self._booking(plan, draft) for draft in plan.drafts}
        self.to_add = 0
        for draft, entrant, spot in _spots(plan):
            is_ticked = entrant.can_be_ticked and ticks.get(spot, entrant.is_ticked)
            self.to_add += is_ticked
            person = ShownPerson(entrant, is_ticked, _changes(draft, entrant))
            by_draft[id(draft)].people.append(person)
        self.bookings = list(by_draft.values())
        self.asked_about = [each for each in self.bookings if each.is_asked_about]

    @property
    def has_namesakes(self) -> bool:
        for booking in self.bookings:
            for person in booking.people:
                if person.entrant.present and person.entrant.can_be_ticked:
                    return True
        return False

    def _booking(self, plan: Plan, draft: Draft) -> ShownBooking:
        rows = [self._row(line, self._questions[line]) for line in draft.order.lines]
        return ShownBooking(draft, plan.figures_of(draft.order), rows)

    def _row(self, line: int, remarks: list[str]) -> ShownRow:
        """Only the cells that were read, which leaves out dates and addresses."""
        cells = []
        for index, cell in enumerate(self._cells[line]):
            is_read = index in self._columns or len(self._columns) == 1
            if cell and is_read and not (is_email(cell) and " " not in cell):
                cells.append(cell)
        text = ", ".join(cells)[:_LONGEST_ROW]
        return ShownRow(line, text, self._marks.get(line, ""), remarks)


def changed_ticks(plan: Plan, ticked: Collection[int]) -> Ticks:
    ticks = {}
    for _, entrant, spot in _spots(plan):
        is_ticked = entrant.pair.position in ticked
        if is_ticked != entrant.is_ticked:
            ticks[spot] = is_ticked
    return ticks


def _spots(plan: Plan) -> Iterator[tuple[Draft, Entrant, Spot]]:
    on_line: Counter[int] = Counter()
    for draft in plan.drafts:
        for entrant in draft.entrants:
            line = entrant.pair.person.line
            yield draft, entrant, Spot(line, on_line[line])
            on_line[line] += 1


def _changes(draft: Draft, entrant: Entrant) -> list[str]:
    changes = []
    for edit in draft.edits:
        if edit.player is not entrant.present:
            continue
        if edit.field == "name":
            changes.append(f"was {edit.before}")
        else:
            changes.append(f"new {edit.noun}")
    return changes
