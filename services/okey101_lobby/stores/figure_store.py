"""The SQL for the daily totals, and for what has yet to be added to them."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime

from okey101.v1.studio_pb2 import GameSummary
from okey101_runtime.db.pool import Connection, Executor

# Counts by name, for each day and salon.
Totals = Mapping[tuple[date, str], Counter[str]]
_GAME_BATCH = 50  # A batch takes a few milliseconds of the event loop.
_CHANGE_BATCH = 1000


async def add_changes(connection: Connection, salon_id: str, names: Sequence[str], now: datetime) -> None:
    """Notes that each of a salon's named counts is to grow by one."""
    await connection.execute("INSERT INTO uncounted_changes SELECT $1, $2, unnest($3::text[]), 1", now, salon_id, names)


async def try_lock(connection: Connection) -> bool:
    """Makes this the only transaction that adds to the totals. Returns False if another one is."""
    return bool(await connection.fetchval("SELECT pg_try_advisory_xact_lock(hashtext('okey101 figures'))"))


async def take_changes(connection: Connection) -> list[tuple[datetime, str, str, int]]:
    """Deletes and returns some uncounted changes: each one's time, salon, name and amount."""
    query = f"""
        DELETE FROM uncounted_changes WHERE ctid = ANY(ARRAY(SELECT ctid FROM uncounted_changes LIMIT {_CHANGE_BATCH}))
        RETURNING time, salon_id, name, amount
    """
    return [tuple(row) for row in await connection.fetch(query)]


async def take_games(connection: Connection) -> list[tuple[GameSummary, set[str]]]:
    """Returns the oldest uncounted games, each with all who sat in it, and marks them as counted."""
    query = f"""
        WITH taken AS (
            DELETE FROM uncounted_games
            WHERE ctid = ANY(ARRAY(SELECT ctid FROM uncounted_games ORDER BY ended_at LIMIT {_GAME_BATCH}))
            RETURNING number
        )
        SELECT summary, player_ids FROM games WHERE number = ANY(ARRAY(SELECT number FROM taken))
    """
    return [(GameSummary.FromString(row[0]), set(row[1])) for row in await connection.fetch(query)]


async def count_players(connection: Connection, day: date, player_ids: Collection[str]) -> list[datetime | None]:
    """Marks players as active on a day. Returns, for each who was not yet, when their account was made if it exists."""
    query = """
        WITH forgotten AS (DELETE FROM counted_players WHERE day < $1::date - 1), counted AS (
            INSERT INTO counted_players SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING RETURNING player_id
        )
        SELECT (SELECT created_at FROM players WHERE id = player_id) FROM counted
    """
    return [row[0] for row in await connection.fetch(query, day, list(player_ids))]


async def add_totals(connection: Connection, added: Totals) -> None:
    """Adds counts to the stored ones. Call `try_lock` first."""
    query = """
        INSERT INTO daily_totals AS old VALUES ($1, $2, $3)
        ON CONFLICT (day, salon_id) DO UPDATE SET counts = old.counts || (
            SELECT jsonb_object_agg(key, value::bigint + coalesce((old.counts -> key)::bigint, 0)) FROM jsonb_each($3)
        )
    """
    await connection.executemany(query, [(*key, json.dumps(counts)) for key, counts in added.items() if counts])


async def first_day(executor: Executor) -> date | None:
    """Returns the first day that has a count."""
    day: date | None = await executor.fetchval("SELECT min(day) FROM daily_totals")
    return day


async def read(executor: Executor, first: date, last: date) -> dict[date, dict[str, Counter[str]]]:
    """Returns the counts of those days, by day and then by salon."""
    found: dict[date, dict[str, Counter[str]]] = defaultdict(dict)
    query = "SELECT day, salon_id, counts FROM daily_totals WHERE day BETWEEN $1 AND $2"
    for day, salon_id, counts in await executor.fetch(query, first, last):
        found[day][salon_id] = Counter(json.loads(counts))
    return found


async def count_games(executor: Executor, salon_days: Collection[tuple[str, date]]) -> int:
    """Returns about how many games in those salons on those days were for points or stakes."""
    query = """
        SELECT coalesce(sum(greatest((counts -> 'rated_games')::bigint, (counts -> 'staked_games')::bigint)), 0)
        FROM unnest($1::text[], $2::date[]) AS asked (salon_id, day) JOIN daily_totals USING (salon_id, day)
    """
    return int(await executor.fetchval(query, *zip(*salon_days, strict=True)))
