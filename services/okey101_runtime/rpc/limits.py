"""What one caller may ask of one replica."""

import asyncio
import math

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call

_FLOOD_PAUSE_SECONDS = 1.0
_MOST_PAUSED_CALLS = 2000
_LARGEST_PAUSED_BYTES = 4096


class FloodError(ApiError):
    """RATE_LIMITED, for a player whose refusals alone are over the limit."""


class FloodDelay:
    """Delays RATE_LIMITED by a second, because a client that retries in a loop would otherwise fill a core."""

    def __init__(self) -> None:
        self.paused = 0

    async def apply(self, error: ApiError, request_bytes: int) -> None:
        """Waits a second if the error is a flood's, unless too many calls already wait."""
        small = request_bytes <= _LARGEST_PAUSED_BYTES
        if isinstance(error, FloodError) and small and self.paused < _MOST_PAUSED_CALLS:
            self.paused += 1
            try:
                await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
            finally:
                self.paused -= 1


class RateLimit:
    """For each caller, token buckets of requests and of refusals, each kept as the time at which it will be full."""

    def __init__(self, per_second: float, burst: int, clock: Clock, stated: tuple[float, str] | None = None) -> None:
        """`stated` is the limit and its unit as a refusal names them, if not as requests a second."""
        self._per_second = per_second
        self._limit, self._unit = stated or (per_second, "requests a second")
        self._burst = burst
        self._clock = clock
        self._full_at: dict[str, float] = {}
        self._refusals_full_at: dict[str, float] = {}

    def take_or_raise(self, caller: str, cost: int = 1) -> None:
        """Raises RATE_LIMITED unless the caller has a request left. The rest of `cost` may put them in debt."""
        if wait := self._take(self._full_at, caller):
            raise (FloodError if self._take(self._refusals_full_at, caller) else ApiError)(
                reasons.ERROR_REASON_RATE_LIMITED,
                f"over the limit of {self._limit:g} {self._unit}",
                limit=f"{self._limit:g}",
                retry_after_ms=math.ceil(wait * 1000),
            )
        if cost > 1:
            self.add_cost(caller, cost - 1)

    def _take(self, buckets: dict[str, float], caller: str) -> float:
        """0 if there was a token, else the seconds until there is one."""
        now = self._clock.monotonic()
        full_at = max(now, buckets.get(caller, now)) + 1 / self._per_second
        wait = full_at - now - self._burst / self._per_second
        if wait > 1e-4:  # not 0: sums of times are not exact
            return wait
        buckets[caller] = full_at
        return 0.0

    def add_cost(self, caller: str, requests: float) -> None:
        """Counts a costly call, once it is let in, as that many more requests."""
        now = self._clock.monotonic()
        self._full_at[caller] = max(now, self._full_at.get(caller, now)) + requests / self._per_second

    def forget_idle(self) -> None:
        """Drops the buckets that are full again."""
        now = self._clock.monotonic()
        self._full_at = {caller: full_at for caller, full_at in self._full_at.items() if full_at > now}
        self._refusals_full_at = {caller: at for caller, at in self._refusals_full_at.items() if at > now}


class OpenStreams:
    """Every open stream, so that a player's oldest can be closed, and all of them at a stop."""

    def __init__(self, per_player: int) -> None:
        self._per_player = per_player
        self._by_player: dict[str, dict[Call, None]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._by_player.values()))

    def player_ids(self) -> list[str]:
        """Returns the players who have a stream open."""
        return [player_id for player_id in self._by_player if player_id]

    def of_player(self, player_id: str) -> list[Call]:
        """Returns a player's streams."""
        return list(self._by_player.get(player_id, ()))

    def add(self, call: Call) -> None:
        """Adds a stream, and ends the player's oldest if they have too many."""
        calls = self._by_player.setdefault(self._key(call), {})
        calls[call] = None
        if self._key(call) and len(calls) > self._per_player:
            oldest = next(iter(calls))
            del calls[oldest]
            message = f"a player may have {self._per_player} streams open, and this was the oldest"
            oldest.end(ApiError(reasons.ERROR_REASON_TOO_MANY_STREAMS, message, limit=self._per_player))

    def remove(self, call: Call) -> None:
        """Forgets a stream that has ended."""
        calls = self._by_player.get(self._key(call), {})
        calls.pop(call, None)
        if not calls:
            self._by_player.pop(self._key(call), None)

    def end_all(self, error: ApiError) -> None:
        """Ends every stream with that error."""
        for call in [call for calls in self._by_player.values() for call in calls]:  # A session removes itself.
            call.end(error)

    @staticmethod
    def _key(call: Call) -> str:
        # A forwarded stream was counted by the replica that the player called.
        return "" if call.internal else call.player_id
