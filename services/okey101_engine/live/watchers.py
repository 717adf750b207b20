"""The open streams of one game. Sending to them never waits, so no reader can slow the table."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Mapping

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.errors import ApiError


class Watcher:
    """One stream's queue of encoded messages. `drop` ends the stream at once, with an error."""

    __slots__ = ("_arrival", "_finished", "_queue", "drop", "idle_checks", "player_id")

    def __init__(self, player_id: str, drop: Callable[[ApiError], None]) -> None:
        self.player_id = player_id
        self.drop = drop
        self.idle_checks = 0
        self._queue: deque[bytes] = deque()
        self._finished = False
        self._arrival: asyncio.Future[None] | None = None

    def __len__(self) -> int:
        return len(self._queue)

    def send(self, message: bytes) -> None:
        """Queues a message."""
        if not self._finished:
            self.idle_checks = 0
            self._queue.append(message)
            self._wake()

    def finish(self) -> None:
        """Ends the stream once what is queued has been read."""
        self._finished = True
        self._wake()

    async def receive(self) -> bytes | None:
        """Returns the next message, or None at the end of the stream."""
        while not self._queue and not self._finished:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._queue.popleft() if self._queue else None

    def _wake(self) -> None:
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)


class Watchers:
    """A game's streams, by player. A player counts as present while any of their streams is open."""

    def __init__(self, max_backlog: int) -> None:
        self._max_backlog = max_backlog
        self.by_player: dict[str, list[Watcher]] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return (watcher for watchers in self.by_player.values() for watcher in watchers)

    def add(self, watcher: Watcher) -> None:
        """Adds a stream."""
        self.by_player.setdefault(watcher.player_id, []).append(watcher)

    def remove(self, watcher: Watcher) -> None:
        """Removes a stream."""
        self.by_player[watcher.player_id].remove(watcher)
        if not self.by_player[watcher.player_id]:
            del self.by_player[watcher.player_id]

    def send(self, messages: Mapping[str, bytes]) -> None:
        """Queues each player's message on all their streams, and drops a stream that is too far behind."""
        for player_id, message in messages.items():
            for watcher in self.by_player[player_id]:
                if len(watcher) < self._max_backlog:
                    watcher.send(message)
                else:
                    watcher.finish()
                    watcher.drop(self._too_slow())

    def send_heartbeat(self, heartbeat: bytes, after_idle_checks: int) -> None:
        """Queues the heartbeat on each stream that has been idle for so many calls of this."""
        for watcher in self:
            watcher.idle_checks += 1
            if watcher.idle_checks >= after_idle_checks and not len(watcher):
                watcher.send(heartbeat)

    def _too_slow(self) -> ApiError:
        message = f"you fell {self._max_backlog} updates behind: resume from the last one that you read"
        return ApiError(reasons.ERROR_REASON_READER_TOO_SLOW, message, limit=self._max_backlog)
