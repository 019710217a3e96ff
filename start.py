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
NEWEST_PYTHON = (3, 14)  # that Django 5.2 supports
_ON_WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if _ON_WINDOWS else "bin/python")

# What pip says, and what to do about it. The first that fits is the cause.
_ADVICE = {
    ("No space left", "Errno 28", "Disk quota"): (
        "The disk is full. Delete some other files, then try again."
    ),
    ("Failed building", "Failed to build", "subprocess-exited-with-error"): (
        "One is not made for this kind of computer, or for this version of Python. "
        "On Windows with an Arm processor, use the Beetle Drive installer, or the "
        "ordinary 64-bit Python. Otherwise, try the version of Python before this one. "
        "Delete the .venv folder before you try another Python."
    ),
    ("Permission denied", "Access is denied"): (
        "This folder cannot be written to. Move it into your own, then try again."
    ),
    ("connection broken", "ConnectionError", "timed out", "Could not fetch URL"): (
        "Check the internet connection, then try again."
    ),
    ("No matching distribution",): (
        "One could not be found for this computer and this version of Python."
    ),
}


def environment_works() -> bool:
    """Whether .venv still runs. The Python that made it may have been removed."""
    try:
        trial = subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True)
    except OSError:
        return False
    return trial.returncode == 0


def create_environment() -> None:
    ready = VENV / "created"
    if ready.exists() and environment_works():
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
    pip = subprocess.run(
        [*pip_install, *quietly, "-r", str(ROOT / requirements)],
        stderr=subprocess.PIPE,
        errors="replace",
    )
    if pip.returncode != 0:
        advice = advice_for(pip.stderr)
        sys.exit(f"{pip.stderr}\nThe packages could not be installed. {advice}")
    stamp.write_text(wanted, encoding="ascii")


def advice_for(complaint: str) -> str:
    """Return what to do about pip's error output."""
    for signs, advice in _ADVICE.items():
        if any(sign in complaint for sign in signs):
            return advice
    return "The lines above say why."


def run(*arguments: str, folder: "Path | None" = None) -> int:
    """Run .venv's Python with these arguments. Except on Windows, it never returns."""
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
            "beetledrive needs Python 3.11 to 3.14, "
            "from https://www.python.org/downloads/"
        )
    if sys.version_info[:2] > NEWEST_PYTHON:
        print(
            "This Python is newer than {}.{}, the newest that beetledrive is made for. "
            "If it does not start, install that one.".format(*NEWEST_PYTHON),
            file=sys.stderr,
        )
    create_environment()
    install("requirements.txt")
    is_testing = arguments[:1] == ["test"]
    if is_testing or os.environ.get("BEETLEDRIVE_SITE_URL"):
        install("requirements-site.txt")
    if is_testing:
        install("requirements-dev.txt")
        return run("-m", "pytest", *arguments[1:], folder=ROOT)
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    return run(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
