"""The open streams of one game. Sending to them never waits, so no reader can slow the table."""

import asyncio
from collections import deque
from collections.abc import Iterator

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call

# Between so many writes to spectators, other games' moves get their turn.
_SPECTATORS_AT_ONCE = 16


class Watcher:
    """One stream that is sent each new update."""

    __slots__ = ("_call", "_max_backlog", "finished", "idle_checks", "player_id", "with_hints")

    def __init__(self, call: Call, max_backlog: int, *, with_hints: bool) -> None:
        self.player_id = call.player_id
        self.with_hints = with_hints
        self.idle_checks = 0
        self.finished = asyncio.Event()  # Its last update has been sent.
        self._call = call
        self._max_backlog = max_backlog

    @property
    def is_forwarded(self) -> bool:
        """Whether the stream comes through another replica."""
        return self._call.internal

    def send(self, message: bytes, is_last: bool = False) -> None:
        """Sends a message, or drops the stream if its reader is too far behind."""
        self.idle_checks, link = 0, self._call.link
        if link and link.queued >= self._max_backlog:
            problem = f"you fell {self._max_backlog} updates behind: resume from the last one that you read"
            self.drop(ApiError(reasons.ERROR_REASON_READER_TOO_SLOW, problem, limit=self._max_backlog))
        elif not self.finished.is_set():
            self._call.send(message)
            if is_last:
                self.finished.set()

    def drop(self, error: ApiError) -> None:
        """Ends the stream at once, with an error."""
        self._call.end(error)


class Watchers:
    """A game's streams, by player. A player counts as present while any of their streams is open."""

    def __init__(self) -> None:
        self.by_player: dict[str, list[Watcher]] = {}
        self._deferred: deque[tuple[Watcher, bytes, bool]] = deque()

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

    def send_soon(self, watcher: Watcher, message: bytes, is_last: bool) -> None:
        """Sends a spectator's update after the players have had theirs."""
        if not self._deferred:
            asyncio.get_running_loop().call_soon(self._send_some)
        self._deferred.append((watcher, message, is_last))

    def send_deferred(self) -> None:
        """Sends all that `send_soon` holds. Call it before the next step's updates, which must not overtake those."""
        self._send_first(len(self._deferred))

    def send_heartbeat(self, heartbeat: bytes, after_idle_checks: int) -> None:
        """Sends the heartbeat on each stream that has been idle for so many calls of this."""
        for watcher in self:
            watcher.idle_checks += 1
            if watcher.idle_checks >= after_idle_checks:
                watcher.send(heartbeat)

    def _send_some(self) -> None:
        self._send_first(min(len(self._deferred), _SPECTATORS_AT_ONCE))
        if self._deferred:
            asyncio.get_running_loop().call_soon(self._send_some)

    def _send_first(self, count: int) -> None:
        for _ in range(count):
            watcher, message, is_last = self._deferred.popleft()
            watcher.send(message, is_last)
