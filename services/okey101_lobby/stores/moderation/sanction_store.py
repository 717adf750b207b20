"""The SQL for the studio's bans and mutes."""

from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.model.sanctions import Sanction, SanctionKind
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import sanction_error


async def impose(connection: Connection, player_id: str, kind: SanctionKind, sanction: Sanction) -> None:
    """Stores a sanction, in place of any of that kind."""
    query = """
        INSERT INTO sanctions (player_id, kind, reason, ends_at, published) VALUES ($1, $2, $3, $4, true)
        ON CONFLICT (player_id, kind) DO UPDATE SET reason = $3, ends_at = $4, published = true
    """
    await connection.execute(query, player_id, kind.value, *sanction)


async def lift(connection: Connection, player_id: str, kind: SanctionKind) -> bool:
    """Deletes a sanction, and returns whether there was one."""
    query = "DELETE FROM sanctions WHERE player_id = $1 AND kind = $2 RETURNING true"
    return bool(await connection.fetchval(query, player_id, kind.value))


async def unpublished_bans(executor: Executor, now: datetime) -> list[str]:
    """Returns the ids of players with a running ban that release 0.1.0 stored, and did not tell other services of."""
    query = "SELECT player_id FROM sanctions WHERE kind = 'ban' AND NOT published AND (ends_at IS NULL OR ends_at > $1)"
    return [row["player_id"] for row in await executor.fetch(query, now)]


async def in_force(executor: Executor, player_id: str, now: datetime) -> dict[SanctionKind, Sanction]:
    """Returns the player's sanctions that have not ended."""
    query = "SELECT kind, reason, ends_at FROM sanctions WHERE player_id = $1 AND (ends_at IS NULL OR ends_at > $2)"
    return {
        SanctionKind(kind): Sanction(reason, ends_at)
        for kind, reason, ends_at in await executor.fetch(query, player_id, now)
    }


async def refuse_banned(executor: Executor, player_id: str, now: datetime, *, or_muted: bool = False) -> None:
    """Raises PLAYER_BANNED if the player is, and with `or_muted` PLAYER_MUTED too."""
    found = await in_force(executor, player_id, now)
    if ban := found.get(SanctionKind.BAN):
        raise sanction_error(reasons.ERROR_REASON_PLAYER_BANNED, "banned", ban.ends_at)
    if or_muted and (mute := found.get(SanctionKind.MUTE)):
        raise sanction_error(reasons.ERROR_REASON_PLAYER_MUTED, "muted", mute.ends_at)
