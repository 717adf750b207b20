"""The SQL for games' rows and for reading their logs."""

import secrets
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from okey101.rules.deals import SECRET_BYTES, earlier_secret
from okey101_engine.model.audience import Audience
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.db.restores import claim_restore
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from okey101_runtime.internal.facts_pb2 import LobbyFact

_PRUNE_BATCH = 200
# The last entry stays: it holds the seats and the status.
_EXPIRE = """
    WITH expired AS (
        UPDATE games SET stage = 'expired'
        WHERE id IN (SELECT id FROM games WHERE stage = 'ended' AND staged_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED)
        RETURNING id, (SELECT max(sequence) FROM entries WHERE game_id = games.id) AS last
    ), pruned AS (
        DELETE FROM entries USING expired WHERE game_id = expired.id AND sequence < expired.last
    )
    SELECT count(*) FROM expired
"""
_READ_ENTRIES = """
    SELECT sequence, round_number, request_key, request_digest,
        checksum IS NULL OR checksum = substr(sha256(entry), 1, 4),
        CASE WHEN $2 OR round_number = max(round_number) OVER () THEN entry END
    FROM entries WHERE game_id = $1 ORDER BY sequence
"""
_READ_GAME = """
    SELECT CASE WHEN checksum IS NULL OR checksum = substr(sha256(setup || last_secret), 1, 4) THEN setup END,
        rounds, last_secret, stage, staged_at, hands_sent_at, last_sequence, restored,
        audience_version, blocked_ids, ARRAY(
            SELECT (sequence, CASE WHEN checksum IS NULL OR checksum = substr(sha256(result), 1, 4) THEN result END)
            FROM results WHERE game_id = $1 ORDER BY round_number
        )
    FROM games WHERE id = $1
"""


class GameLocation(NamedTuple):
    """A game's stage and, if it has an owner, that replica's id and address."""

    stage: str
    owner: str | None
    address: str | None


class EntryRow(NamedTuple):
    """A stored entry of a move log."""

    sequence: int
    round_number: int
    request_key: int | None
    request_digest: int | None
    matches_checksum: bool
    entry: bytes | None  # None if its round was not asked for


class StoredGame(NamedTuple):
    """A game's rows, as they were read."""

    entries: list[EntryRow]
    setup: bytes | None  # None if it does not match its checksum; likewise a result
    rounds: int
    last_secret: bytes
    stage: str
    staged_at: datetime
    hands_sent_at: list[float]  # by seat; infinity if it has not been
    last_sequence: int
    restored: bool  # It was running in a backup that was restored.
    audience_version: int
    blocked_ids: list[str] | None  # None if the list in the set-up is current
    results: list[tuple[int, bytes | None]]  # each with the sequence number that ended its round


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

    async def claim(self, game_id: str, replica_id: str) -> int | None:
        """Makes this replica the owner, and returns the game's new fence, or None if the game is over or another's.

        A commit needs the current fence, so no copy that was loaded earlier can write again.
        """
        fence: int | None = await self._database.fetchval(
            "UPDATE games SET owner = $2, fence = fence + 1"
            " WHERE id = $1 AND stage = 'running' AND (owner IS NULL OR owner = $2)"
            " AND EXISTS (SELECT FROM replicas WHERE id = $2 FOR KEY SHARE) RETURNING fence",
            game_id,
            replica_id,
        )
        return fence

    async def release(self, game_id: str, fence: int) -> None:
        """Gives up a game that this replica has claimed with that fence."""
        await self._database.execute("UPDATE games SET owner = NULL WHERE id = $1 AND fence = $2", game_id, fence)

    async def unowned_games(self, limit: int, but: Collection[str]) -> list[str]:
        """Returns running games with no owner, at random, so that replicas which look at once go for different ones."""
        query = "SELECT id FROM games WHERE stage = 'running' AND owner IS NULL AND id <> ALL($2)"
        return [row["id"] for row in await self._database.fetch(f"{query} ORDER BY random() LIMIT $1", limit, but)]

    async def read(self, game_id: str, *, all_rounds: bool = False) -> StoredGame:
        """A game that has begun, with the entries of its last round, or of all."""
        rows = await self._database.fetch(_READ_ENTRIES, game_id, all_rounds)
        # Read after the entries, so that a pruning in between shows in the stage. The caller has found the game ended
        # or has raised its fence, so no step can come in between.
        (game,) = await self._database.fetch(_READ_GAME, game_id)
        return StoredGame([EntryRow(*row) for row in rows], *game)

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

    async def prune(self, ended_before: datetime, prepared_before: datetime) -> None:
        """Deletes the moves of games that ended, and the games that were prepared, before those times."""
        while await self._database.fetchval(_EXPIRE, ended_before, _PRUNE_BATCH) == _PRUNE_BATCH:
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
