"""Drawing in a process of its own, so that a long job cannot hold up a score."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Literal

Output = Literal["pdf", "picture", "strip"]

LONGEST_JOB = 300  # seconds


def render_elsewhere(output: Output, *arguments: object) -> bytes:
    worker = subprocess.run(
        [sys.executable, "-m", __name__, output],
        input=pickle.dumps(arguments),
        capture_output=True,  # the Start menu gives it no streams to inherit
        cwd=Path(__file__).parents[3],
        timeout=LONGEST_JOB,
    )
    sys.stderr.write(worker.stderr.decode(errors="replace"))
    worker.check_returncode()
    return worker.stdout


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # so that scores come first when the processors are busy
    arguments = pickle.load(sys.stdin.buffer)
    if sys.argv[1] == "pdf":
        from events.printing.drawing.render import render

        content = render(*arguments)
    else:
        from events.printing.drawing.raster import picture, strip_picture

        is_strip = sys.argv[1] == "strip"
        content = strip_picture(*arguments) if is_strip else picture(*arguments)
    sys.stdout.buffer.write(content)
