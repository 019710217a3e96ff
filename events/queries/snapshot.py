from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection

_taken = ContextVar("taken", default=False)


@contextmanager
def snapshot() -> Iterator[None]:
    """Several reads that see one moment, though sheets are landing. Not atomic(), which would queue with writers."""
    if _taken.get() or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "BEGIN"
            if connection.vendor == "sqlite"
            else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        )
        token = _taken.set(True)
        try:
            yield
        finally:
            _taken.reset(token)
            cursor.execute("ROLLBACK")
