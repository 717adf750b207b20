"""Checks passwords, and limits wrong guesses."""

from okey101_lobby.accounts.passwords import MAX_PASSWORD_LENGTH, PasswordHasher
from okey101_lobby.model.texts import check_length
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.request_ids import request_id_reused


class PasswordChecks:
    """Compares guesses with stored hashes. `address_hash` stands for the caller's IP address."""

    def __init__(self, settings: LobbySettings, database: Database, hasher: PasswordHasher, clock: Clock) -> None:
        self.hasher = hasher
        self._database = database
        self._clock = clock
        self._min_length = settings.min_password_length
        window = settings.wrong_password_seconds
        self._by_address = Throttle(
            "wrong passwords from one address", "address", settings.wrong_passwords_per_address, window
        )
        self._by_name = Throttle("wrong passwords for one name", "name", settings.wrong_passwords_per_account, window)
        # Separate from the limit by name, so that a stranger's guesses cannot stop a player from changing a password.
        self._by_player = Throttle("wrong passwords", "player", settings.wrong_passwords_per_account, window)

    def check_new(self, field: str, password: str) -> None:
        """Raises INVALID_FIELD if the new password is too short or too long."""
        check_length(field, password, self._min_length, MAX_PASSWORD_LENGTH)

    async def matches_for_name(self, folded_name: str, password: str, stored: str | None, address_hash: str) -> bool:
        """Checks the password of someone who is signing in by name. Raises RATE_LIMITED."""
        return await self._matches(self._by_name, folded_name, password, stored, address_hash)

    async def matches_for_player(self, player_id: str, password: str, stored: str | None, address_hash: str) -> bool:
        """Checks the password of a player who is already signed in. Raises RATE_LIMITED."""
        return await self._matches(self._by_player, player_id, password, stored, address_hash)

    async def require_stored(self, player_id: str, password: str, new_hash: str, address_hash: str) -> None:
        """Raises REQUEST_ID_REUSED if a repeated request had another password. Its digest does not cover passwords."""
        stored = await player_store.password_hash_of(self._database, player_id)
        if stored != new_hash and not await self.matches_for_player(player_id, password, stored, address_hash):
            raise request_id_reused()

    async def _matches(self, own: Throttle, subject: str, password: str, stored: str | None, address_hash: str) -> bool:
        """Only wrong passwords count toward the limits."""
        limits = ((self._by_address, address_hash), (own, subject))
        for throttle, key in limits:
            await throttle.check(self._database, key, self._clock.datetime())
        matches = await self.hasher.matches(password, stored)
        # Checked again, because guesses can be sent in parallel. Past the limit, even the right one is refused.
        async with self._database.transaction() as connection:
            for throttle, key in limits:
                await (throttle.check if matches else throttle.count)(connection, key, self._clock.datetime())
        return matches
