"""The handlers of the calls about accounts."""

from typing import Any

from okey101.v1 import accounts_pb2 as pb
from okey101.v1.errors_pb2 import ERROR_REASON_PLAYER_BANNED
from okey101.wire.times import datetime_to_wire, time_to_wire
from okey101_lobby.accounts.addresses import Addresses
from okey101_lobby.accounts.own_account import OwnAccount
from okey101_lobby.accounts.recovery import AccountRecovery
from okey101_lobby.accounts.registration import Accounts
from okey101_lobby.accounts.sessions import Session, Sessions
from okey101_lobby.transactions.requests import RequestKey
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import check_batch
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.guard import Authenticator, Guard
from okey101_runtime.rpc.revocations import AccountDeleted

ACCOUNT_SERVICE = pb.DESCRIPTOR.services_by_name["AccountService"]
TOKENLESS_METHODS = ("SignInAsGuest", "Register", "SignIn", "ResetPassword", "RefreshToken", "SignOut")
# Those that hash a password cost the most. A refresh token has a limit of its own, and only an unknown one counts
# toward its address's: a neighbour behind the same address must not be able to let a player's token expire.
ACCOUNT_COSTS = {
    "SignInAsGuest": 1,
    "Register": 5,
    "UpgradeGuest": 5,
    "SignIn": 5,
    "ResetPassword": 5,
    "RefreshToken": 0,
    "SignOut": 0,
    "DeleteAccount": 5,
    "BatchGetPlayers": 1,
    "FindPlayers": 2,
    "ChangeName": 1,
    "ChangePassword": 10,
    "ListSignIns": 1,
    "EndSignIn": 1,
}


def account_authenticators(guard: Guard) -> dict[str, Authenticator]:
    """Returns the checks of the methods that do not take a live player's access token."""

    def authenticate_deletion(call: Call) -> None:
        """Also lets in a banned player, a repeat of an accepted call, and a call that has a refresh token instead."""
        try:
            if "authorization" in call.headers:
                guard.authenticate_player(call)
        except ApiError as error:
            if not isinstance(error, AccountDeleted) and error.reason != ERROR_REASON_PLAYER_BANNED:
                raise

    return {"DeleteAccount": authenticate_deletion, **dict.fromkeys(TOKENLESS_METHODS, guard.allow_anyone)}


