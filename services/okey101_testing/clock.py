"""A clock that runs at the real speed, and can be set forward."""

import asyncio
import math
from collections.abc import Callable

from okey101_runtime.clock import Clock, Timer


class AdjustableClock(Clock):
    """The system's clock, plus `seconds_ahead`."""

    def __init__(self) -> None:
        self.seconds_ahead = 0.0
        self._timers: set[_Timer] = set()

    def now(self) -> float:
        """Returns the Unix time, in seconds."""
        return super().now() + self.seconds_ahead

    def monotonic(self) -> float:
        """Returns seconds that never go back."""
        return super().monotonic() + self.seconds_ahead

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        """Calls `callback` at that time, whether the clock runs there or is set forward."""
        timer = _Timer(self._timers, when, callback)
        timer.restart(self.now())
        return timer

    def next_timer(self) -> float:
        """Returns the time of the earliest timer, or infinity."""
        return min((timer.when for timer in self._timers), default=math.inf)

    def set_forward(self, seconds: float) -> None:
        """Moves the clock. The timers that fall due fire next, earliest first."""
        self.seconds_ahead += seconds
        now = self.now()
        for timer in sorted(self._timers, key=lambda timer: timer.when):
            timer.restart(now)


class _Timer:
    """A callback that is in `waiting` until it is called or cancelled."""

    def __init__(self, waiting: set["_Timer"], when: float, callback: Callable[[], object]) -> None:
        self.when = when
        self._waiting = waiting
        self._callback = callback
        self._handle: asyncio.Handle | None = None

    def restart(self, now: float) -> None:
        self.cancel()
        self._waiting.add(self)
        self._handle = asyncio.get_running_loop().call_later(max(0.0, self.when - now), self._fire)

    def cancel(self) -> None:
        self._waiting.discard(self)
        if self._handle:
            self._handle.cancel()

    def _fire(self) -> None:
        self._waiting.discard(self)
        self._callback()
