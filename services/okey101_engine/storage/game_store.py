"""The SQL for games' rows and for reading their logs."""

import asyncio
import secrets
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from okey101.rules.deals import SECRET_BYTES, earlier_secret
from okey101_engine.model.audience import Audience, game_not_found
from okey101_engine.storage.rows import EntryRow, StoredGame, compress, decompress
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database, Executor
from okey101_runtime.db.restores import claim_restore
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from okey101_runtime.internal.facts_pb2 import LobbyFact

_UNOWNED = "SELECT id FROM games WHERE stage = 'running' AND owner IS NULL"
UNOWNED = f"{_UNOWNED} ORDER BY id"
TO_ARCHIVE = """
    SELECT id FROM games WHERE stage IN ('ended', 'expired') AND outcome IS NULL
        AND NOT EXISTS (SELECT FROM replicas WHERE NOT reads_archives)
    ORDER BY staged_at DESC
"""
_ARCHIVE = """
    WITH entries AS (DELETE FROM entries WHERE game_id = $1), results AS (DELETE FROM results WHERE game_id = $1)
    UPDATE games SET outcome = $2, moves = $3 WHERE id = $1
"""
# An upgrade leaves many games to archive. This pause keeps that work to a small share of a core.
_ARCHIVE_PAUSE_SECONDS = 0.05
_PRUNE_BATCH = 200
_OLD_GAMES = "SELECT id FROM games WHERE stage = '{}' AND staged_at <= $1 {} ORDER BY staged_at LIMIT $2 FOR UPDATE"
_EXPIRE = f"UPDATE games SET stage = 'expired', moves = NULL WHERE id IN ({_OLD_GAMES.format('ended', '')}) RETURNING 1"
_DELETE = f"DELETE FROM games WHERE id IN ({_OLD_GAMES.format('expired', 'AND outcome IS NOT NULL')}) RETURNING 1"
_DELETE_REVIEWS = """
    DELETE FROM reviews WHERE ctid = ANY(ARRAY(SELECT ctid FROM reviews WHERE game_ended_at <= $1 LIMIT $2)) RETURNING 1
"""
# One statement, so that it sees a game either before or after it is archived, and never in between.
_READ = """
    SELECT outcome, moves, ARRAY(
            SELECT (sequence, round_number, request_key, request_digest,
                checksum IS NULL OR checksum = substr(sha256(entry), 1, 4),
                CASE WHEN $2 OR round_number = max(round_number) OVER () THEN entry END)
            FROM entries WHERE game_id = $1 ORDER BY sequence
        ), ARRAY(
            SELECT (sequence, CASE WHEN checksum IS NULL OR checksum = substr(sha256(result), 1, 4) THEN result END)
            FROM results WHERE game_id = $1 ORDER BY round_number
        ), CASE WHEN checksum IS NULL OR checksum = substr(sha256(setup || last_secret), 1, 4) THEN setup END,
        rounds, last_secret, stage, staged_at, hands_sent_at, last_sequence, restored, audience_version, blocked_ids
    FROM games WHERE id = $1
"""


class Claim(NamedTuple):
    """A replica's right to write a game: the lease under which it took the game, and the game's fence from then on."""

    replica_id: str = ""
    fence: int = 0


class GameLocation(NamedTuple):
    """A game's stage and, if it has an owner, that replica's id and address."""

    stage: str
    owner: str | None
    address: str | None


