"""Rows as files that a spreadsheet opens, with text that stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

Rows = Iterable[Sequence[object]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(rows: Rows) -> str:
    """CSV cannot mark a cell as text, so an apostrophe goes before anything that would run as a formula."""
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(
        [
            f"'{cell}"
            if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS)
            else cell
            for cell in row
        ]
        for row in rows
    )
    return output.getvalue()


def as_xlsx(rows: Rows, title: str) -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font

    book, output = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes, sheet.column_dimensions["B"].width = (
        title,
        "A2",
        32,
    )
    for row in rows:
        sheet.append(
            [
                ILLEGAL_CHARACTERS_RE.sub("", cell) if isinstance(cell, str) else cell
                for cell in row
            ]
        )
    for cell in (cell for cells in sheet.iter_rows() for cell in cells):
        if isinstance(cell.value, str):
            cell.data_type = "s"
        if cell.row == 1:
            cell.font = Font(bold=True)
    book.save(output)
    return output.getvalue()
