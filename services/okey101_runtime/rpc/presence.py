"""Reports which players have called this process or have a stream open, so that they count as there."""

import asyncio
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

    def __init__(self, guard: Guard, clock: Clock, recipient: Recipient, *, is_remote: bool = False) -> None:
        self._is_remote = is_remote  # A remote report costs more, so it leaves out the calls of `_streaming`.
        self._guard = guard
        self._clock = clock
        self._recipient = recipient
        self._reporting = asyncio.Lock()
        self._streams_reported = -math.inf
        self._streaming: set[str] = set()  # the players whose open stream has been reported

    async def report(self) -> None:
        """Reports the callers since the last report and, every few seconds, those with an open stream.

        It first waits for a report that is under way, so that the recipient then knows of every earlier call.
        """
        async with self._reporting:
            await self._report()

    async def _report(self) -> None:
        (seen, disconnected_ids), now = self._guard.pop_recent_callers(), self._clock.now()
        streams_due = abs(now - self._streams_reported) >= _STREAM_REPORT_SECONDS
        streaming = self._guard.streams.player_ids() if streams_due else []
        seen |= dict.fromkeys(streaming, now)
        self._streaming -= {*disconnected_ids, *streaming}
        items = [item for item in seen.items() if item[0] not in self._streaming]
        for first in range(0, len(items), _BATCH):
            batch = dict(items[first : first + _BATCH])
            await self._recipient(
                ReportPresenceRequest(seen_times=batch, disconnected_ids=disconnected_ids & set(batch))
            )
        if streams_due:
            self._streams_reported, self._streaming = now, set(streaming if self._is_remote else ())


def start_presence_reports(peer: Peer, guard: Guard, clock: Clock, jobs: Jobs) -> None:
    """Starts reporting to the PresenceService of `peer`."""
    method = PresenceServiceStub(peer.channel).ReportPresence
    reporter = PresenceReporter(guard, clock, lambda report: peer.call(method, report), is_remote=True)
    jobs.every(_REPORT_SECONDS, "presence", reporter.report)
