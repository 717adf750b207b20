"""The clock of deadlines, bans and tokens. Tests put another in its place."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol

_SMALLEST_STEP_SECONDS = 1.0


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


class ClockSteps:
    """Notices when the time of day is set forward or back, by comparing it with the monotonic clock."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset = clock.now() - clock.monotonic()

    def unhandled(self) -> float:
        """Returns the seconds by which the clock was stepped, less those marked as handled. Tiny steps count as 0."""
        seconds = self._clock.now() - self._clock.monotonic() - self._offset
        return seconds if abs(seconds) >= _SMALLEST_STEP_SECONDS else 0.0

    def mark_handled(self, seconds: float) -> None:
        """Notes that the caller has moved its deadlines by that much."""
        self._offset += seconds
