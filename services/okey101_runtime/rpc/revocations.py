"""Access tokens that are refused before they expire. They are checked in memory, so a move reads no database."""

from datetime import UTC

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError, sanction_error
from okey101_runtime.internal import facts_pb2
from okey101_runtime.internal.facts_pb2 import Revocation
from okey101_runtime.rpc.tokens import Claims, token_expired


class Revocations:
    """The revocations that are in force on this replica."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._of_players: dict[str, Revocation] = {}  # each player's latest that covers all their sign-ins
        self._of_sign_ins: dict[tuple[str, str], Revocation] = {}

    def add(self, revocation: Revocation) -> None:
        """Puts a revocation into force."""
        player_id = revocation.player_id
        if revocation.sign_in_id:
            # A token that names no sign-in may be this one's.
            self._of_sign_ins[player_id, revocation.sign_in_id] = self._of_sign_ins[player_id, ""] = revocation
        elif player_id not in self._of_players or self._of_players[player_id].generation < revocation.generation:
            self._of_players[player_id] = revocation

    def refusal(self, claims: Claims) -> ApiError | None:
        """Returns the error for a revoked token, or None.

        It is TOKEN_EXPIRED wherever a refresh may give one that works.
        """
        revocation = self._of_players.get(claims.player_id)
        if revocation is not None and claims.generation < revocation.generation:
            return self._refusal_for(revocation)
        if (claims.player_id, claims.sign_in_id) in self._of_sign_ins:
            return signed_out() if claims.sign_in_id else token_expired()
        return None

    def forget_expired(self) -> None:
        """Drops the revocations whose tokens have all expired."""
        now = self._clock.now()
        self._of_players = {key: it for key, it in self._of_players.items() if it.expire_time.seconds >= now}
        self._of_sign_ins = {key: it for key, it in self._of_sign_ins.items() if it.expire_time.seconds >= now}

    def _refusal_for(self, revocation: Revocation) -> ApiError:
        match revocation.cause:
            case facts_pb2.REVOCATION_CAUSE_BANNED:
                end = revocation.ban_end_time.ToDatetime(UTC) if revocation.HasField("ban_end_time") else None
                if end is None or end > self._clock.datetime():
                    return sanction_error(reasons.ERROR_REASON_PLAYER_BANNED, "banned", end)
                return token_expired()
            case facts_pb2.REVOCATION_CAUSE_UNBANNED:
                return token_expired()
            case facts_pb2.REVOCATION_CAUSE_DELETED:
                return AccountDeleted()
        return signed_out()


class AccountDeleted(ApiError):
    """The token's account has been closed or erased."""

    def __init__(self) -> None:
        super().__init__(reasons.ERROR_REASON_TOKEN_INVALID, "the token's account does not exist")


def signed_out() -> ApiError:
    """Returns the error for a token whose sign-in has ended."""
    return ApiError(reasons.ERROR_REASON_TOKEN_INVALID, "the token's sign-in has ended")
