"""Signing in and out: refresh tokens, and the access tokens that they give."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.texts import check_length
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import player_store, sanction_store, sign_in_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_SIGNED_OUT
from okey101_runtime.rpc.calls import address_limit_key
from okey101_runtime.rpc.guard import Guard

MAX_TYPED_LENGTH = 256
# A refresh token that is not known counts as this many requests from its address.
_UNKNOWN_TOKEN_COST = 10


class Session(NamedTuple):
    """A sign-in's tokens. `expires` is the access token's Unix time."""

    player: Player
    access_token: str
    expires: int
    refresh_token: str


@dataclass
class Sessions:
    """Opens, renews and ends sign-ins."""

    settings: LobbySettings
    database: Database
    guard: Guard
    revoker: TokenRevoker
    clock: Clock

    async def open(self, connection: Connection, player: Player) -> Session:
        """Signs a locked player in, unless they are banned. Their least used sign-in ends if they have too many."""
        await sanction_store.refuse_banned(connection, player.id, self.clock.datetime())
        token = secrets.token_urlsafe(32)
        for dropped in await sign_in_store.add_refresh_token(connection, player.id, token, self._refresh_expiry()):
            await self.revoker.revoke_sign_in(connection, player.id, dropped)
        return self._session(player, token, await sign_in_store.token_generation(connection, player.id))

    async def sign_in_as(self, player_id: str) -> Session:
        """Signs a player in without credentials, for the studio, which vouches for its users."""
        async with self.database.transaction() as connection:
            player = await player_store.lock(connection, player_id)
            if player is None:
                raise unavailable("the player was deleted just now: try again")
            return await self.open(connection, player)

    async def refresh(self, token: str, address: str) -> Session:
        """Returns a new access token for a refresh token, and extends the refresh token's life."""
        self._limit_rate(token, "refresh")
        now = self.clock.datetime()
        found = await sign_in_store.use_refresh_token(self.database, token, now, self._refresh_expiry())
        if found is None:
            self.guard.address_limit.take_or_raise(address_limit_key(address), _UNKNOWN_TOKEN_COST)
            raise ApiError(reasons.ERROR_REASON_TOKEN_INVALID, "the refresh token is unknown, revoked or expired")
        player, generation = found
        await sanction_store.refuse_banned(self.database, player.id, now)
        return self._session(player, token, generation)

    async def sign_out(self, token: str, everywhere: bool, address: str) -> None:
        """Ends that sign-in, or all of its player's."""
        self._limit_rate(token, "sign out")
        async with self.database.transaction() as connection:
            player_id = await sign_in_store.revoke_refresh_token(connection, token, everywhere)
            if player_id is None:
                self.guard.address_limit.take_or_raise(address_limit_key(address), _UNKNOWN_TOKEN_COST)
                return
            if everywhere:
                await self.revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_SIGNED_OUT)
            else:
                await self.revoker.revoke_sign_in(connection, player_id, sign_in_store.sign_in_id(token))
        await self.revoker.announce()

    def _limit_rate(self, token: str, use: str) -> None:
        """Each use has a rate limit of its own, so that a device that keeps refreshing can still be signed out."""
        check_length("refresh_token", token, 1, MAX_TYPED_LENGTH)
        self.guard.rate_limit.take_or_raise(f"{use}/{sign_in_store.sign_in_id(token)}")

    def _session(self, player: Player, refresh_token: str, generation: int) -> Session:
        expires = int(self.clock.now()) + self.settings.access_token_seconds
        access_token = self.guard.tokens.issue(player.id, expires, sign_in_store.sign_in_id(refresh_token), generation)
        return Session(player, access_token, expires, refresh_token)

    def _refresh_expiry(self) -> datetime:
        return self.clock.datetime() + timedelta(days=self.settings.refresh_token_days)
