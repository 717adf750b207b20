"""Attempts counted in PostgreSQL, so that a limit holds across replicas."""

import hashlib
import ipaddress
import math
from datetime import datetime, timedelta

from okey101.runtime.database import Connection
from okey101.runtime.errors import ApiError
from okey101.v1 import errors_pb2 as reasons

_COUNT = """
    INSERT INTO throttles AS old (key, attempts, expires_at) VALUES ($1, 1, $3)
    ON CONFLICT (key) DO UPDATE SET
        attempts = CASE WHEN old.expires_at > $2 THEN old.attempts + 1 ELSE 1 END,
        expires_at = CASE WHEN old.expires_at > $2 THEN old.expires_at ELSE $3 END
    RETURNING attempts, expires_at
"""


class Throttle:
    """At most `limit` attempts by each subject, in a window that opens with the first."""

    def __init__(self, what: str, key: str, limit: int, seconds: int) -> None:
        self._what = what
        self._key = key
        self._limit = limit
        self._seconds = seconds

    async def count(self, connection: Connection, subject: str, now: datetime) -> None:
        """A refusal rolls the transaction back, so it is not counted."""
        [row] = await connection.fetch(_COUNT, self._digest(subject), now, now + timedelta(seconds=self._seconds))
        if row["attempts"] > self._limit:
            raise ApiError(
                reasons.ERROR_REASON_RATE_LIMITED,
                f"over the limit of {self._limit} {self._what} in {self._seconds} seconds",
                limit=self._limit,
                retry_after_ms=math.ceil((row["expires_at"] - now).total_seconds() * 1000),
            )

    async def refund(self, connection: Connection, subject: str) -> None:
        query = "UPDATE throttles SET attempts = attempts - 1 WHERE key = $1 AND attempts > 0"
        await connection.execute(query, self._digest(subject))

    def _digest(self, subject: str) -> bytes:
        return hashlib.sha256(f"{self._key}:{subject}".encode()).digest()


def subscriber_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        return str(ipaddress.IPv6Network((address, 64), strict=False))
    except ValueError:
        return address
