"""The latest state of whatever is being watched, read once for all of a replica's watchers.

A watcher that is slow skips to the latest state, so nothing queues up for it.
"""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import Generic, TypeVar

from okey101.wire.keepalive import HEARTBEAT_SECONDS

Key = TypeVar("Key")
State = TypeVar("State")


class Broadcast(Generic[State]):
    """A value that tasks can wait to see change."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.watchers = 0
        self._changed = asyncio.Event()

    def publish(self, state: State) -> None:
        """Replaces the value, and wakes those who wait."""
        self.state = state
        self._changed.set()
        self._changed = asyncio.Event()

    async def wait_for_change(self, seen: State, quiet_since: float) -> bool:
        """Waits for another state. False if a heartbeat falls due first; `quiet_since` is the event loop's time."""
        if self.state is seen:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(quiet_since + HEARTBEAT_SECONDS):
                    await self._changed.wait()
        return self.state is not seen


class Broadcasts(dict[Key, Broadcast[State]]):
    """A broadcast for each key that somebody watches."""

    @contextlib.contextmanager
    def watch(self, key: Key, first: State) -> Iterator[Broadcast[State]]:
        """Yields the key's broadcast for the length of the block. A new one starts with `first`."""
        broadcast = self.setdefault(key, Broadcast(first))
        broadcast.watchers += 1
        try:
            yield broadcast
        finally:
            broadcast.watchers -= 1
            if not broadcast.watchers:
                del self[key]
