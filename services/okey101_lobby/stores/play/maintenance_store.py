"""The SQL for the studio's notice, the pause of new games, the lowest client version, and the server's counts."""

import json
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.status_pb2 import Maintenance, ServerStatus
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

# The id that is notified, as a player's is, when any of it changes.
MAINTENANCE_ID = "maintenance"
_LOCK_KEY = "hashtext('okey101 new games')"


async def load(executor: Executor) -> Maintenance:
    """Returns what the studio has set."""
    [(notice, paused_at, version)] = await executor.fetch(
        "SELECT notice, paused_at, min_client_version FROM maintenance"
    )
    return Maintenance(notice=json.loads(notice), new_games_paused=paused_at is not None, min_client_version=version)


async def lock(connection: Connection) -> datetime | None:
    """Makes other changes wait, and returns since when new games are paused, if they are."""
    paused_at: datetime | None = await connection.fetchval("SELECT paused_at FROM maintenance FOR UPDATE")
    return paused_at


async def save(connection: Connection, maintenance: Maintenance, now: datetime) -> None:
    """Stores it. A pause waits for the games that are starting, so holding a table lock here would deadlock."""
    if maintenance.new_games_paused:
        await connection.execute(f"SELECT pg_advisory_xact_lock({_LOCK_KEY})")
    query = """
        UPDATE maintenance SET notice = $1, min_client_version = $2,
            paused_at = CASE WHEN $3 THEN coalesce(paused_at, $4) END
    """
    notice = json.dumps(dict(maintenance.notice))
    await connection.execute(query, notice, maintenance.min_client_version, maintenance.new_games_paused, now)


async def is_paused(executor: Executor) -> bool:
    """Whether new games are paused."""
    return bool(await executor.fetchval("SELECT paused_at IS NOT NULL FROM maintenance"))


async def may_start_game(connection: Connection) -> bool:
    """Whether a game may start. If so, no pause begins before this transaction has ended."""
    await connection.execute(f"SELECT pg_advisory_xact_lock_shared({_LOCK_KEY})")
    return not await is_paused(connection)


async def refuse_if_paused(executor: Executor) -> None:
    """Raises NEW_GAMES_PAUSED if they are."""
    if await is_paused(executor):
        raise new_games_paused()


def new_games_paused() -> ApiError:
    """Returns the refusal of a call that leads to a new game."""
    return ApiError(reasons.ERROR_REASON_NEW_GAMES_PAUSED, "new games are paused for maintenance: try again later")


async def counts(executor: Executor) -> ServerStatus:
    """Returns a status that has only the counts."""
    query = """
        SELECT (SELECT count(*) FROM presence), coalesce(sum(player_count), 0), count(*)
        FROM tables WHERE status <> 'closed' AND (status <> 'waiting' OR (queue <> '' AND free_seats = 0))
    """
    [(online, playing, games)] = await executor.fetch(query)
    return ServerStatus(online_count=online, playing_count=playing, running_game_count=games)
