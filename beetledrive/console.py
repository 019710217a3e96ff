"""The `beetledrive` command."""

import io
import os
import sys

from dj_database_url import ParseError, UnknownSchemeError
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main(default_command: str = "serve") -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "beetledrive.settings")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8"
            )  # Windows would otherwise fail on names outside its code page
    program, *arguments = sys.argv
    if not arguments or (
        arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")
    ):
        arguments = [default_command, *arguments]
    try:
        execute_from_command_line([program, *arguments])
    except (ImproperlyConfigured, ParseError, UnknownSchemeError) as error:
        sys.exit(
            f"beetledrive could not start: {error}\nCheck DATABASE_URL. PostgreSQL needs the postgres extra."
        )
