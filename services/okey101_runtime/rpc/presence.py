"""Tells the lobby which players have called this process or have a stream open, so that their Start stands."""

import math
from collections.abc import Awaitable, Callable, Mapping

from okey101_runtime.host import Host
from okey101_runtime.internal.presence_pb2 import ReportPresenceRequest
from okey101_runtime.internal.presence_pb2_grpc import PresenceServiceStub

_REPORT_SECONDS = 0.5
_STREAM_REPORT_SECONDS = 5.0
_BATCH = 10_000  # well under the 1 MiB that a server receives

Recipient = Callable[[Mapping[str, float]], Awaitable[object]]


class PresenceReporter:
    def __init__(self, host: Host, recipient: Recipient) -> None:
        self._host = host
        self._recipient = recipient
        self._streams_reported = -math.inf

    async def report(self) -> None:
        guard, now = self._host.guard, self._host.clock.now()
        seen = guard.pop_recent_callers()
        streams_due = abs(now - self._streams_reported) >= _STREAM_REPORT_SECONDS
        if streams_due:
            seen |= dict.fromkeys(guard.streams.player_ids(), now)
        items = list(seen.items())
        for first in range(0, len(items), _BATCH):
            await self._recipient(dict(items[first : first + _BATCH]))
        if streams_due:
            self._streams_reported = now


def report_presence_to_lobby(host: Host) -> None:
    """Starts the reports of a service other than the lobby, unless the lobby in the same process makes them."""
    if "lobby" in host.names:
        return
    lobby = host.peer("lobby")
    stub = PresenceServiceStub(lobby.channel)
    reporter = PresenceReporter(host, lambda it: lobby.call(stub.ReportPresence, ReportPresenceRequest(seen_times=it)))
    host.jobs.every(_REPORT_SECONDS, "presence", reporter.report)
