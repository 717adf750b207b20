"""Players' access tokens, and the bearer secrets of services."""

import hmac
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import jwt

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.errors import ApiError

_ALGORITHM = "HS256"
_AUDIENCE = "okey101"


class Claims(NamedTuple):
    """What an access token says."""

    player_id: str
    expires: float
    sign_in_id: str
    generation: int  # raised each time that all of the player's tokens are revoked


class AccessTokens:
    """Signs with the first key and verifies with any, so that keys rotate without signing anyone out."""

    def __init__(self, keys: dict[str, str]) -> None:
        self._keys = keys
        # A player sends the same token with every move, and checking its signature costs more than judging the move.
        self.read = lru_cache(maxsize=32_768)(self._decode)

    def issue(self, player_id: str, expires: float, sign_in_id: str = "", generation: int = 0) -> str:
        """Returns a signed access token that expires at that Unix time."""
        name, secret = next(iter(self._keys.items()))
        claims = {"sub": player_id, "aud": _AUDIENCE, "exp": int(expires), "sid": sign_in_id, "gen": generation}
        return jwt.encode(claims, secret, _ALGORITHM, headers={"kid": name})

    def _decode(self, token: str) -> Claims:
        """Checks the signature alone: the token may have expired, or been revoked."""
        try:
            secret = self._keys[jwt.get_unverified_header(token)["kid"]]
            claims = jwt.decode(
                token, secret, [_ALGORITHM], {"verify_exp": False, "require": ["exp", "sub"]}, audience=_AUDIENCE
            )
        except (jwt.InvalidTokenError, KeyError):
            raise token_invalid() from None
        return Claims(claims["sub"], claims["exp"], claims.get("sid", ""), claims.get("gen", 0))


def check_secret(token: str, accepted: Sequence[str]) -> None:
    """Raises TOKEN_INVALID unless the token is one of the accepted secrets."""
    if not any(hmac.compare_digest(token.encode(), secret.encode()) for secret in accepted):
        raise token_invalid()


def token_invalid() -> ApiError:
    """Returns the error for a token that no refresh of it would mend."""
    return ApiError(reasons.ERROR_REASON_TOKEN_INVALID, "the bearer token is not valid for this call")


def token_expired() -> ApiError:
    """Returns the error for an access token that must be refreshed."""
    return ApiError(reasons.ERROR_REASON_TOKEN_EXPIRED, "the access token has expired: refresh it")
