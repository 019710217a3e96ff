"""Set beetledrive up in .venv if need be, then run it.

python start.py             run the app
python start.py test        run the tests
python start.py COMMAND     run one of its commands
"""

import contextlib
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
_ON_WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if _ON_WINDOWS else "bin/python")


def create_environment() -> None:
    ready = VENV / "created"
    if ready.exists() and PYTHON.exists():
        return
    print(
        "Setting up beetledrive. This needs the internet, but only this once.",
        flush=True,
    )
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=not _ON_WINDOWS)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not make {VENV}: {error}\n"
            "On Debian or Ubuntu, install python3-venv and try again."
        )
    ready.touch()


def install(requirements: str) -> None:
    """Install a list of packages, unless this same list is already in."""
    wanted = hashlib.sha256((ROOT / requirements).read_bytes()).hexdigest()
    stamp = VENV / f"{requirements}.installed"
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print(f"Installing {requirements} ...", flush=True)
    pip_install = [str(PYTHON), "-m", "pip", "install"]
    quietly = ["--quiet", "--disable-pip-version-check"]
    status = subprocess.call([*pip_install, *quietly, "-r", str(ROOT / requirements)])
    if status != 0:
        sys.exit(
            "The packages could not be installed. "
            "Check the internet connection, then try again."
        )
    stamp.write_text(wanted, encoding="ascii")


def run(*arguments: str, folder: "Path | None" = None) -> int:
    command = [str(PYTHON), *arguments]
    if not _ON_WINDOWS:
        os.chdir(folder or Path.cwd())
        os.execv(PYTHON, command)  # so that stopping this process stops the app
    process = subprocess.Popen(command, cwd=folder)
    while process.poll() is None:
        # The app gets Ctrl+C too, and stops by itself.
        with contextlib.suppress(KeyboardInterrupt):
            process.wait()
    return process.returncode


def main(arguments: "list[str]") -> int:
    # This file must be able to explain itself to an older Python.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "beetledrive needs Python 3.11 or later, "
            "from https://www.python.org/downloads/"
        )
    create_environment()
    install("requirements.txt")
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        return run("-m", "pytest", *arguments[1:], folder=ROOT)
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    return run(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
