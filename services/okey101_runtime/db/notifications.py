"""Hears what any replica has changed: by LISTEN or, since a pooler does not keep that up, by polling a table.

A service that uses it sends with a function `notify(channel, payload)`, which calls pg_notify and, if the setting
`okey101.pooled` is on, also adds a row to this table:

    notifications (xid xid8 DEFAULT pg_current_xact_id(), channel text, payload text, sent_at timestamptz), unlogged
"""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Callable, Collection

from okey101_runtime.db.connections import require_writable
from okey101_runtime.db.errors import detecting_outages
from okey101_runtime.db.pool import Database

OnNotify = Callable[[str, str], None]  # takes the channel and the payload

_CHECK_SECONDS = 2.0
_POLL_SECONDS = 0.05
_POLLS_PER_PRUNING = 200
_KEPT_SECONDS = 30.0
# Transactions commit in any order, so a snapshot is the cursor: a row is new if the last one could not see it.
_POLL = """
    SELECT pg_current_snapshot()::text, pg_postmaster_start_time(), ARRAY(
        SELECT DISTINCT ARRAY[channel, payload] FROM notifications
        WHERE xid >= pg_snapshot_xmax($1::text::pg_snapshot)
            OR xid = ANY(ARRAY(SELECT pg_snapshot_xip($1::text::pg_snapshot)))
    )
"""
_PRUNE = """
    DELETE FROM notifications WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM notifications WHERE sent_at < now() - make_interval(secs => $1) FOR UPDATE SKIP LOCKED
    ))
"""


async def listen(
    database: Database, channels: Collection[str], on_notify: OnNotify, on_start: Callable[[], None]
) -> None:
    """Passes on each notification, and calls `on_start` whenever some may have been missed.

    It ends only by raising DatabaseUnavailable.
    """
    if database.is_pooled:
        await _poll(database, channels, on_notify, on_start)
    connection = await database.connect()
    with detecting_outages(), contextlib.ExitStack() as cleanup:
        cleanup.callback(connection.terminate)
        for channel in channels:
            await connection.add_listener(channel, lambda _, __, name, payload: on_notify(name, str(payload)))
        on_start()
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            await require_writable(connection)


async def _poll(
    database: Database, channels: Collection[str], on_notify: OnNotify, on_start: Callable[[], None]
) -> None:
    snapshot, server, polled_at = None, None, time.monotonic()
    for count in itertools.count(1):
        [(snapshot, started_at, sent)] = await database.fetch(_POLL, snapshot)
        if started_at != server or time.monotonic() - polled_at > _KEPT_SECONDS / 2:
            on_start()
        server, polled_at = started_at, time.monotonic()
        for channel, payload in sent:
            if channel in channels:
                on_notify(channel, payload)
        if count % _POLLS_PER_PRUNING == 0:
            await database.execute(_PRUNE, _KEPT_SECONDS)
        await asyncio.sleep(_POLL_SECONDS)
