"""Attempts counted in PostgreSQL, so that a limit holds across replicas."""

import hashlib
import math
from datetime import datetime, timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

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
        """Counts an attempt. Past the limit it raises RATE_LIMITED, which rolls the count back."""
        [row] = await connection.fetch(_COUNT, self._digest(subject), now, now + timedelta(seconds=self._seconds))
        if row["attempts"] > self._limit:
            raise self._refusal(row["expires_at"] - now)

    async def check(self, executor: Executor, subject: str, now: datetime) -> None:
        """Refuses a subject that has no attempt left, and counts nothing."""
        query = "SELECT expires_at FROM throttles WHERE key = $1 AND attempts >= $2 AND expires_at > $3"
        if expires_at := await executor.fetchval(query, self._digest(subject), self._limit, now):
            raise self._refusal(expires_at - now)

    def _refusal(self, wait: timedelta) -> ApiError:
        return ApiError(
            reasons.ERROR_REASON_RATE_LIMITED,
            f"over the limit of {self._limit} {self._what} in {self._seconds} seconds",
            limit=self._limit,
            retry_after_ms=math.ceil(wait.total_seconds() * 1000),
        )

    def _digest(self, subject: str) -> bytes:
        return hashlib.sha256(f"{self._key}:{subject}".encode()).digest()
