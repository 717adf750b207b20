"""What a player can do to their own account: change the name or the password, or delete it."""

import contextlib
from dataclasses import dataclass
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import ChangePasswordRequest, Player
from okey101.v1.studio_pb2 import PlayerRef
from okey101_lobby.accounts.deletion import Deletions
from okey101_lobby.accounts.names import check_name, rename_by_player
from okey101_lobby.accounts.password_checks import PasswordChecks
from okey101_lobby.accounts.passwords import MAX_PASSWORD_LENGTH
from okey101_lobby.accounts.sessions import Sessions
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.texts import check_length
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import player_store, profile_store, reset_code_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.revocations import AccountDeleted, signed_out
from okey101_runtime.rpc.tokens import Claims


@dataclass
class OwnAccount:
    """Changes and deletes the caller's account.

    Hashing is slow, so a password is checked before the transaction. The transaction then checks that it is unchanged.
    """

    settings: LobbySettings
    database: Database
    requests: RequestRunner
    sessions: Sessions
    passwords: PasswordChecks
    revoker: TokenRevoker
    deletions: Deletions

    def __post_init__(self) -> None:
        self._name_changes = Throttle("changes of name", "rename", self.settings.name_changes_per_day, 86_400)

    async def change_name(self, key: RequestKey, name: str) -> Player:
        """Changes the player's name. A studio's user gets their name from the studio, and is refused."""
        check_name(name, self.settings)

        async def change(transaction: Transaction) -> None:
            connection = transaction.connection
            profile = await profile_store.load(connection, key.player_id)
            if profile and profile.external_id:
                raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, "your name comes from the studio: change it there")
            if profile and profile.player.name != name:
                await self._name_changes.count(connection, key.player_id, transaction.now)
                await rename_by_player(transaction, profile, name, self.settings)
                await transaction.show_player_changed(key.player_id)

        await self.requests.run(key, change)
        return await player_store.require(self.database, key.player_id)

    async def change_password(
        self, key: RequestKey, request: ChangePasswordRequest, own_sign_in_id: str, address_hash: str
    ) -> None:
        """Stores another password, and ends the player's other sign-ins."""
        player_id, passwords = key.player_id, self.passwords
        stored = await player_store.password_hash_of(self.database, player_id)
        if stored is None:
            raise ApiError(reasons.ERROR_REASON_NO_PASSWORD, "you have no password; a guest gets one by UpgradeGuest")
        passwords.check_new("new_password", request.new_password)
        new_hash = ""
        if not await self.requests.is_accepted(key):
            await self._require_password(player_id, "old_password", request.old_password, stored, address_hash)
            new_hash = await passwords.hasher.hash(request.new_password)

        async def change(transaction: Transaction) -> None:
            if not new_hash or await player_store.password_hash_of(transaction.connection, player_id) != stored:
                raise _wrong_password()
            await player_store.set_password_hash(transaction.connection, player_id, new_hash)
            await reset_code_store.delete(transaction.connection, player_id)
            await self.sessions.end_others(transaction.connection, player_id, own_sign_in_id)

        await self.requests.run(key, change)
        await self.revoker.announce()
        await passwords.require_stored(player_id, request.new_password, new_hash, address_hash)

    async def delete(self, key: RequestKey, claims: Claims, password: str, address_hash: str) -> datetime | None:
        """Deletes the player's account. Returns when it will be erased, or None if it already is."""
        if stored := await player_store.password_hash_of(self.database, key.player_id):
            await self._require_password(key.player_id, "password", password, stored, address_hash)

        async def delete(transaction: Transaction) -> None:
            connection = transaction.connection
            await self.sessions.require_open(connection, claims)
            if await player_store.password_hash_of(connection, key.player_id) != stored:
                raise _wrong_password()
            if profile := await profile_store.load(connection, key.player_id):
                await self.deletions.delete(transaction, profile, by_player=True)

        with contextlib.suppress(AccountDeleted):  # A repeat succeeds.
            await self.requests.run(key, delete, reconcile=[PlayerRef(player_id=key.player_id)])
            await self.revoker.announce()
        profile = await profile_store.load(self.database, key.player_id)
        if profile and not profile.erase_at:  # This is a repeat, and the player has signed in again since.
            raise signed_out()
        return profile.erase_at if profile else None

    async def _require_password(
        self, player_id: str, field: str, password: str, stored: str, address_hash: str
    ) -> None:
        check_length(field, password, 1, MAX_PASSWORD_LENGTH)
        if not await self.passwords.matches_for_player(player_id, password, stored, address_hash):
            raise _wrong_password()


def _wrong_password() -> ApiError:
    return ApiError(reasons.ERROR_REASON_WRONG_CREDENTIALS, "that is not your password")
