"""Turns callers' network addresses into keyed hashes, which is the only form in which the lobby stores them."""

import hmac

from okey101_lobby.stores.accounts import address_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.rpc.calls import Call, address_limit_key

_HASH_BYTES = 16


class Addresses:
    """Anyone with the key could try all IPv4 addresses, so the key is a secret that the database does not hold."""

    def __init__(self, database: Database, clock: Clock, secret: str) -> None:
        self._database = database
        self._clock = clock
        self._key = hmac.digest(secret.encode(), b"okey101 addresses", "sha256")

    def hash_of(self, call: Call) -> str:
        """Returns the hash of the caller's address, in hexadecimal."""
        return hmac.digest(self._key, address_limit_key(call.address()).encode(), "sha256")[:_HASH_BYTES].hex()

    async def record(self, call: Call) -> None:
        """Notes the address of a player who is about to play, as evidence of cheating."""
        await address_store.record(self._database, call.player_id, self.hash_of(call), self._clock.datetime())