class GameStore:
    """Reads and writes games.

    A game's stage goes from prepared to running, ended, and expired once its moves are pruned.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def prepare(self, game_id: str, rounds: int, now: datetime) -> bytes:
        """Draws the game's last secret, once, and returns the commitment."""
        (row,) = await self._database.fetch(
            "INSERT INTO games (id, rounds, last_secret, staged_at) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (id) DO UPDATE SET rounds = games.rounds RETURNING last_secret, rounds",
            game_id,
            rounds,
            secrets.token_bytes(SECRET_BYTES),
            now,
        )
        return earlier_secret(row["last_secret"], row["rounds"])

    async def begin(self, request: BeginGameRequest, owner: str, now: datetime) -> None:
        """Stores a prepared game's set-up and owner. It does nothing to a game that has begun."""
        await self._database.execute(
            "UPDATE games SET stage = 'running', staged_at = $4, setup = $3,"
            " checksum = substr(sha256($3 || last_secret), 1, 4), hands_sent_at = '{inf, inf, inf, inf}',"
            " owner = (SELECT id FROM replicas WHERE id = $5)"
            " WHERE id = $1 AND stage = 'prepared' AND rounds = $2",
            request.game_id,
            request.rules.rounds,
            request.SerializeToString(),
            now,
            owner,
        )

    async def withdraw(self, game_id: str) -> None:
        """Deletes a prepared game, so that it can never begin."""
        await self._database.execute("DELETE FROM games WHERE id = $1 AND stage = 'prepared'", game_id)

    async def locate(self, game_id: str) -> GameLocation | None:
        """Returns where a game is, or None unless it has begun."""
        row = await self._database.fetchrow(
            "SELECT stage, owner, address FROM games LEFT JOIN replicas ON replicas.id = owner"
            " WHERE games.id = $1 AND stage <> 'prepared'",
            game_id,
        )
        return GameLocation(*row) if row else None

    async def claim(self, game_id: str, replica_id: str) -> Claim | None:
        """Makes this replica the owner and raises the game's fence. Returns None if the game is over or another's."""
        fence: int | None = await self._database.fetchval(
            "UPDATE games SET owner = $2, fence = fence + 1"
            " WHERE id = $1 AND stage = 'running' AND (owner IS NULL OR owner = $2)"
            " AND EXISTS (SELECT FROM replicas WHERE id = $2 FOR KEY SHARE) RETURNING fence",
            game_id,
            replica_id,
        )
        return None if fence is None else Claim(replica_id, fence)

    async def release(self, game_id: str, fence: int) -> None:
        """Gives up a game that this replica has claimed with that fence."""
        await self._database.execute("UPDATE games SET owner = NULL WHERE id = $1 AND fence = $2", game_id, fence)

    async def unowned_games(self, limit: int, but: Collection[str]) -> list[str]:
        """Returns running games with no owner, at random, so that replicas which look at once go for different ones."""
        query = f"{_UNOWNED} AND id <> ALL($2) ORDER BY random() LIMIT $1"
        return [row["id"] for row in await self._database.fetch(query, limit, but)]

    async def store_log_lengths(self, replica_id: str) -> None:
        """Stores how far the logs of a replica's games reach, so that their next owner notices a missing end."""
        last = "coalesce((SELECT max(sequence) FROM entries WHERE game_id = games.id), 0)"
        query = f"UPDATE games SET last_sequence = greatest(last_sequence, {last}) WHERE owner = $1"
        await self._database.execute(query, replica_id)

    async def read(self, game_id: str, *, all_rounds: bool = False) -> StoredGame:
        """A game that has begun, with the entries of its last round, or of all."""
        return await _read(self._database, game_id, all_rounds)

    async def mark_hand_sent(self, game_id: str, fence: int, seat: int, now: float) -> bool:
        """Stores when a seat was first sent its hand. Returns False if the game has been loaded elsewhere since."""
        query = "UPDATE games SET hands_sent_at[$3] = $4 WHERE id = $1 AND fence = $2 RETURNING true"
        return bool(await self._database.fetchval(query, game_id, fence, seat + 1, now))

    async def save_audience(self, game_id: str, fence: int, audience: Audience) -> bool:
        """Stores from whom the game is hidden. Returns False if the game has been loaded elsewhere since."""
        query = "UPDATE games SET audience_version = $3, blocked_ids = $4 WHERE id = $1 AND fence = $2 RETURNING true"
        return bool(await self._database.fetchval(query, game_id, fence, *audience))

    async def end_as_lost(self, game_id: str, now: datetime) -> bool:
        """Ends a game that cannot be loaded, and tells the lobby. False if it had ended."""
        query = "UPDATE games SET stage = 'ended', staged_at = $2, owner = NULL WHERE id = $1 AND stage = 'running'"
        async with self._database.transaction() as connection:
            if ended := bool(await connection.fetchval(f"{query} RETURNING true", game_id, now)):
                await Outbox.add(connection, LobbyFact(lost_game_id=game_id))
        return ended

    async def archive(self) -> None:
        """Compresses each ended game's entries and results into the game's own row."""
        while await self._archive_one():  # noqa: ASYNC110
            await asyncio.sleep(_ARCHIVE_PAUSE_SECONDS)

    async def _archive_one(self) -> bool:
        async with self._database.transaction() as connection:
            game_id = await connection.fetchval(f"{TO_ARCHIVE} LIMIT 1 FOR UPDATE SKIP LOCKED")
            if game_id is not None:
                await connection.execute(_ARCHIVE, game_id, *compress(await _read(connection, game_id, True)))
        return game_id is not None

    async def prune(self, moves_before: datetime, results_before: datetime | None, prepared_before: datetime) -> None:
        """Deletes the moves and reviews, or all, of games that ended before those times, and games never begun."""
        moves_before = max(moves_before, results_before or moves_before)
        for query, before in ((_DELETE_REVIEWS, moves_before), (_EXPIRE, moves_before), (_DELETE, results_before)):
            while before and len(await self._database.fetch(query, before, _PRUNE_BATCH)) == _PRUNE_BATCH:
                pass
        await self._database.execute("DELETE FROM games WHERE stage = 'prepared' AND staged_at < $1", prepared_before)

    async def handle_any_restore(self) -> None:
        """After a restore, marks the running games to be aborted as they are loaded, and forgets the prepared ones."""
        async with self._database.transaction() as connection:
            if fence := await claim_restore(connection):
                # An engine from before the restore may still be running. It loses its lease, and cannot commit.
                await connection.execute("DELETE FROM replicas")
                await connection.execute("UPDATE games SET restored = true, fence = $1 WHERE stage = 'running'", fence)
                await connection.execute("DELETE FROM games WHERE stage = 'prepared'")
                # An engine that ran through the restore may have logged moves of games that the backup lacks.
                await connection.execute("DELETE FROM entries WHERE NOT EXISTS (SELECT FROM games WHERE id = game_id)")


async def _read(executor: Executor, game_id: str, all_rounds: bool) -> StoredGame:
    if (row := await executor.fetchrow(_READ, game_id, all_rounds)) is None:
        raise game_not_found()
    outcome, moves, entries, *game = row
    stored = StoredGame([EntryRow(*entry) for entry in entries], *game)
    if outcome is not None:
        stored = decompress(stored, outcome, moves, all_rounds=all_rounds)
    return stored._replace(entries=stored.entries[-1:]) if stored.stage == "expired" else stored
