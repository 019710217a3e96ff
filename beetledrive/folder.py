"""The data folder, which holds the database, its backups and the secret key."""

import os
import secrets
from pathlib import Path

import platformdirs
from filelock import FileLock


def data_folder() -> Path:
    if named := os.environ.get("BEETLEDRIVE_DATA"):
        return Path(named).expanduser().resolve()
    return platformdirs.user_data_path("beetledrive", appauthor=False)


def secret_key(folder: Path) -> str:
    """Made on first use, with no fallback: a known key would let anyone sign in."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if named := os.environ.get("BEETLEDRIVE_SECRET_KEY"):
            return named
        return _stored_key(folder)
    except OSError as error:
        raise SystemExit(
            f"beetledrive cannot write to {folder} ({error.strerror}). "
            "Free some space or allow writing there, "
            "or set BEETLEDRIVE_DATA to another folder."
        ) from None


def _stored_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "setup.lock"):
        if not path.exists() or path.stat().st_size == 0:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48), encoding="ascii")
        return path.read_text(encoding="ascii")
