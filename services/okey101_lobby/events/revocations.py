"""Revokes access tokens, and tells the other services."""

from datetime import datetime

from okey101.v1.lobby_pb2 import MyEvent
from okey101.wire.times import time_to_wire
from okey101_lobby.stores.accounts import sign_in_store
from okey101_lobby.stores.social import player_event_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Connection
from okey101_runtime.db.revocations import store_revocations
from okey101_runtime.internal.facts_pb2 import (
    REVOCATION_CAUSE_SIGNED_OUT,
    EngineFact,
    RatingFact,
    Revocation,
    RevocationCause,
)
from okey101_runtime.rpc.revocation_sync import RevocationSync

# For clocks that differ, and for a token that is being issued as it is revoked.
_MARGIN_SECONDS = 3600


class TokenRevoker:
    """Stores revocations. Call a `revoke` method with the player locked, and `announce` after the commit."""

    def __init__(self, clock: Clock, longest_token_life: int, sync: RevocationSync, outbox: Outbox) -> None:
        self._clock = clock
        self._kept_seconds = longest_token_life + _MARGIN_SECONDS
        self._sync = sync
        self._outbox = outbox

    async def revoke_sign_in(self, connection: Connection, player_id: str, sign_in_id: str) -> None:
        """Revokes the access tokens of one sign-in, and tells the player's others."""
        revocation = Revocation(player_id=player_id, sign_in_id=sign_in_id, cause=REVOCATION_CAUSE_SIGNED_OUT)
        await self._add(connection, revocation)
        ended = MyEvent(ended_sign_in_id=sign_in_id)
        await player_event_store.add(connection, [(player_id, ended)], self._clock.datetime())

    async def revoke_all(
        self, connection: Connection, player_id: str, cause: RevocationCause.ValueType, ban_end: datetime | None = None
    ) -> int:
        """Revokes every access token that the player has been given, and returns the generation of later ones."""
        generation = await sign_in_store.raise_token_generation(connection, player_id)
        revocation = Revocation(player_id=player_id, generation=generation, cause=cause)
        if ban_end:
            revocation.ban_end_time.FromDatetime(ban_end)
        await self._add(connection, revocation)
        return generation

    async def announce(self) -> None:
        """Puts committed revocations into force now. Without this, the polls do so a moment later."""
        self._outbox.wake()
        await self._sync.load()

    async def _add(self, connection: Connection, revocation: Revocation) -> None:
        revocation.expire_time.CopyFrom(time_to_wire(self._clock.now() + self._kept_seconds))
        await store_revocations(connection, revocation)
        await Outbox.add(connection, EngineFact(revocation=revocation), RatingFact(revocation=revocation))
