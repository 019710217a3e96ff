"""Keeps the log small, and secrets out of it."""

import logging
import re
from contextlib import suppress
from pathlib import Path
from typing import TextIO

LONGEST_LOG = 1_000_000  # bytes
SECRET_PATHS = re.compile(
    r"/(t|hall|host|helper|screen|standings|sign-in|book|booking|season)/[^/\s]+"
)


class DiscreetFormatter(logging.Formatter):
    """Hides the secret part of each link, since links are what let people in."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_PATHS.sub(r"/\1/…", super().format(record))


def log_file(path: Path) -> TextIO:
    """Open the log for appending. A long one first replaces the .old.log beside it."""
    with suppress(OSError):  # there is none yet, or a running copy has it open
        if path.stat().st_size > LONGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    return path.open("a", encoding="utf-8", buffering=1)
