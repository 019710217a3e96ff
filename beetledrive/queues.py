"""Which thread answers a request, so that slow work cannot hold up a score."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http.cookie import parse_cookie
from waitress.task import ThreadedTaskDispatcher

THREADS = 4
# Captains' pages share one thread. Sheets take turns at the database
# anyway, and this way they share a warm connection, do not fight over the interpreter,
# and do not leave the desk behind a queue of 250.
CAPTAINS = ("/t/", "/hall/")
# Anyone can ask these pages for seconds of work, so they get one thread of their own.
OPEN_PAGES = ("/odds/", "/play/", "/kit/", "/chart/", "/classroom/")
_SLOW_ENDINGS = (
    *(".pdf", ".png", ".webp", ".json", ".xlsx", ".csv", ".zip"),
    *("/import/", "/rehearse/", "/erase/", "/delete/"),
)

# waitress's own types are private. A task is a connection with its next request.
Task = Any
Request = Any
Test = Callable[[Request], bool]


def pool_of(threads: int) -> ThreadedTaskDispatcher:
    pool = ThreadedTaskDispatcher()
    pool.set_thread_count(threads)
    return pool


class SplitDispatcher(ThreadedTaskDispatcher):
    """Hands a request to the first queue whose test it passes, or else to a pool."""

    def __init__(self, set_apart: dict[Test, ThreadedTaskDispatcher]) -> None:
        super().__init__()
        self.set_thread_count(THREADS)
        self.set_apart = set_apart

    def add_task(self, task: Task) -> None:
        request = task.requests[0]
        if hasattr(request, "path"):  # a malformed one has none
            for belongs, queue in self.set_apart.items():
                if belongs(request):
                    queue.add_task(task)
                    return
        super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        for queue in self.set_apart.values():
            queue.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)


@dataclass
class _Turn:
    service: Callable[[], None]
    cancel: Callable[[], None]


class TakingTurns(ThreadedTaskDispatcher):
    """A pool in which each visitor has one thread at most, and then queues again."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self.set_thread_count(threads)
        self.lines: dict[str, deque[Task]] = {}
        self.lines_lock = threading.Lock()

    def add_task(self, task: Task) -> None:
        visitor = _visitor(task.requests[0])
        with self.lines_lock:
            line = self.lines.setdefault(visitor, deque())
            line.append(task)
            if len(line) == 1:
                self._queue_next(visitor)

    def _queue_next(self, visitor: str) -> None:
        task = self.lines[visitor][0]
        turn: Task = _Turn(lambda: self._serve(visitor, task), lambda: task.cancel())
        super().add_task(turn)

    def _serve(self, visitor: str, task: Task) -> None:
        try:
            task.service()
        finally:
            with self.lines_lock:
                self.lines[visitor].popleft()
                if self.lines[visitor]:
                    self._queue_next(visitor)
                else:
                    del self.lines[visitor]


def for_a_laptop() -> SplitDispatcher:
    return SplitDispatcher({_is_open_page: pool_of(1), _is_captains: pool_of(1)})


def for_a_site() -> SplitDispatcher:
    return SplitDispatcher(
        {
            _is_open_page: TakingTurns(1),
            _is_slow: TakingTurns(THREADS),
            _is_in_the_room: pool_of(1),
            _is_a_guests: pool_of(1),  # so that a rush for places holds up only itself
        }
    )


def _is_captains(request: Request) -> bool:
    return bool(request.path.startswith(CAPTAINS))


def _is_in_the_room(request: Request) -> bool:
    """Whether it is from a phone or a big screen, or is the desk looking."""
    is_desk = request.command == "GET" and request.path.endswith("/night/")
    return bool(is_desk or request.path.startswith((*CAPTAINS, "/screen/")))


def _is_a_guests(request: Request) -> bool:
    return bool(request.path.startswith(("/book/", "/booking/")))


def _is_open_page(request: Request) -> bool:
    return bool(request.path.startswith(OPEN_PAGES))


def _is_slow(request: Request) -> bool:
    """Whether it prints, uploads, exports or erases."""
    if request.path.startswith(settings.STATIC_URL):
        return False
    is_upload = request.headers.get("CONTENT_TYPE", "").startswith("multipart/")
    return bool(is_upload or request.path.endswith(_SLOW_ENDINGS))


def _visitor(request: Request) -> str:
    """Return who is asking: their session, or else the address that the proxy saw."""
    cookies = parse_cookie(request.headers.get("COOKIE", ""))
    address: str = request.headers.get("X_FORWARDED_FOR", "").rpartition(",")[2]
    return cookies.get(settings.SESSION_COOKIE_NAME) or address
