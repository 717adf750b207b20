"""The SQL for sanctions that outlast the erasure of a studio's user. Their key is a keyed hash of the user's id."""

import hmac
from datetime import datetime

from pydantic import SecretStr

from okey101_lobby.model.sanctions import SanctionKind
from okey101_runtime.db.pool import Connection

_RESTORED_REASON = "Kept from an erased account with the same external id."


class KeptSanctions:
    """Moves sanctions between players and external ids. The hash's key is the database's, plus an optional secret."""

    def __init__(self, secret: SecretStr | None) -> None:
        self._secret = secret.get_secret_value().encode() if secret else b""

    async def keep(self, connection: Connection, player_id: str, external_id: str, now: datetime) -> None:
        """Copies a locked player's running sanctions, without their reasons."""
        query = """
            INSERT INTO kept_sanctions SELECT $1, kind, ends_at FROM sanctions
            WHERE player_id = $2 AND (ends_at IS NULL OR ends_at > $3)
            ON CONFLICT (digest, kind) DO UPDATE SET ends_at = excluded.ends_at
        """
        await connection.execute(query, await self._digest(connection, external_id), player_id, now)

    async def restore(self, connection: Connection, player_id: str, external_id: str, now: datetime) -> bool:
        """Moves the kept sanctions to a locked player who has just got that external id. Returns whether any moved.

        If the player already has a sanction of the same kind, the later end applies.
        """
        query = """
            WITH kept AS (DELETE FROM kept_sanctions WHERE digest = $1 RETURNING kind, ends_at)
            INSERT INTO sanctions AS old (player_id, kind, reason, ends_at, published)
            SELECT $2, kind, $4, ends_at, true FROM kept WHERE ends_at IS NULL OR ends_at > $3
            ON CONFLICT (player_id, kind) DO UPDATE SET ends_at = CASE
                WHEN old.ends_at IS NOT NULL AND excluded.ends_at IS NOT NULL
                THEN greatest(old.ends_at, excluded.ends_at)
            END
            RETURNING true
        """
        digest = await self._digest(connection, external_id)
        return bool(await connection.fetchval(query, digest, player_id, now, _RESTORED_REASON))

    async def lift(self, connection: Connection, external_id: str, kind: SanctionKind) -> bool:
        """Deletes a kept sanction, and returns whether there was one."""
        query = "DELETE FROM kept_sanctions WHERE digest = $1 AND kind = $2 RETURNING true"
        return bool(await connection.fetchval(query, await self._digest(connection, external_id), kind.value))

    async def _digest(self, connection: Connection, external_id: str) -> bytes:
        key: bytes = await connection.fetchval("SELECT key FROM external_id_key")
        return hmac.digest(key + self._secret, external_id.encode(), "sha256")
