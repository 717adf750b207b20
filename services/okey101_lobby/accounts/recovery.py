"""Gives an account back to its owner: password reset codes, and ending all sign-ins."""

import re
import textwrap
from dataclasses import dataclass
from datetime import UTC, timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.v1.accounts_pb2 import ResetPasswordRequest
from okey101.wire.times import datetime_to_wire
from okey101_lobby.accounts.password_checks import PasswordChecks
from okey101_lobby.accounts.registration import require_enabled
from okey101_lobby.accounts.sessions import MAX_TYPED_LENGTH, Session, Sessions
from okey101_lobby.model.tables import Status
from okey101_lobby.model.texts import check_length, new_code, visible
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import player_store, profile_store, reset_code_store
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import table_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.errors import ApiError

# About 78 bits, so the rate limit of an address is enough to stop guessing.
_CODE_LENGTH = 16


@dataclass
class AccountRecovery:
    """Issues and accepts reset codes, and signs players out for the studio."""

    settings: LobbySettings
    transactions: Transactions
    requests: RequestRunner
    sessions: Sessions
    passwords: PasswordChecks

    async def create_code(self, request: pb.CreateResetCodeRequest) -> pb.CreateResetCodeResponse:
        """Makes a reset code for a guest or a registered player."""
        require_enabled(self.settings.allow_passwords, "passwords")
        code, life = new_code(_CODE_LENGTH), timedelta(hours=self.settings.reset_code_hours)

        async def create(transaction: Transaction) -> int:
            connection, now = transaction.connection, transaction.now
            profile = await profile_store.lock_named(connection, request.player)
            if profile.external_id:
                raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, "a studio's user has no password: use SignInPlayer")
            player_id = profile.player.id
            act_id = await act_store.add(connection, pb.ACT_KIND_CREATE_RESET_CODE, request, now, player_id=player_id)
            await reset_code_store.replace(connection, player_id, code, act_id, now + life)
            return act_id

        act_id = await self.requests.run_with_result(int, RequestKey.of_studio(request), create)
        act = (await act_store.load(self.transactions.database, [act_id]))[act_id]
        # A repeated request cannot return the first code, which is not stored. Its own code is made equivalent.
        async with self.transactions.database.transaction() as connection:
            await profile_store.lock(connection, act.player.player_id)
            await reset_code_store.add_alternative(connection, act.player.player_id, code, act_id)
        expires_at = act.create_time.ToDatetime(UTC) + life
        return pb.CreateResetCodeResponse(
            reset_code="-".join(textwrap.wrap(code, 4)), expire_time=datetime_to_wire(expires_at)
        )

    async def reset_password(self, request: ResetPasswordRequest) -> Session:
        """Uses up a reset code: sets the password, ends all the player's sign-ins, and opens a new one."""
        require_enabled(self.settings.allow_passwords, "passwords")
        check_length("reset_code", request.reset_code, 1, MAX_TYPED_LENGTH)
        self.passwords.check_new("new_password", request.new_password)
        code = re.sub(r"\W", "", visible(request.reset_code)).upper()
        wrong = ApiError(reasons.ERROR_REASON_WRONG_CREDENTIALS, "that reset code is wrong, used or expired")
        # Checked before the password is hashed, which is slow, and again under the player's lock.
        player_id = await reset_code_store.owner(self.transactions.database, code, self.transactions.clock.datetime())
        if player_id is None:
            raise wrong
        password_hash = await self.passwords.hasher.hash(request.new_password)
        async with self.transactions.begin() as transaction:
            connection = transaction.connection
            profile = await profile_store.lock(connection, player_id)
            is_valid = await reset_code_store.owner(connection, code, transaction.now)
            if not profile or profile.external_id or not is_valid:
                raise wrong
            table = await table_store.load_seated(connection, player_id)
            # Otherwise the agent who made the code could use it to see the player's tiles.
            if table and table.status is Status.PLAYING and await reset_code_store.is_from_support(connection, code):
                message = "the account is in a running game: use the code again after that game"
                raise ApiError(reasons.ERROR_REASON_GAME_RUNNING, message)
            await reset_code_store.delete(connection, player_id)
            await player_store.set_password_hash(connection, player_id, password_hash)
            await self.sessions.end_all(connection, player_id)
            await transaction.show_player_changed(player_id)
            profile.player.guest = False
            session = await self.sessions.open(connection, profile.player, request.device_name)
            await transaction.finish()
        await self.sessions.revoker.announce()
        return session

    async def sign_out(self, request: pb.SignOutPlayerRequest) -> None:
        """Ends all of a player's sign-ins, and cancels their reset code."""

        async def sign_out(transaction: Transaction) -> None:
            connection = transaction.connection
            player_id = (await profile_store.lock_named(connection, request.player)).player.id
            await self.sessions.end_all(connection, player_id)
            await reset_code_store.delete(connection, player_id)
            await act_store.add(connection, pb.ACT_KIND_SIGN_OUT, request, transaction.now, player_id=player_id)

        await self.requests.run(RequestKey.of_studio(request), sign_out)
        await self.sessions.revoker.announce()
