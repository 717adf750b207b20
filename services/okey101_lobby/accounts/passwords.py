"""Hashes passwords with Argon2 on a thread pool, so that the event loop stays free and memory use is bounded."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import argon2

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.errors import ApiError

Result = TypeVar("Result")
MAX_PASSWORD_LENGTH = 128


class PasswordHasher:
    """Hashes on a few threads. When its queue is full, it raises RATE_LIMITED."""

    def __init__(self, threads: int, queue: int) -> None:
        self._hasher = argon2.PasswordHasher()
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="argon2")
        self._limit = threads + queue
        self._admitted = 0

    def close(self) -> None:
        """Stops the threads."""
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def hash(self, password: str) -> str:
        """Returns the hash to store."""
        return await self._run(lambda: self._hasher.hash(_normalised(password)))

    async def matches(self, password: str, stored: str | None) -> bool:
        """Whether the password matches the stored hash. Returns False if there is no hash."""
        return await self._run(lambda: self._matches(_normalised(password), stored))

    def _matches(self, password: str, stored: str | None) -> bool:
        if stored is None:
            self._hasher.hash(password)  # So that timing does not show whether the name exists.
            return False
        try:
            return self._hasher.verify(stored, password)
        except argon2.exceptions.VerifyMismatchError:
            return False

    async def _run(self, work: Callable[[], Result]) -> Result:
        if self._admitted >= self._limit:
            message = f"this replica is checking {self._limit} passwords, which is its limit"
            raise ApiError(reasons.ERROR_REASON_RATE_LIMITED, message, limit=self._limit, retry_after_ms=1000)
        self._admitted += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._admitted -= 1


def _normalised(password: str) -> str:
    # Keyboards differ in how they encode a letter such as ş.
    return unicodedata.normalize("NFKC", password)
