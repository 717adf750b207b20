"""Keeps a replica's revocations in memory up to date with those that its service has stored."""

import contextlib

from okey101_runtime.clock import Clock
from okey101_runtime.db.polls import Poller
from okey101_runtime.db.pool import Database
from okey101_runtime.db.revocations import ANY_SINCE, prune_revocations, revocations_since
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.facts_pb2 import ListLatestRevocationsRequest
from okey101_runtime.internal.facts_pb2_grpc import RevocationServiceStub
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.guard import Guard
from okey101_runtime.rpc.peers import Peer

_PRUNE_SECONDS = 600.0
_ASK_SECONDS = 2.0


class RevocationSync:
    """Loads stored revocations into the guard."""

    def __init__(self, database: Database, guard: Guard, clock: Clock) -> None:
        self._database = database
        self._guard = guard
        self._clock = clock
        self._cursor = 0

    async def start(self, poller: Poller, jobs: Jobs, issuer: Peer | None = None) -> None:
        """Loads them all, then polls. `issuer` is asked for those that it has yet to deliver to this service."""
        if issuer:
            # An issuer that is down must not keep this service from starting. Its outbox delivers them later.
            with contextlib.suppress(ApiError):
                method = RevocationServiceStub(issuer.channel).ListLatestRevocations
                latest = await issuer.call(method, ListLatestRevocationsRequest(), timeout=_ASK_SECONDS)
                for revocation in latest.revocations:
                    self._guard.revoke(revocation)
        await self.load()
        poller.run_when(ANY_SINCE, "revocations", self.load, argument=lambda: self._cursor)
        jobs.every(_PRUNE_SECONDS, "pruning of revocations", self._prune)

    async def load(self) -> None:
        """Puts the newly stored revocations into force on this replica."""
        self._cursor, found = await revocations_since(self._database, self._cursor, self._clock.datetime())
        for revocation in found:
            self._guard.revoke(revocation)

    async def _prune(self) -> None:
        self._guard.revocations.forget_expired()
        await prune_revocations(self._database, self._clock.datetime())
