"""When to try a call again, and for how long."""

import asyncio
import random
import time

from okey101.client.errors import Okey101Error, RefusedError, TransportError

_FIRST_PAUSE_SECONDS = 0.05
# Short, since a player's clock runs again as soon as the server is back.
_LONGEST_PAUSE_SECONDS = 0.5


class Backoff:
    """The growing pauses between the tries of one call."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._ceiling = _FIRST_PAUSE_SECONDS
        self.has_refreshed = False
        self.has_gone_unanswered = False

    async def pause(self, error: Okey101Error, retry_for: float) -> bool:
        """Waits for the next try. Returns False at once if that would be over `retry_for` after the first failure."""
        if self._since is None:
            self._since = time.monotonic()
        seconds = _asked_wait(error) + random.uniform(self._ceiling / 2, self._ceiling)
        if time.monotonic() + seconds - self._since > retry_for:
            return False
        self._ceiling = min(2 * self._ceiling, _LONGEST_PAUSE_SECONDS)
        await asyncio.sleep(seconds)
        return True


def is_retryable(error: Okey101Error) -> bool:
    """Whether the same call may succeed a little later."""
    return isinstance(error, TransportError) or _asked_wait(error) > 0


def _asked_wait(error: Okey101Error) -> float:
    if not isinstance(error, RefusedError) or error.reason != "RATE_LIMITED":
        return 0
    milliseconds = error.figures.get("retry_after_ms", "")
    return int(milliseconds) / 1000 if milliseconds.isdecimal() else 0
