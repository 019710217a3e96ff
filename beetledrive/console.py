"""The `beetledrive` command."""

import io
import os
import sys

from django.core.management import execute_from_command_line


def main(default_command: str = "serve") -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "beetledrive.settings")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # Windows would otherwise fail on names outside its code page
    program, *arguments = sys.argv
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments = [default_command, *arguments]
    execute_from_command_line([program, *arguments])
