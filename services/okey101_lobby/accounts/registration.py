"""Creates guests and registered players, signs them in, and finds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.accounts.names import check_name, rename_by_player
from okey101_lobby.accounts.password_checks import PasswordChecks
from okey101_lobby.accounts.passwords import MAX_PASSWORD_LENGTH
from okey101_lobby.accounts.sessions import MAX_TYPED_LENGTH, Session, Sessions
from okey101_lobby.model.texts import check_length, check_line, name_key, new_code
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import player_store, profile_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id
from okey101_runtime.internal.facts_pb2 import RatingFact

_MIN_RETRY_SECRET_LENGTH = 16
RETRY_WINDOW = timedelta(minutes=10)


@dataclass
class Accounts:
    """Creates and finds accounts. `address_hash` stands for the caller's IP address, which the rate limits use."""

    settings: LobbySettings
    database: Database
    requests: RequestRunner
    sessions: Sessions
    passwords: PasswordChecks
    outbox: Outbox
    clock: Clock

    def __post_init__(self) -> None:
        self._new_players = Throttle("new players from one address", "new", self.settings.new_players_per_hour, 3600)

    async def sign_in_as_guest(self, name: str, retry_secret: str, device_name: str, address_hash: str) -> Session:
        """Creates a guest, and signs them in. A retry with the same secret and name signs the same guest in."""
        require_enabled(self.settings.allow_guests, "guests")
        if name:
            check_name(name, self.settings)
        if retry_secret:
            check_length("retry_secret", retry_secret, _MIN_RETRY_SECRET_LENGTH, MAX_TYPED_LENGTH)
        await self._count_new_player(address_hash)
        return await self._create(name, None, device_name, retry_secret)

    async def register(self, name: str, password: str, device_name: str, address_hash: str) -> Session:
        """Makes a player with a password, and signs them in."""
        require_enabled(self.settings.allow_passwords, "passwords")
        check_name(name, self.settings)
        self.passwords.check_new("password", password)
        await self._count_new_player(address_hash)
        return await self._create(name, await self.passwords.hasher.hash(password), device_name)

    async def upgrade_guest(self, key: RequestKey, name: str, password: str, address_hash: str) -> Player:
        """Gives a guest a password, and perhaps a new name."""
        require_enabled(self.settings.allow_passwords, "passwords")
        if name:
            check_name(name, self.settings)
        self.passwords.check_new("password", password)
        await self._count_new_player(address_hash)  # It hashes a password, so it has a registration's limit.
        password_hash = await self.passwords.hasher.hash(password)

        async def upgrade(transaction: Transaction) -> str:
            connection = transaction.connection
            profile = await profile_store.require(connection, key.player_id)
            guest = profile.player
            if not guest.guest:
                raise ApiError(reasons.ERROR_REASON_ALREADY_REGISTERED, "you are not a guest")
            if name and name != guest.name:  # A guest may keep their name even if it looks like another player's.
                await rename_by_player(transaction, profile, name, self.settings)
            await player_store.set_password_hash(connection, key.player_id, password_hash)
            await transaction.show_player_changed(key.player_id)
            return name or guest.name

        await self.requests.run_with_result(str, key, upgrade)
        await self.passwords.require_stored(key.player_id, password, password_hash, address_hash)
        return await player_store.require(self.database, key.player_id)

    async def sign_in(self, name: str, password: str, device_name: str, address_hash: str) -> Session:
        """Signs a player in by name and password."""
        require_enabled(self.settings.allow_passwords, "passwords")
        check_length("name", name, 1, MAX_TYPED_LENGTH)
        check_length("password", password, 1, MAX_PASSWORD_LENGTH)
        player_id, password_hash = await player_store.credentials(self.database, name)
        wrong = ApiError(reasons.ERROR_REASON_WRONG_CREDENTIALS, "no player has that name and password")
        if not await self.passwords.matches_for_name(name_key(name), password, password_hash, address_hash):
            raise wrong
        async with self.database.transaction() as connection:
            profile = await profile_store.lock(connection, player_id)
            # The password may have been changed while it was being checked.
            if profile is None or await player_store.password_hash_of(connection, player_id) != password_hash:
                raise wrong
            return await self.sessions.open(connection, profile.player, device_name)

    async def find(self, player_ids: Sequence[str]) -> list[Player]:
        """Returns the players with those ids, in order. Unknown ids are left out."""
        for player_id in player_ids:
            check_length("player_ids", player_id, 0, MAX_TYPED_LENGTH)
        return await player_store.find(self.database, player_ids)

    async def find_by_name(self, name: str) -> list[Player]:
        """Returns the players who have that name, in any case."""
        check_line("name", name, 1, MAX_TYPED_LENGTH)
        return await player_store.find_by_name(self.database, name)

    async def _count_new_player(self, address_hash: str) -> None:
        async with self.database.transaction() as connection:
            await self._new_players.count(connection, address_hash, self.clock.datetime())

    async def _create(self, name: str, password_hash: str | None, device_name: str, retry_secret: str = "") -> Session:
        now = self.clock.datetime()
        async with self.database.transaction() as connection:
            player = None
            if retry_secret:
                player = await player_store.lock_new_guest(connection, name, retry_secret, now - RETRY_WINDOW)
            if player is None:
                player = Player(id=new_id("player"), name=name or f"Guest {new_code()}", guest=password_hash is None)
                await player_store.insert(connection, player, password_hash, retry_secret, now)
                await Outbox.add(connection, RatingFact(created_player_id=player.id))
            session = await self.sessions.open(connection, player, device_name)
        self.outbox.wake()
        return session


def require_enabled(enabled: bool, what: str) -> None:
    """Raises SIGN_IN_DISABLED if the operator has turned this way of signing in off."""
    if not enabled:
        raise ApiError(reasons.ERROR_REASON_SIGN_IN_DISABLED, f"this server has turned {what} off")
