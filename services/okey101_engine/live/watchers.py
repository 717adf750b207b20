"""The open streams of one game. Sending to them never waits, so no reader can slow the table."""

import asyncio
from collections.abc import Iterator, Mapping

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call

# Between so many writes to spectators, other games' moves get their turn.
_SPECTATORS_AT_ONCE = 16


class Watcher:
    """One stream's queue of encoded messages."""

    __slots__ = ("_arrival", "_call", "_finished", "_queue", "idle_checks", "player_id")

    def __init__(self, call: Call) -> None:
        self.player_id = call.player_id
        self.idle_checks = 0
        self._call = call
        self._queue: list[bytes] = []
        self._finished = False
        self._arrival: asyncio.Future[None] | None = None

    def __len__(self) -> int:
        return len(self._queue)

    @property
    def is_forwarded(self) -> bool:
        """Whether the stream comes through another replica."""
        return self._call.internal

    def add(self, message: bytes) -> None:
        """Queues a message. Call `flush` next."""
        if not self._finished:
            self.idle_checks = 0
            self._queue.append(message)

    def flush(self) -> None:
        """Sends what is queued. Where the call takes pushed messages, that spares waking its task."""
        if self._arrival is None or self._arrival.done():
            return  # The task is busy, and will find them.
        while self._queue and self._call.push:
            self._call.push(self._queue.pop(0))
        if self._queue:
            self._wake()

    def drop(self, error: ApiError) -> None:
        """Ends the stream at once, with an error."""
        self._call.end(error)

    def finish(self) -> None:
        """Ends the stream once what is queued has been read."""
        self._finished = True
        self._wake()

    async def receive(self) -> bytes | None:
        """Returns the next message, or None at the end of the stream."""
        while not self._queue and not self._finished:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._queue.pop(0) if self._queue else None

    def _wake(self) -> None:
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)


class Watchers:
    """A game's streams, by player. A player counts as present while any of their streams is open."""

    def __init__(self, max_backlog: int) -> None:
        self._max_backlog = max_backlog
        self.by_player: dict[str, list[Watcher]] = {}
        self._unflushed: list[Watcher] = []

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

    def send(self, to_seats: Mapping[str, bytes], to_spectators: bytes) -> None:
        """Sends a step's updates: the players' now, the spectators' after. Drops a stream that is too far behind."""
        is_flushing = bool(self._unflushed)
        for player_id, watchers in self.by_player.items():
            for watcher in watchers:
                if len(watcher) >= self._max_backlog:
                    watcher.finish()
                    watcher.drop(self._too_slow())
                elif player_id in to_seats:
                    watcher.add(to_seats[player_id])
                    watcher.flush()
                else:
                    if not len(watcher):
                        self._unflushed.append(watcher)
                    watcher.add(to_spectators)
        if self._unflushed and not is_flushing:
            asyncio.get_running_loop().call_soon(self._flush_spectators)

    def _flush_spectators(self) -> None:
        first, self._unflushed = self._unflushed[:_SPECTATORS_AT_ONCE], self._unflushed[_SPECTATORS_AT_ONCE:]
        if self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush_spectators)
        for watcher in first:
            watcher.flush()

    def send_heartbeat(self, heartbeat: bytes, after_idle_checks: int) -> None:
        """Queues the heartbeat on each stream that has been idle for so many calls of this."""
        for watcher in self:
            watcher.idle_checks += 1
            if watcher.idle_checks >= after_idle_checks and not len(watcher):
                watcher.add(heartbeat)
                watcher.flush()

    def _too_slow(self) -> ApiError:
        message = f"you fell {self._max_backlog} updates behind: resume from the last one that you read"
        return ApiError(reasons.ERROR_REASON_READER_TOO_SLOW, message, limit=self._max_backlog)
