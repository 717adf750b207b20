"""Guests and registered players: making them, checking their passwords, and deleting them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.accounts.passwords import MAX_PASSWORD_LENGTH, PasswordHasher
from okey101_lobby.accounts.sessions import MAX_TYPED_LENGTH, Session, Sessions
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.texts import check_length, check_shown_line, name_key, new_invitation_code
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import act_store, player_store, sanction_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.lookups import RemoteLookups
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_DELETED, RatingFact
from okey101_runtime.request_ids import request_id_reused
from okey101_runtime.rpc.calls import address_limit_key
from okey101_runtime.rpc.revocations import AccountDeleted

_MIN_RETRY_SECRET_LENGTH = 16
_RETRY_WINDOW = timedelta(minutes=10)


@dataclass
class Accounts:
    """Makes, finds and deletes accounts. `address` is the caller's IP address, by which attempts are limited."""

    settings: LobbySettings
    database: Database
    requests: IdempotentRequests
    lookups: RemoteLookups
    sessions: Sessions
    passwords: PasswordHasher
    revoker: TokenRevoker
    outbox: Outbox
    clock: Clock

    def __post_init__(self) -> None:
        settings = self.settings
        window = settings.wrong_password_seconds
        self._new_players = Throttle("new players from one address", "new", settings.new_players_per_hour, 3600)
        self._by_address = Throttle(
            "wrong passwords from one address", "address", settings.wrong_passwords_per_address, window
        )
        self._by_name = Throttle("wrong passwords for one name", "name", settings.wrong_passwords_per_account, window)

    async def sign_in_as_guest(self, name: str, retry_secret: str, address: str) -> Session:
        """Makes a guest, and signs them in. A retry with the same name and secret signs the same guest in."""
        _require(self.settings.allow_guests, "guests")
        if name:
            check_name(name, self.settings)
        if retry_secret:
            check_length("retry_secret", retry_secret, _MIN_RETRY_SECRET_LENGTH, MAX_TYPED_LENGTH)
        await self._count_new_player(address)
        try:
            return await self._create(name or f"Guest {new_invitation_code()}", None, retry_secret)
        except ApiError as error:
            if error.reason != reasons.ERROR_REASON_NAME_TAKEN or not retry_secret:
                raise
            async with self.database.transaction() as connection:
                since = self.clock.datetime() - _RETRY_WINDOW
                if guest := await player_store.lock_new_guest(connection, name, retry_secret, since):
                    return await self.sessions.open(connection, guest)
            raise

    async def register(self, name: str, password: str, address: str) -> Session:
        """Makes a player with a password, and signs them in."""
        _require(self.settings.allow_passwords, "passwords")
        check_name(name, self.settings)
        self._check_password(password)
        await self._count_new_player(address)
        return await self._create(name, await self.passwords.hash(password))

    async def upgrade_guest(self, key: RequestKey, name: str, password: str, address: str) -> Player:
        """Gives a guest a password, and perhaps a new name."""
        _require(self.settings.allow_passwords, "passwords")
        if name:
            check_name(name, self.settings)
        self._check_password(password)
        await self._count_new_player(address)  # It costs a hash, as a registration does.
        password_hash = await self.passwords.hash(password)

        async def upgrade(transaction: Transaction) -> str:
            connection = transaction.connection
            [guest] = await player_store.find(connection, [key.player_id])
            if not guest.guest:
                raise ApiError(reasons.ERROR_REASON_ALREADY_REGISTERED, "you are not a guest")
            if name and name != guest.name:  # A guest keeps a name that already looks like another's.
                await player_store.rename(connection, key.player_id, name)
            await player_store.set_password_hash(connection, key.player_id, password_hash)
            await transaction.show_player_changed(key.player_id)
            return name or guest.name

        player = Player(id=key.player_id, name=await self.requests.apply_with_result(str, key, upgrade))
        # The request's digest leaves the password out, so a repeat is compared with the one that was stored.
        stored = await player_store.password_hash_of(self.database, key.player_id)
        if stored != password_hash:
            await self._check_guess(name_key(player.name), password, stored, address, request_id_reused())
        return player

    async def sign_in(self, name: str, password: str, address: str) -> Session:
        """Signs a player in by name and password."""
        _require(self.settings.allow_passwords, "passwords")
        check_length("name", name, 1, MAX_TYPED_LENGTH)
        check_length("password", password, 1, MAX_PASSWORD_LENGTH)
        player_id, password_hash = await player_store.credentials(self.database, name)
        wrong = ApiError(reasons.ERROR_REASON_WRONG_CREDENTIALS, "no player has that name and password")
        await self._check_guess(name_key(name), password, password_hash, address, wrong)
        async with self.database.transaction() as connection:
            player = await player_store.lock(connection, player_id)
            if player is None:
                raise wrong
            return await self.sessions.open(connection, player)

    async def delete(self, key: RequestKey) -> None:
        """Erases a player and revokes their tokens. Refused while they are banned or hold a seat."""
        await self.lookups.sync_players_table(key)

        async def erase(transaction: Transaction) -> None:
            connection = transaction.connection
            # A banned user of the studio could otherwise be signed in again as a new player, without the ban.
            await sanction_store.refuse_banned(connection, key.player_id, transaction.now)
            [own] = await transaction.lock_with_players_table(key.player_id)
            if own:
                own.give_up_seat(key.player_id)
            await self.revoker.revoke_all(connection, key.player_id, REVOCATION_CAUSE_DELETED)
            await act_store.erase_reasons(connection, key.player_id)
            await player_store.delete(connection, key.player_id)
            await Outbox.add(connection, RatingFact(deleted_player_id=key.player_id))

        try:
            await self.requests.apply(key, erase)
        except AccountDeleted:
            return
        await self.revoker.announce()

    async def find(self, player_ids: Sequence[str]) -> list[Player]:
        """Returns the players with those ids, in order. Unknown ids are left out."""
        for player_id in player_ids:
            check_length("player_ids", player_id, 0, MAX_TYPED_LENGTH)
        return await player_store.find(self.database, player_ids)

    def _check_password(self, password: str) -> None:
        check_length("password", password, self.settings.min_password_length, MAX_PASSWORD_LENGTH)

    async def _count_new_player(self, address: str) -> None:
        async with self.database.transaction() as connection:
            await self._new_players.count(connection, address_limit_key(address), self.clock.datetime())

    async def _check_guess(
        self, folded_name: str, password: str, stored: str | None, address: str, wrong: Exception
    ) -> None:
        """Raises `wrong` unless the password matches. Only one that was found to be wrong counts toward the limits."""
        limits = ((self._by_address, address_limit_key(address)), (self._by_name, folded_name))
        for throttle, subject in limits:
            await throttle.check(self.database, subject, self.clock.datetime())
        matches = await self.passwords.matches(password, stored)
        # Of many guesses sent at once, those that end past the limit are refused alike, right or wrong.
        async with self.database.transaction() as connection:
            for throttle, subject in limits:
                await (throttle.check if matches else throttle.count)(connection, subject, self.clock.datetime())
        if not matches:
            raise wrong

    async def _create(self, name: str, password_hash: str | None, retry_secret: str = "") -> Session:
        player = Player(id=new_id("player"), name=name, guest=password_hash is None)
        async with self.database.transaction() as connection:
            await player_store.insert(connection, player, password_hash, retry_secret, self.clock.datetime())
            await Outbox.add(connection, RatingFact(created_player_id=player.id))
            session = await self.sessions.open(connection, player)
        self.outbox.wake()
        return session


def check_name(name: str, settings: LobbySettings) -> None:
    """Raises INVALID_FIELD unless `name` is fit to be a player's."""
    check_shown_line("name", name, settings.min_name_length, settings.max_name_length)


def _require(allowed: bool, what: str) -> None:
    if not allowed:
        raise ApiError(reasons.ERROR_REASON_SIGN_IN_DISABLED, f"this server has turned {what} off")
