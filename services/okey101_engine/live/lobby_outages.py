"""Follows whether the lobby is up. Only it renews tokens and signs players in, so its outage must cost them nothing."""

import math
from datetime import UTC, datetime
from typing import Any

from grpc_health.v1 import health_pb2, health_pb2_grpc

from okey101_engine.model.turns import MIN_SECONDS_AFTER_OUTAGE
from okey101_engine.storage import lobby_uptime
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.telemetry.logs import log

PROBE_SECONDS = 1.0
_PROBE_TIMEOUT_SECONDS = 2.0
_SAVE_SECONDS = 10.0
# A token that expired this long before the lobby was last seen may have been on its way to be renewed.
_MARGIN_SECONDS = 60.0


class LobbyOutages:
    """Probes the lobby's health, and says what players are excused from while it is down."""

    def __init__(
        self, lobby: Peer, database: Database, clock: Clock, grace_seconds: float, away_limit_seconds: float
    ) -> None:
        self._clock = clock
        self._database = database
        self._lobby = lobby
        self._health: Any = health_pb2_grpc.HealthStub(self._lobby.channel)  # Its type stubs lack its methods.
        self._grace_seconds = grace_seconds
        self._away_limit_seconds = away_limit_seconds
        self._is_down = False  # It stays false until some replica has seen the lobby up.
        # False if no engine was running when the lobby went down: it may have revoked tokens that we never heard of.
        self._has_all_revocations = False
        self._saved_as_down = self._is_stopping = False
        self._up_at = self._saved_at = self._postponed_until = -math.inf

    async def load(self) -> None:
        """Reads when the lobby was last up, so that a replica which starts during an outage knows when it began."""
        seen_at, seen_going_down = await lobby_uptime.load(self._database)
        if seen_at:
            self._up_at = self._saved_at = seen_at.timestamp()
            self._has_all_revocations = self._saved_as_down = seen_going_down

    async def probe_and_save(self) -> None:
        """Probes the lobby once, and stores what has changed."""
        await self._probe()
        has_changed = self._up_at >= self._saved_at + _SAVE_SECONDS or self._is_down != self._saved_as_down
        if self._has_all_revocations and has_changed:
            seen_at, is_down = datetime.fromtimestamp(self._up_at, UTC), self._is_down
            await lobby_uptime.save(self._database, seen_at, is_down)
            self._saved_at, self._saved_as_down = seen_at.timestamp(), is_down

    async def stop(self) -> None:
        """Takes no further failure for an outage, because a lobby in this process stops with it."""
        self._is_stopping = True

    async def accepts_expired_token(self, expired: float) -> bool:
        """Whether a token that expired then is still accepted, because its player cannot have renewed it."""
        if not self._has_all_revocations or self._clock.now() >= expired + self._grace_seconds:
            return False
        if not self._is_down and expired > self._up_at:
            await self._probe()
        return self._is_down and expired > self._up_at - _MARGIN_SECONDS

    def forfeits_postponed_until(self) -> float:
        """Returns the time before which nobody becomes a leaver.

        It follows an outage by its length, within limits.
        """
        return self._postponement_after(self._clock.now()) if self._is_down else self._postponed_until

    def _postponement_after(self, outage_end: float) -> float:
        return outage_end + max(MIN_SECONDS_AFTER_OUTAGE, min(outage_end - self._up_at, self._away_limit_seconds))

    async def _probe(self) -> None:
        asked = self._clock.now()
        try:
            request = health_pb2.HealthCheckRequest()
            answer = await self._lobby.call(self._health.Check, request, timeout=_PROBE_TIMEOUT_SECONDS)
            is_up = answer.status == health_pb2.HealthCheckResponse.SERVING
        except ApiError:
            is_up = False
        if is_up:
            if self._is_down:
                self._postponed_until = max(self._postponed_until, self._postponement_after(self._clock.now()))
                log.info("the lobby is back")
            self._is_down, self._up_at = False, max(self._up_at, asked)
            self._has_all_revocations = True
        elif not self._is_down and self._up_at > -math.inf and not self._is_stopping:
            self._is_down = True
            log.warning("the lobby is down", accepts_expired_tokens=self._has_all_revocations)
