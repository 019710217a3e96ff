"""Rendering in a process of its own, so that a long job cannot hold up a score."""

import pickle
import subprocess
import sys
from pathlib import Path

from events.printing.job import Job

LONGEST_JOB = 300  # seconds


def render_elsewhere(job: Job, document: str) -> bytes:
    worker = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((job, document)),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        timeout=LONGEST_JOB,
        check=True,
    )
    return worker.stdout


if __name__ == "__main__":
    from events.printing.render import render

    job, document = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(render(job, document))
