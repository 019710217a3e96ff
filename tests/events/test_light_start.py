"""Views are imported on their first request, so that starting is quick."""

import os
import subprocess
import sys

from tests.servers import ROOT

PROGRAM = """
import sys, django
django.setup()
import events.urls
print(*sys.modules)
"""


def test_starting_loads_neither_the_importer_nor_the_printing(tmp_path):
    environment = {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "beetledrive.settings",
        "BEETLEDRIVE_DATA": str(tmp_path),
    }
    command = [sys.executable, "-c", PROGRAM]
    loaded = subprocess.check_output(command, cwd=ROOT, env=environment).split()
    assert b"events.views.table" in loaded
    assert not {b"events.importing", b"events.printing", b"segno"} & set(loaded)
