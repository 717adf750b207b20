"""The SQL for the list of suspicions, and for the queue of players whose evidence is to be weighed again."""

from collections.abc import Collection
from datetime import datetime

from okey101.v1.evidence_pb2 import Suspicion
from okey101_runtime.db.pool import Connection, Executor

_MAX_HELPED = 20


async def schedule_reviews(connection: Connection, player_ids: Collection[str], due_at: datetime) -> None:
    """Queues those players for that time, unless they are due sooner."""
    query = """
        INSERT INTO due_reviews AS old SELECT unnest($1::text[]), $2
        ON CONFLICT (player_id) DO UPDATE SET due_at = $2 WHERE old.due_at > $2
    """
    await connection.execute(query, sorted(player_ids), due_at)  # In order, so that two callers cannot deadlock.


async def take_due_review(connection: Connection, now: datetime) -> str | None:
    """Takes a due player out of the queue. They return to it if the transaction fails."""
    query = """
        DELETE FROM due_reviews WHERE player_id = (
            SELECT player_id FROM due_reviews WHERE due_at <= $1 ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED
        )
        RETURNING player_id
    """
    player_id: str | None = await connection.fetchval(query, now)
    return player_id


async def save(connection: Connection, suspicion: Suspicion, now: datetime) -> None:
    """Stores a suspicion, unless its player has been deleted."""
    query = """
        INSERT INTO suspicions (player_id, score, group_ids, payload, reviewed_at)
        SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1 FOR KEY SHARE
        ON CONFLICT (player_id) DO UPDATE SET score = $2, group_ids = $3, payload = $4, reviewed_at = $5
    """
    score, group_ids = round(suspicion.score * 1000), list(suspicion.group_player_ids)
    await connection.execute(query, suspicion.player_id, score, group_ids, suspicion.SerializeToString(), now)


async def delete(connection: Connection, player_id: str) -> None:
    """Takes a player's own suspicion off the list."""
    await connection.execute("DELETE FROM suspicions WHERE player_id = $1", player_id)


async def suspects_within_group(executor: Executor, player_id: str) -> list[str]:
    """Returns the listed players whose group is all or part of this player's group."""
    query = """
        SELECT player_id FROM suspicions, (SELECT group_ids AS whole FROM suspicions WHERE player_id = $1) AS own
        WHERE player_id = ANY(whole) AND group_ids <@ whole
    """
    return [row[0] for row in await executor.fetch(query, player_id)]


async def page(executor: Executor, limit: int, below: tuple[int, ...]) -> list[tuple[tuple[int, int], Suspicion]]:
    """Returns the suspicions below a position, each with its own. A group within a higher one is left out."""
    query = """
        SELECT score, number, payload FROM suspicions AS own
        WHERE (score, number) < ($2, $3) AND (
            SELECT count(*) FROM suspicions
            WHERE group_ids @> own.group_ids AND (score, number) > (own.score, own.number)
        ) = 0
        ORDER BY score DESC, number DESC LIMIT $1
    """
    return [((row[0], row[1]), Suspicion.FromString(row[2])) for row in await executor.fetch(query, limit, *below)]


async def helped_by(executor: Executor, player_id: str) -> list[Suspicion]:
    """Returns the highest suspicions of other players that have this one in their group."""
    query = f"""
        WITH found AS MATERIALIZED (SELECT * FROM suspicions WHERE group_ids @> ARRAY[$1] AND player_id <> $1)
        SELECT payload FROM found ORDER BY score DESC LIMIT {_MAX_HELPED}
    """
    return [Suspicion.FromString(row[0]) for row in await executor.fetch(query, player_id)]


async def suspected_among(executor: Executor, player_ids: Collection[str]) -> set[str]:
    """Returns those of the players who are listed. Their groups are not, because a victim may be in one."""
    query = "SELECT player_id FROM suspicions WHERE player_id = ANY($1)"
    return {row[0] for row in await executor.fetch(query, list(player_ids))}
