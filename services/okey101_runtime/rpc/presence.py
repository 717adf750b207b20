"""Reports which players have called this process or have a stream open, so that they count as there."""

import math
from collections.abc import Awaitable, Callable

from okey101_runtime.clock import Clock
from okey101_runtime.internal.presence_pb2 import ReportPresenceRequest
from okey101_runtime.internal.presence_pb2_grpc import PresenceServiceStub
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.guard import Guard
from okey101_runtime.rpc.peers import Peer

_REPORT_SECONDS = 0.5
_STREAM_REPORT_SECONDS = 3.5  # Quick play matches only players who were reported in the last 5 seconds.
_BATCH = 10_000  # well under the 1 MiB that a server receives

Recipient = Callable[[ReportPresenceRequest], Awaitable[object]]


class PresenceReporter:
    """Passes what the guard has seen of players on to a recipient."""

    def __init__(self, guard: Guard, clock: Clock, recipient: Recipient) -> None:
        self._guard = guard
        self._clock = clock
        self._recipient = recipient
        self._streams_reported = -math.inf

    async def report(self) -> None:
        """Reports the callers since the last report and, every few seconds, those with an open stream."""
        (seen, disconnected_ids), now = self._guard.pop_recent_callers(), self._clock.now()
        streams_due = abs(now - self._streams_reported) >= _STREAM_REPORT_SECONDS
        if streams_due:
            seen |= dict.fromkeys(self._guard.streams.player_ids(), now)
        items = list(seen.items())
        for first in range(0, len(items), _BATCH):
            batch = dict(items[first : first + _BATCH])
            await self._recipient(
                ReportPresenceRequest(seen_times=batch, disconnected_ids=disconnected_ids & set(batch))
            )
        if streams_due:
            self._streams_reported = now


def start_presence_reports(peer: Peer, guard: Guard, clock: Clock, jobs: Jobs) -> None:
    """Starts reporting to the PresenceService of `peer`."""
    method = PresenceServiceStub(peer.channel).ReportPresence
    reporter = PresenceReporter(guard, clock, lambda report: peer.call(method, report))
    jobs.every(_REPORT_SECONDS, "presence", reporter.report)
