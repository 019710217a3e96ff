"""start.py and the Mac's file, on a copy, with a real pip that is kept offline."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import start

ROOT = Path(__file__).parents[2]


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "Beetle Drive source"
    folder.mkdir()
    for name in "start.py", "Start on a Mac.command":
        shutil.copy(ROOT / name, folder)
    (folder / "requirements.txt").write_text("")
    (folder / "manage.py").write_text("import sys; print('Ran', *sys.argv[1:])")
    return folder


def run(*command, **environment):
    inherited = {}
    for name, value in os.environ.items():
        if not name.upper().startswith("PIP_") and "PROXY" not in name.upper():
            inherited[name] = value
    done = subprocess.run(
        command,
        env={**inherited, "PIP_CONFIG_FILE": os.devnull, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    return done.stdout


@pytest.mark.slow
def test_an_environment_whose_python_has_gone_is_made_again(source):
    def begin():
        said = run(sys.executable, source / "start.py", PIP_NO_INDEX="1")
        assert said.endswith("Ran serve\n")
        return said

    assert "Setting up" in begin()
    assert "Setting up" not in begin()
    python = source / start.PYTHON.relative_to(start.ROOT)
    if sys.platform == "win32":  # where the program stays, and looks for its home
        (source / ".venv" / "pyvenv.cfg").write_text(r"home = C:\Gone")
    else:
        python.unlink()
        python.write_text("#!/bin/sh\necho No Python at; exit 103")
        python.chmod(0o755)
    assert "Setting up" in begin()


@pytest.mark.slow
def test_the_internet_is_blamed_only_when_it_is_the_cause(source):
    def last_words(requirement, **pip):
        (source / "requirements.txt").write_text(requirement)
        return run(sys.executable, source / "start.py", **pip).splitlines()[-1]

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        offline = last_words("sample", PIP_INDEX_URL=index, PIP_RETRIES="1")
    assert "internet" in offline

    assert "could not be found" in last_words("sample", PIP_NO_INDEX="1")

    unbuildable = source / "needs-a-compiler"
    unbuildable.mkdir()
    (unbuildable / "backend.py").write_text(
        "def get_requires_for_build_wheel(*_): raise SystemExit('No compiler')"
    )
    (unbuildable / "pyproject.toml").write_text(
        "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']"
    )
    assert "Arm processor" in last_words(unbuildable.as_uri(), PIP_NO_INDEX="1")


def test_a_full_disk_is_the_cause_even_after_a_lost_connection():
    complaint = "Retrying after connection broken\n[Errno 28] No space left on device"
    assert "disk is full" in start.advice_for(complaint)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix shell")
def test_the_macs_file_runs_start_from_its_own_folder(source):
    (source / "start.py").write_text("print('Started')")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    assert run(source / "Start on a Mac.command", PATH=path) == "Started\n"
