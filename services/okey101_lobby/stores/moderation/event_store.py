"""The SQL for the event feed.

An event is written with its cause, and with no id: one drawn then could commit after a higher one, behind a reader's
cursor. Ids are given afterwards, to committed rows alone. Only those who give ids share a lock, and a transaction that
is still open holds up no events but its own.
"""

from collections.abc import Set
from datetime import datetime
from typing import NamedTuple

from okey101.v1.studio_pb2 import StudioEvent
from okey101_lobby.model import stakes
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.db.restores import skip_identity, skip_used_ids

_BATCH = 1000
# A table's drafts are drawn under its lock, so their order is that of their commits.
_NUMBER = f"""
    WITH numbered AS (
        UPDATE events SET id = $1 + fresh.place, numbered_at = $2
        FROM (
            SELECT draft, row_number() OVER (ORDER BY draft) AS place
            FROM events WHERE id IS NULL ORDER BY draft LIMIT {_BATCH}
        ) AS fresh
        WHERE events.draft = fresh.draft RETURNING id
    )
    UPDATE event_feed SET last_id = coalesce((SELECT max(id) FROM numbered), last_id) RETURNING last_id
"""
_PRUNE = f"""
    WITH oldest AS (SELECT id, numbered_at FROM events WHERE id > $1 ORDER BY id LIMIT {_BATCH}),
    pruned AS (
        DELETE FROM events WHERE id IN (
            SELECT id FROM oldest WHERE id < ALL (SELECT id FROM oldest WHERE numbered_at >= $2)
        )
        RETURNING id, kind
    ), by_kind AS (
        INSERT INTO pruned_events SELECT kind, max(id) FROM pruned GROUP BY kind
        ON CONFLICT (kind) DO UPDATE SET last_id = excluded.last_id
    )
    UPDATE event_feed SET pruned_id = coalesce((SELECT max(id) FROM pruned), pruned_id) RETURNING pruned_id
"""
# One statement, so that the bounds are those of the events read.
_READ = """
    SELECT {pruned_id}, last_id, coalesce((SELECT max(id) FROM events WHERE id <= $1::bigint), least($1, pruned_id)),
        ARRAY(SELECT ROW(id, payload) FROM {events} ORDER BY id LIMIT $2)
    FROM event_feed
"""
_READ_ALL = _READ.format(pruned_id="pruned_id", events="events WHERE id > coalesce($1, 0)")
_READ_KINDS = _READ.format(
    pruned_id="(SELECT max(last_id) FROM pruned_events WHERE kind = ANY($3))",
    events="""
        unnest($3::text[]) AS wanted,
        LATERAL (SELECT * FROM events WHERE kind = wanted AND id > coalesce($1, 0) ORDER BY id LIMIT $2) AS events
    """,
)


class Page(NamedTuple):
    """Some events, and the bounds of the feed as they were read."""

    pruned_id: int  # the last that was pruned, of the kinds that were read
    last_id: int
    known_id: int  # the highest cursor that works, up to the one given
    events: list[StudioEvent]


async def add(connection: Connection, event: StudioEvent, once_key: str | None = None) -> bool:
    """Stores an event, without an id. Returns False, and stores nothing, if one with that `once_key` is kept."""
    query = """
        INSERT INTO events (once_key, kind, payload) VALUES ($1, $2, $3)
        ON CONFLICT (once_key) DO NOTHING RETURNING true
    """
    return bool(await connection.fetchval(query, once_key, event.WhichOneof("kind") or "", event.SerializeToString()))


async def skip_ids_if_restored(connection: Connection) -> None:
    """Moves the ids that clients are shown ahead if commits may be lost, because clients may hold the lost ids."""
    events = "UPDATE event_feed SET id_floor = $1"
    await skip_used_ids(
        connection, events, *map(skip_identity, ("reports", "acts", "admissions", "player_events", "keys"))
    )


async def assign_ids(database: Database, now: datetime) -> int:
    """Gives ids to a batch of committed events, and returns the feed's last id."""
    [(last_id, waiting)] = await database.fetch(
        "SELECT last_id, EXISTS (SELECT FROM events WHERE id IS NULL) FROM event_feed"
    )
    if waiting:
        async with database.transaction() as connection:
            await skip_ids_if_restored(connection)
            # A statement of its own, so that the next one sees what the lock's last holder did.
            used = await connection.fetchval("SELECT greatest(last_id, id_floor) FROM event_feed FOR UPDATE")
            last_id = await connection.fetchval(_NUMBER, used, now)
    return int(last_id)


async def read(database: Database, cursor: int | None, limit: int, kinds: Set[str]) -> Page:
    """Returns up to `limit` events after the cursor: all, or those of some kinds and any stored without one."""
    query, of_kinds = (_READ_KINDS, [["", *kinds]]) if kinds else (_READ_ALL, [])
    [(pruned_id, last_id, known_id, rows)] = await database.fetch(query, cursor, limit, *of_kinds)
    events = []
    for event_id, payload in rows:
        events.append(StudioEvent.FromString(payload))
        events[-1].id = event_id
        stakes.settle_event(events[-1])
    return Page(pruned_id, last_id, known_id, events)


async def prune(database: Database, cutoff: datetime) -> None:
    """Deletes events older than `cutoff`. It takes them from the front alone, so that what is kept has no gaps."""
    while True:
        async with database.transaction() as connection:
            pruned_id = await connection.fetchval("SELECT pruned_id FROM event_feed FOR UPDATE")
            if await connection.fetchval(_PRUNE, pruned_id, cutoff) < pruned_id + _BATCH:
                return