class AccountHandlers:
    """Serves AccountService."""

    def __init__(
        self,
        accounts: Accounts,
        own: OwnAccount,
        recovery: AccountRecovery,
        sessions: Sessions,
        addresses: Addresses,
        max_batch: int,
    ) -> None:
        self._recovery = recovery
        self._accounts = accounts
        self._own = own
        self._sessions = sessions
        self._addresses = addresses
        self._max_batch = max_batch

    async def SignInAsGuest(self, request: pb.SignInAsGuestRequest, call: Call) -> pb.SignInAsGuestResponse:
        """Makes a guest, and returns their tokens."""
        await self._sessions.require_version(request.client_version)
        session = await self._accounts.sign_in_as_guest(
            request.name, request.retry_secret, request.device_name, self._addresses.hash_of(call)
        )
        return pb.SignInAsGuestResponse(**_access(session), refresh_token=session.refresh_token)

    async def Register(self, request: pb.RegisterRequest, call: Call) -> pb.RegisterResponse:
        """Makes a player with a password, and returns their tokens."""
        await self._sessions.require_version(request.client_version)
        session = await self._accounts.register(
            request.name, request.password, request.device_name, self._addresses.hash_of(call)
        )
        return pb.RegisterResponse(**_access(session), refresh_token=session.refresh_token)

    async def UpgradeGuest(self, request: pb.UpgradeGuestRequest, call: Call) -> pb.UpgradeGuestResponse:
        """Gives the calling guest a password."""
        key = _key_without_passwords(request, call.player_id)
        player = await self._accounts.upgrade_guest(key, request.name, request.password, self._addresses.hash_of(call))
        return pb.UpgradeGuestResponse(player=player)

    async def SignIn(self, request: pb.SignInRequest, call: Call) -> pb.SignInResponse:
        """Returns new tokens for a name and a password."""
        await self._sessions.require_version(request.client_version)
        session = await self._accounts.sign_in(
            request.name, request.password, request.device_name, self._addresses.hash_of(call)
        )
        return pb.SignInResponse(**_access(session), refresh_token=session.refresh_token)

    async def ResetPassword(self, request: pb.ResetPasswordRequest, call: Call) -> pb.ResetPasswordResponse:
        """Sets a new password with a reset code, and returns new tokens."""
        await self._sessions.require_version(request.client_version)
        session = await self._recovery.reset_password(request)
        return pb.ResetPasswordResponse(**_access(session), refresh_token=session.refresh_token)

    async def RefreshToken(self, request: pb.RefreshTokenRequest, call: Call) -> pb.RefreshTokenResponse:
        """Returns a new access token."""
        session = await self._sessions.refresh(
            request.refresh_token, request.device_name, request.client_version, call.address()
        )
        return pb.RefreshTokenResponse(**_access(session))

    async def SignOut(self, request: pb.SignOutRequest, call: Call) -> pb.SignOutResponse:
        """Ends one sign-in, or all."""
        await self._sessions.sign_out(request.refresh_token, request.everywhere, call.address())
        return pb.SignOutResponse()

    async def DeleteAccount(self, request: pb.DeleteAccountRequest, call: Call) -> pb.DeleteAccountResponse:
        """Erases or closes the caller's account."""
        if not call.claims and not request.refresh_token:
            call.bearer_token()  # raises TOKEN_MISSING
        claims = call.claims or await self._sessions.claims_of(request.refresh_token, call.address())
        key = _key_without_passwords(request, claims.player_id)
        erase_at = await self._own.delete(key, claims, request.password, self._addresses.hash_of(call))
        return pb.DeleteAccountResponse(erase_time=datetime_to_wire(erase_at))

    async def BatchGetPlayers(self, request: pb.BatchGetPlayersRequest, call: Call) -> pb.BatchGetPlayersResponse:
        """Returns the players with those ids."""
        check_batch("player_ids", request.player_ids, self._max_batch)
        return pb.BatchGetPlayersResponse(players=await self._accounts.find(list(request.player_ids)))

    async def FindPlayers(self, request: pb.FindPlayersRequest, call: Call) -> pb.FindPlayersResponse:
        """Returns the players with a name."""
        return pb.FindPlayersResponse(players=await self._accounts.find_by_name(request.name))

    async def ChangeName(self, request: pb.ChangeNameRequest, call: Call) -> pb.ChangeNameResponse:
        """Renames the caller."""
        key = RequestKey.of_player(call.player_id, request)
        return pb.ChangeNameResponse(player=await self._own.change_name(key, request.name))

    async def ChangePassword(self, request: pb.ChangePasswordRequest, call: Call) -> pb.ChangePasswordResponse:
        """Gives the caller another password."""
        key = _key_without_passwords(request, call.player_id)
        await self._own.change_password(key, request, _sign_in_id(call), self._addresses.hash_of(call))
        return pb.ChangePasswordResponse()

    async def ListSignIns(self, request: pb.ListSignInsRequest, call: Call) -> pb.ListSignInsResponse:
        """Returns the caller's sign-ins."""
        return pb.ListSignInsResponse(sign_ins=await self._sessions.of_player(call.player_id, _sign_in_id(call)))

    async def EndSignIn(self, request: pb.EndSignInRequest, call: Call) -> pb.EndSignInResponse:
        """Ends one of the caller's sign-ins."""
        await self._sessions.end(RequestKey.of_player(call.player_id, request), request.sign_in_id)
        return pb.EndSignInResponse()


def _key_without_passwords(
    request: pb.UpgradeGuestRequest | pb.ChangePasswordRequest | pb.DeleteAccountRequest, player_id: str
) -> RequestKey:
    """A key's digest is stored, and is a fast hash, so it must not cover a password."""
    others = {field.name: value for field, value in request.ListFields() if not field.name.endswith("password")}
    return RequestKey.of_player(player_id, type(request)(**others))


def _sign_in_id(call: Call) -> str:
    return call.claims.sign_in_id if call.claims else ""


def _access(session: Session) -> dict[str, Any]:
    return {
        "player": session.player,
        "access_token": session.access_token,
        "expire_time": time_to_wire(session.expires),
        "lifetime_seconds": session.lifetime_seconds,
    }
