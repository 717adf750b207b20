"""Writes log lines from a thread, so that a full disk or a pipe that nobody reads can never stop or slow play."""

import atexit
import os
import select
import threading
import time
from collections import deque
from collections.abc import Callable

_MAX_WAITING_LINES = 20_000
_PAUSE_SECONDS = 0.1  # Waking the thread for each line would cost more than the line.
_RETRY_SECONDS = 0.5
_EXIT_SECONDS = 5.0


class LogWriter:
    """A text stream on a file descriptor. Lines that it has no room for are dropped, and `on_drop` is told how many."""

    def __init__(self, descriptor: int, on_drop: Callable[[int], object]) -> None:
        self._descriptor = descriptor
        self._on_drop = on_drop
        self._lines: deque[str] = deque()
        self._dropped = 0
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="log writer", daemon=True)

    def start(self) -> None:
        """Starts the thread. It runs until the process exits."""
        self._thread.start()
        atexit.register(self.close)

    def write(self, line: str) -> None:
        """Queues a line, or drops it if the queue is full."""
        if len(self._lines) < _MAX_WAITING_LINES:
            self._lines.append(line)
        else:
            self._dropped += 1

    def flush(self) -> None:
        """Does nothing: nobody waits for the log."""

    def close(self) -> None:
        """Writes what is waiting, unless that takes long."""
        self._closed.set()
        self._thread.join(_EXIT_SECONDS)

    def _run(self) -> None:
        closing = False
        while not closing:
            closing = self._closed.wait(_PAUSE_SECONDS)
            self._write_waiting()
            if dropped := self._dropped:
                self._dropped -= dropped
                self._on_drop(dropped)
        self._write_waiting()

    def _write_waiting(self) -> None:
        text = "".join([self._lines.popleft() for _ in range(len(self._lines))])
        unwritten = memoryview(text.encode(errors="backslashreplace"))
        while unwritten:
            try:
                unwritten = unwritten[os.write(self._descriptor, unwritten) :]
            except BlockingIOError:
                select.select([], [self._descriptor], [])
            except OSError:
                if self._closed.is_set():
                    return
                time.sleep(_RETRY_SECONDS)  # A full disk may get room again.
