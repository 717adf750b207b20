"""The clock of deadlines, bans and tokens. Tests put another in its place."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol


class Timer(Protocol):
    """A callback that waits for its time."""

    def cancel(self) -> None:
        """Keeps it from being called."""


class Clock:
    """The system's clock."""

    def now(self) -> float:
        """Returns the Unix time, in seconds."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never go back, for rates: the time of day can be set to anything."""
        return time.monotonic()

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        """Calls `callback` at that Unix time."""
        return asyncio.get_running_loop().call_later(max(0.0, when - self.now()), callback)

    def datetime(self) -> datetime:
        """Returns the time, in UTC."""
        return datetime.fromtimestamp(self.now(), UTC)
