"""The other engine replicas, to which calls for their games are forwarded."""

import math
import time
from collections import OrderedDict
from typing import Any

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest
from grpc_health.v1.health_pb2_grpc import HealthStub

from okey101_engine.storage.leases import Replica
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.telemetry.logs import log

FORWARDED_HEADER = "okey101-forwarded"
_REMEMBERED_OWNERS = 20_000
_PROBE_SECONDS = 1.0
_WARN_AFTER_SECONDS = 10.0  # by when one that is starting has answered, and one that is dead has gone


class RemoteReplica:
    """A connection to another replica, and how many more games it takes."""

    def __init__(self, replica_id: str, address: str, token: str) -> None:
        self.id = replica_id
        self.peer = Peer("engine", address, token, headers=((FORWARDED_HEADER, "1"),))
        self.capacity = 0
        self.gone = False
        self.is_silent = False  # at the last probe
        self.forwards = 0  # calls and streams that are being forwarded to it
        self.has_failed = False  # A forwarded call has failed since the last probe.
        self.heard_at = -math.inf  # by a probe, or by a message of a forwarded stream
        self._probed_at = -math.inf
        self._address = address
        self._warn_at = time.monotonic() + _WARN_AFTER_SECONDS

    def channel(self) -> grpc.aio.Channel:
        """Returns the channel to it. Raises UNAVAILABLE once it has gone."""
        if self.gone:
            raise unavailable("the game's engine went away")
        return self.peer.channel

    @property
    def matters(self) -> bool:
        """Whether a player may be trying to reach it through this replica."""
        return self.forwards > 0 or self.has_failed or self.is_silent

    def probe_order(self) -> tuple[int, float]:
        """Replicas in doubt come first, then those in use, then the rest. Within each group, they take turns."""
        if self.has_failed or self.is_silent:
            return 0, self._probed_at
        return 1 if self.forwards else 2, self.heard_at

    async def probe(self) -> None:
        """Finds out whether a call gets through to it."""
        self._probed_at = sent = time.monotonic()
        self.has_failed = False
        try:
            health: Any = HealthStub(self.channel())  # Its type stubs lack its methods.
            await self.peer.call(health.Check, HealthCheckRequest(), timeout=_PROBE_SECONDS)
        except ApiError:
            self.is_silent = True
            if time.monotonic() > self._warn_at:
                log.warning("another engine does not answer, so timeouts are held back", address=self._address)
                self._warn_at = math.inf
            return
        self.is_silent, self.heard_at = False, max(self.heard_at, sent)
        self._warn_at = time.monotonic() + _WARN_AFTER_SECONDS


class Replicas:
    """The live replicas, and a cache of which one owns which game."""

    def __init__(self, token: str, jobs: Jobs, lease_seconds: float) -> None:
        self._longest_lag = lease_seconds / 2
        self._token = token
        self._jobs = jobs
        self._by_id: dict[str, RemoteReplica] = {}
        self._by_game: OrderedDict[str, RemoteReplica] = OrderedDict()
        self.reached_at = time.monotonic()  # All replicas that this one forwards to have answered since then.

    async def probe(self) -> None:
        """Calls one replica: the one with the lowest `probe_order`.

        A replica that is cut off from this one cannot tell that from players who have gone, so this one must report it.
        """
        began = time.monotonic()
        if due := min(self._by_id.values(), key=RemoteReplica.probe_order, default=None):
            await due.probe()
        if not any(replica.is_silent or replica.has_failed for replica in self._by_id.values()):
            oldest = min((replica.heard_at for replica in self._by_id.values() if replica.matters), default=began)
            # Among very many quiet replicas, one that waits for its probe is no sign of a partition.
            self.reached_at = max(self.reached_at, min(oldest, began), began - self._longest_lag)

    def count_silent(self) -> int:
        """How many did not answer the last probe. Another thread may call it, because it loops over a copy."""
        return sum(replica.is_silent for replica in list(self._by_id.values()))

    def update(self, live: list[Replica]) -> None:
        """Takes the list of live replicas. Hanging up on the others ends streams that go to a frozen process."""
        for replica in live:
            self._get(replica.id, replica.address).capacity = replica.capacity
        for replica_id in self._by_id.keys() - {replica.id for replica in live}:
            owner = self._by_id.pop(replica_id)
            owner.gone = True
            self._jobs.spawn(owner.peer.close())

    def with_most_capacity(self) -> RemoteReplica | None:
        """Returns the replica that takes the most new games, or None if all are full."""
        return max((it for it in self._by_id.values() if it.capacity > 0), key=lambda it: it.capacity, default=None)

    def remembered_owner(self, game_id: str) -> RemoteReplica | None:
        """Returns the game's last known owner, unless that replica has gone."""
        owner = self._by_game.get(game_id)
        return None if owner is None or owner.gone else owner

    def remember(self, game_id: str, replica_id: str, address: str) -> RemoteReplica:
        """Caches a game's owner, and returns it."""
        self._by_game[game_id] = owner = self._get(replica_id, address)
        if len(self._by_game) > _REMEMBERED_OWNERS:
            self._by_game.popitem(last=False)
        return owner

    def forget(self, game_id: str) -> None:
        """Drops a game's owner from the cache."""
        self._by_game.pop(game_id, None)

    async def close(self) -> None:
        """Closes every connection."""
        for owner in self._by_id.values():
            await owner.peer.close()

    def _get(self, replica_id: str, address: str) -> RemoteReplica:
        if replica_id not in self._by_id:
            self._by_id[replica_id] = RemoteReplica(replica_id, address, self._token)
        return self._by_id[replica_id]
