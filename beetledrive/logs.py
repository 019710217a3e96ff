"""Keeps secrets out of the log."""

import logging
import re

SECRET_PATHS = re.compile(r"/(t|hall|host|helper|screen|sign-in)/[^/\s]+")


class DiscreetFormatter(logging.Formatter):
    """Links are what let people in, so they are kept out of the log."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_PATHS.sub(r"/\1/…", super().format(record))
