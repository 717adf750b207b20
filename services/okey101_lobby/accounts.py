"""Guests, registered players and their tokens."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.internal.v1.facts_pb2 import RatingFact
from okey101.runtime.database import Connection, Database
from okey101.runtime.errors import ApiError, unavailable
from okey101.runtime.host import Host
from okey101.runtime.ids import new_id
from okey101.runtime.outbox import Outbox
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby import player_store
from okey101_lobby.commands import AccountDeleted, Caller, Command, Commands
from okey101_lobby.passwords import MAX_PASSWORD_LENGTH, Passwords
from okey101_lobby.settings import LobbySettings
from okey101_lobby.studio import profile_store, sanctions
from okey101_lobby.texts import check_length, check_line, name_key, new_invitation_code
from okey101_lobby.throttles import Throttle, subscriber_of

_MAX_TYPED_LENGTH = 256


class Session(NamedTuple):
    player: Player
    access_token: str
    expires: int
    refresh_token: str


class Accounts:
    def __init__(self, host: Host, settings: LobbySettings, database: Database, commands: Commands) -> None:
        self._clock = host.clock
        self._tokens = host.guard.tokens
        self._settings = settings
        self._database = database
        self._commands = commands
        self._outbox = Outbox(host, database, ["rating"])
        self._passwords = Passwords(settings.password_threads, settings.password_queue)
        host.cleanup.callback(self._passwords.close)
        window = settings.wrong_password_seconds
        self._new_players = Throttle("new players from one address", "new", settings.new_players_per_hour, 3600)
        self._by_address = Throttle(
            "wrong passwords from one address", "address", settings.wrong_passwords_per_address, window
        )
        self._by_name = Throttle("wrong passwords for one name", "name", settings.wrong_passwords_per_account, window)

    async def sign_in_as_guest(self, name: str, address: str) -> Session:
        _require(self._settings.allow_guests, "guests")
        if name:
            self.check_name(name)
        await self._count_new_player(address)
        return await self._create(name or f"Guest {new_invitation_code()}", None)

    async def register(self, name: str, password: str, address: str) -> Session:
        _require(self._settings.allow_passwords, "passwords")
        self.check_name(name)
        self._check_password(password)
        await self._count_new_player(address)
        return await self._create(name, await self._passwords.hash(password))

    async def upgrade_guest(self, caller: Caller, name: str, password: str, address: str) -> Player:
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
            await player_store.set_credentials(command.connection, caller.player_id, new_name, password_hash)
            if table := await command.lock_own_table():
                table.version += 1  # Its watchers see the new name.
            return new_name

        return Player(id=caller.player_id, name=await self._commands.run(caller, "upgrade", upgrade))

    async def sign_in(self, name: str, password: str, address: str) -> Session:
        _require(self._settings.allow_passwords, "passwords")
        check_length("name", name, 1, _MAX_TYPED_LENGTH)
        check_length("password", password, 1, MAX_PASSWORD_LENGTH)
        counts = ((self._by_address, subscriber_of(address)), (self._by_name, name_key(name)))
        # Counted before the check and refunded after it, so that guesses sent all at once are limited too.
        async with self._database.transaction() as connection:
            for throttle, subject in counts:
                await throttle.count(connection, subject, self._clock.datetime())
        player_id, password_hash = await player_store.credentials(self._database, name)
        wrong = ApiError(reasons.ERROR_REASON_WRONG_CREDENTIALS, "no player has that name and password")
        try:
            matches = await self._passwords.matches(password, password_hash)
        except ApiError:
            await self._refund(counts)  # The server was too busy to look.
            raise
        if not matches:
            raise wrong
        await self._refund(counts)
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

    async def refresh(self, token: str) -> Session:
        check_length("refresh_token", token, 1, _MAX_TYPED_LENGTH)
        now = self._clock.datetime()
        player = await player_store.use_refresh_token(self._database, token, now, self._refresh_expiry())
        if player is None:
            raise ApiError(reasons.ERROR_REASON_TOKEN_INVALID, "the refresh token is unknown, revoked or expired")
        await sanctions.refuse_banned(self._database, player.id, now)
        return self._session(player, token)

    async def sign_out(self, token: str, everywhere: bool) -> None:
        check_length("refresh_token", token, 1, _MAX_TYPED_LENGTH)
        async with self._database.transaction() as connection:
            await player_store.revoke_refresh_token(connection, token, everywhere)

    async def delete(self, caller: Caller) -> None:
        async def erase(command: Command) -> str:
            profile = await profile_store.load(command.connection, caller.player_id)
            if profile and profile.external_id:  # The same user would be signed in again, with the ban gone.
                await sanctions.refuse_banned(command.connection, caller.player_id, command.now)
            command.give_up(await command.lock_own_table())
            await player_store.delete(command.connection, caller.player_id)
            await Outbox.add(command.connection, RatingFact(deleted_player_id=caller.player_id))
            return ""

        try:
            await self._commands.run(caller, "delete", erase)
        except AccountDeleted:
            return
        self._outbox.wake()

    async def find(self, player_ids: Sequence[str]) -> list[Player]:
        for player_id in player_ids:
            check_length("player_ids", player_id, 0, _MAX_TYPED_LENGTH)
        return await player_store.find(self._database, player_ids)

    def check_name(self, name: str) -> None:
        check_line("name", name, self._settings.min_name_length, self._settings.max_name_length)

    def _check_password(self, password: str) -> None:
        check_length("password", password, self._settings.min_password_length, MAX_PASSWORD_LENGTH)

    async def _count_new_player(self, address: str) -> None:
        async with self._database.transaction() as connection:
            await self._new_players.count(connection, subscriber_of(address), self._clock.datetime())

    async def _refund(self, counts: Sequence[tuple[Throttle, str]]) -> None:
        async with self._database.transaction() as connection:
            for throttle, subject in counts:
                await throttle.refund(connection, subject)

    async def _create(self, name: str, password_hash: str | None) -> Session:
        player = Player(id=new_id("player"), name=name, guest=password_hash is None)
        async with self._database.transaction() as connection:
            await player_store.insert(connection, player, password_hash, self._clock.datetime())
            await Outbox.add(connection, RatingFact(created_player_id=player.id))
            session = await self._open_session(connection, player)
        self._outbox.wake()
        return session

    async def _open_session(self, connection: Connection, player: Player) -> Session:
        await sanctions.refuse_banned(connection, player.id, self._clock.datetime())
        token = secrets.token_urlsafe(32)
        await player_store.add_refresh_token(connection, player.id, token, self._refresh_expiry())
        return self._session(player, token)

    def _session(self, player: Player, refresh_token: str) -> Session:
        expires = int(self._clock.now()) + self._settings.access_token_seconds
        return Session(player, self._tokens.issue(player.id, expires), expires, refresh_token)

    def _refresh_expiry(self) -> datetime:
        return self._clock.datetime() + timedelta(days=self._settings.refresh_token_days)


def _require(allowed: bool, what: str) -> None:
    if not allowed:
        raise ApiError(reasons.ERROR_REASON_SIGN_IN_DISABLED, f"this server has turned {what} off")
