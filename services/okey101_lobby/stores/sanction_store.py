"""The studio's bans and mutes, and the checks that enforce them."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.stores.player_store import Reader
from okey101_runtime.db.pool import Connection
from okey101_runtime.errors import ApiError, sanctioned


class Kind(StrEnum):
    BAN = "ban"
    MUTE = "mute"


class Sanction(NamedTuple):
    reason: str
    ends_at: datetime | None


async def impose(connection: Connection, player_id: str, kind: Kind, sanction: Sanction) -> None:
    query = """
        INSERT INTO sanctions (player_id, kind, reason, ends_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player_id, kind) DO UPDATE SET reason = $3, ends_at = $4
    """
    await connection.execute(query, player_id, kind.value, *sanction)


async def lift(connection: Connection, player_id: str, kind: Kind) -> bool:
    """Whether there was one."""
    query = "DELETE FROM sanctions WHERE player_id = $1 AND kind = $2 RETURNING true"
    return bool(await connection.fetchval(query, player_id, kind.value))


async def mark_published(connection: Connection, player_id: str) -> None:
    await connection.execute("UPDATE sanctions SET published = true WHERE player_id = $1 AND kind = 'ban'", player_id)


async def unpublished_bans(reader: Reader, now: datetime, limit: int) -> list[str]:
    """The ids of banned players of whom the other services have not been told."""
    query = """
        SELECT player_id FROM sanctions
        WHERE kind = 'ban' AND NOT published AND (ends_at IS NULL OR ends_at > $1) LIMIT $2
    """
    return [row["player_id"] for row in await reader.fetch(query, now, limit)]


async def in_force(reader: Reader, player_id: str, now: datetime) -> dict[Kind, Sanction]:
    query = "SELECT kind, reason, ends_at FROM sanctions WHERE player_id = $1 AND (ends_at IS NULL OR ends_at > $2)"
    return {
        Kind(kind): Sanction(reason, ends_at) for kind, reason, ends_at in await reader.fetch(query, player_id, now)
    }


async def refuse_banned(reader: Reader, player_id: str, now: datetime) -> None:
    if ban := (await in_force(reader, player_id, now)).get(Kind.BAN):
        raise _refusal(Kind.BAN, ban)


async def refuse_banned_or_muted(reader: Reader, player_id: str, now: datetime) -> None:
    found = await in_force(reader, player_id, now)
    for kind in Kind:
        if kind in found:
            raise _refusal(kind, found[kind])


def _refusal(kind: Kind, sanction: Sanction) -> ApiError:
    if kind is Kind.BAN:
        return sanctioned(reasons.ERROR_REASON_PLAYER_BANNED, "banned", sanction.ends_at)
    return sanctioned(reasons.ERROR_REASON_PLAYER_MUTED, "muted", sanction.ends_at)
