"""Guests, registered players and their tokens."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.accounts.passwords import MAX_PASSWORD_LENGTH, Passwords
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.texts import check_length, check_shown_line, name_key, new_invitation_code
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import player_store, sanction_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.requests import Command, Commands, RequestKey
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.host import Host
from okey101_runtime.ids import new_id
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_DELETED, REVOCATION_CAUSE_SIGNED_OUT, RatingFact
from okey101_runtime.request_ids import request_id_reused
from okey101_runtime.rpc.calls import address_limit_key
from okey101_runtime.rpc.revocations import AccountDeleted

_MAX_TYPED_LENGTH = 256
_MIN_RETRY_SECRET_LENGTH = 16
_RETRY_WINDOW = timedelta(minutes=10)
# A refresh token that is not known counts as this many requests from its address.
_UNKNOWN_TOKEN_COST = 10


class Session(NamedTuple):
    player: Player
    access_token: str
    expires: int
    refresh_token: str


class Accounts:
    def __init__(
        self,
        host: Host,
        settings: LobbySettings,
        database: Database,
        commands: Commands,
        outbox: Outbox,
        revoker: TokenRevoker,
    ) -> None:
        self._clock = host.clock
        self._guard = host.guard
        self._settings = settings
        self._database = database
        self._commands = commands
        self._outbox = outbox
        self._revoker = revoker
        self._passwords = Passwords(settings.password_threads, settings.password_queue)
        host.cleanup.callback(self._passwords.close)
        window = settings.wrong_password_seconds
        self._new_players = Throttle("new players from one address", "new", settings.new_players_per_hour, 3600)
        self._by_address = Throttle(
            "wrong passwords from one address", "address", settings.wrong_passwords_per_address, window
        )
        self._by_name = Throttle("wrong passwords for one name", "name", settings.wrong_passwords_per_account, window)

    async def sign_in_as_guest(self, name: str, retry_secret: str, address: str) -> Session:
        _require(self._settings.allow_guests, "guests")
        if name:
            self.check_name(name)
        if retry_secret:
            check_length("retry_secret", retry_secret, _MIN_RETRY_SECRET_LENGTH, _MAX_TYPED_LENGTH)
        await self._count_new_player(address)
        try:
            return await self._create(name or f"Guest {new_invitation_code()}", None, retry_secret)
        except ApiError as error:
            if error.reason != reasons.ERROR_REASON_NAME_TAKEN or not retry_secret:
                raise
            async with self._database.transaction() as connection:
                since = self._clock.datetime() - _RETRY_WINDOW
                if guest := await player_store.lock_new_guest(connection, name, retry_secret, since):
                    return await self._open_session(connection, guest)
            raise

    async def register(self, name: str, password: str, address: str) -> Session:
        _require(self._settings.allow_passwords, "passwords")
        self.check_name(name)
        self._check_password(password)
        await self._count_new_player(address)
        return await self._create(name, await self._passwords.hash(password))

    async def upgrade_guest(self, key: RequestKey, name: str, password: str, address: str) -> Player:
        _require(self._settings.allow_passwords, "passwords")
        if name:
            self.check_name(name)
        self._check_password(password)
        await self._count_new_player(address)  # It costs a hash, as a registration does.
        password_hash = await self._passwords.hash(password)

        async def upgrade(command: Command) -> str:
            if not command.player.guest:
                raise ApiError(reasons.ERROR_REASON_ALREADY_REGISTERED, "you are not a guest")
            new_name = name or command.player.name
            if new_name != command.player.name:  # A guest keeps a name that already looks like another's.
                await player_store.rename(command.connection, key.player_id, new_name)
            await player_store.set_password_hash(command.connection, key.player_id, password_hash)
            if table := await command.lock_own_table():
                table.version += 1  # Its watchers see the new name.
            return new_name

        player = Player(id=key.player_id, name=await self._commands.run(key, "upgrade", upgrade))
        # The request's digest leaves the password out, so a repeat is compared with the one that was stored.
        stored = await player_store.password_hash_of(self._database, key.player_id)
        if stored != password_hash:
            await self._check_guess(name_key(player.name), password, stored, address, request_id_reused())
        return player

    async def sign_in(self, name: str, password: str, address: str) -> Session:
        _require(self._settings.allow_passwords, "passwords")
        check_length("name", name, 1, _MAX_TYPED_LENGTH)
        check_length("password", password, 1, MAX_PASSWORD_LENGTH)
        player_id, password_hash = await player_store.credentials(self._database, name)
        wrong = ApiError(reasons.ERROR_REASON_WRONG_CREDENTIALS, "no player has that name and password")
        await self._check_guess(name_key(name), password, password_hash, address, wrong)
        async with self._database.transaction() as connection:
            player = await player_store.lock(connection, player_id)
            if player is None:
                raise wrong
            return await self._open_session(connection, player)

    async def sign_in_as(self, player_id: str) -> Session:
        """For the studio, which vouches for its users."""
        async with self._database.transaction() as connection:
            player = await player_store.lock(connection, player_id)
            if player is None:
                raise unavailable("the player was deleted just now: try again")
            return await self._open_session(connection, player)

    async def refresh(self, token: str, address: str) -> Session:
        self._admit_refresh_token(token, "refresh")
        now = self._clock.datetime()
        found = await player_store.use_refresh_token(self._database, token, now, self._refresh_expiry())
        if found is None:
            self._guard.address_limit.spend(address_limit_key(address), _UNKNOWN_TOKEN_COST)
            raise ApiError(reasons.ERROR_REASON_TOKEN_INVALID, "the refresh token is unknown, revoked or expired")
        player, generation = found
        await sanction_store.refuse_banned(self._database, player.id, now)
        return self._session(player, token, generation)

    async def sign_out(self, token: str, everywhere: bool, address: str) -> None:
        self._admit_refresh_token(token, "sign out")
        async with self._database.transaction() as connection:
            player_id = await player_store.revoke_refresh_token(connection, token, everywhere)
            if player_id is None:
                self._guard.address_limit.spend(address_limit_key(address), _UNKNOWN_TOKEN_COST)
                return
            if everywhere:
                await self._revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_SIGNED_OUT)
            else:
                await self._revoker.revoke_sign_in(connection, player_id, player_store.sign_in_id(token))
        await self._revoker.announce()

    async def delete(self, key: RequestKey) -> None:
        async def erase(command: Command) -> str:
            # A studio's user would be signed in again, with the ban gone.
            await sanction_store.refuse_banned(command.connection, key.player_id, command.now)
            command.give_up(await command.lock_own_table())
            await self._revoker.revoke_all(command.connection, key.player_id, REVOCATION_CAUSE_DELETED)
            await player_store.delete(command.connection, key.player_id)
            await Outbox.add(command.connection, RatingFact(deleted_player_id=key.player_id))
            return ""

        try:
            await self._commands.run(key, "delete", erase)
        except AccountDeleted:
            return
        await self._revoker.announce()

    async def find(self, player_ids: Sequence[str]) -> list[Player]:
        for player_id in player_ids:
            check_length("player_ids", player_id, 0, _MAX_TYPED_LENGTH)
        return await player_store.find(self._database, player_ids)

    def check_name(self, name: str) -> None:
        check_shown_line("name", name, self._settings.min_name_length, self._settings.max_name_length)

    def _check_password(self, password: str) -> None:
        check_length("password", password, self._settings.min_password_length, MAX_PASSWORD_LENGTH)

    async def _count_new_player(self, address: str) -> None:
        async with self._database.transaction() as connection:
            await self._new_players.count(connection, address_limit_key(address), self._clock.datetime())

    async def _check_guess(self, key: str, password: str, stored: str | None, address: str, wrong: Exception) -> None:
        """Raises `wrong` unless the password matches. Only one that was found to be wrong counts toward the limits."""
        limits = ((self._by_address, address_limit_key(address)), (self._by_name, key))
        for throttle, subject in limits:
            await throttle.check(self._database, subject, self._clock.datetime())
        matches = await self._passwords.matches(password, stored)
        # Of many guesses sent at once, those that end past the limit are refused alike, right or wrong.
        async with self._database.transaction() as connection:
            for throttle, subject in limits:
                await (throttle.check if matches else throttle.count)(connection, subject, self._clock.datetime())
        if not matches:
            raise wrong

    def _admit_refresh_token(self, token: str, use: str) -> None:
        """Each use has a rate limit of its own, so that a device that keeps refreshing can still be signed out."""
        check_length("refresh_token", token, 1, _MAX_TYPED_LENGTH)
        self._guard.rate_limit.spend(f"{use}/{player_store.sign_in_id(token)}")

    async def _create(self, name: str, password_hash: str | None, retry_secret: str = "") -> Session:
        player = Player(id=new_id("player"), name=name, guest=password_hash is None)
        async with self._database.transaction() as connection:
            await player_store.insert(connection, player, password_hash, retry_secret, self._clock.datetime())
            await Outbox.add(connection, RatingFact(created_player_id=player.id))
            session = await self._open_session(connection, player)
        self._outbox.wake()
        return session

    async def _open_session(self, connection: Connection, player: Player) -> Session:
        await sanction_store.refuse_banned(connection, player.id, self._clock.datetime())
        token = secrets.token_urlsafe(32)
        for dropped in await player_store.add_refresh_token(connection, player.id, token, self._refresh_expiry()):
            await self._revoker.revoke_sign_in(connection, player.id, dropped)
        return self._session(player, token, await player_store.token_generation(connection, player.id))

    def _session(self, player: Player, refresh_token: str, generation: int) -> Session:
        expires = int(self._clock.now()) + self._settings.access_token_seconds
        access_token = self._guard.tokens.issue(player.id, expires, player_store.sign_in_id(refresh_token), generation)
        return Session(player, access_token, expires, refresh_token)

    def _refresh_expiry(self) -> datetime:
        return self._clock.datetime() + timedelta(days=self._settings.refresh_token_days)


def _require(allowed: bool, what: str) -> None:
    if not allowed:
        raise ApiError(reasons.ERROR_REASON_SIGN_IN_DISABLED, f"this server has turned {what} off")
