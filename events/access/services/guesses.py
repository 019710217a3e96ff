"""Slowing down the guessing of table codes and passwords.

Only wrong guesses count. One browser runs out long before its address does, so that
one person cannot lock out a hall that shares an address. QR links are too long to
guess, and are never held up.
"""

from datetime import timedelta

from events.core.services.limits import Limits, count_attempt

MEMORY = timedelta(minutes=5)


def code_limits(address: str, browser: str) -> Limits:
    """Return how many wrong table codes a browser and its address are allowed."""
    return {f"code from {browser}": 10, f"code at {address}": 300}


def password_limits(address: str, username: str) -> Limits:
    """Return how many wrong passwords a name and an address are allowed."""
    name = username.casefold()
    return {
        f"{name} at {address}": 5,
        f"password for {name}": 50,
        f"password at {address}": 100,
    }


def note_wrong_guess(limits: Limits) -> None:
    count_attempt(limits, MEMORY)
