"""The SQL that changes ratings. Every writer calls `lock_players` once, and later `append` once."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from okey101.rules.rating import STARTING_RATING, Outcome
from okey101_rating import season_store
from okey101_rating.lines import line_to_wire
from okey101_rating.standings import LedgerBatch, LedgerEntry, Reason, Standing
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.internal.facts_pb2 import LedgerLine, LobbyFact

PAST_BAN = "SELECT id FROM players WHERE banned AND ban_ends_at <= $1 ORDER BY ban_ends_at"
STANDING_COLUMNS = ", ".join(Standing._fields)

_APPEND_LINES = """
    INSERT INTO ledger (player_id, game_id, reason, outcome, points, rating_after, created_at, season_id, act_id)
    SELECT * FROM unnest(
        $1::text[], $2::text[], $3::text[], $4::text[], $5::int[], $6::int[], $7::timestamptz[], $8::int[],
        $9::bigint[]
    )
    RETURNING id
"""
_SAVE_STANDINGS = f"""
    UPDATE players
    SET ({", ".join(Standing._fields[1:])}) = ({", ".join(f"new.{name}" for name in Standing._fields[1:])})
    FROM unnest(
        $1::text[], $2::int[], $3::int[], $4::int[], $5::int[], $6::int[], $7::boolean[], $8::boolean[],
        $9::timestamptz[], $10::bigint[], $11::boolean[], $12::bigint[]
    ) AS new ({STANDING_COLUMNS})
    WHERE players.id = new.id
"""
_ALREADY_CHARGED = """
    SELECT player_id, game_id FROM ledger JOIN unnest($1::text[], $2::text[]) AS asked (player_id, game_id)
    USING (player_id, game_id)
"""
_BEST_WINS = """
    SELECT asked.player_id, best.game_id, best.points,
        (SELECT id FROM seasons WHERE id = best.season_id AND ends_at > $3)
    FROM unnest($1::text[], $2::int[]) AS asked (player_id, wanted), LATERAL (
        SELECT id, game_id, points, season_id FROM ledger AS win
        WHERE player_id = asked.player_id AND outcome = 'win' AND NOT EXISTS (
            SELECT FROM ledger
            WHERE player_id = win.player_id AND game_id = win.game_id AND reason IN ('struck', 'voided')
        )
        ORDER BY points DESC, id DESC LIMIT asked.wanted
    ) AS best
    ORDER BY asked.player_id, best.points DESC, best.id DESC
"""


async def add_players(connection: Connection, player_ids: Collection[str]) -> None:
    """Stores those who are new, at the starting rating."""
    await connection.execute(
        "INSERT INTO players (id, rating) SELECT unnest($1::text[]), $2 ON CONFLICT DO NOTHING",
        sorted(player_ids),
        STARTING_RATING,
    )


async def lock_players(connection: Connection, player_ids: Collection[str]) -> list[Standing]:
    """Locks and returns players, in order of id, so that no two transactions can deadlock."""
    await season_store.delay_fixing(connection)
    query = f"SELECT {STANDING_COLUMNS} FROM players WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE"
    return [Standing(*row) for row in await connection.fetch(query, list(player_ids))]


async def already_charged(connection: Connection, charges: Sequence[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those pairs of player id and game id that have a line."""
    rows = await connection.fetch(_ALREADY_CHARGED, *zip(*charges, strict=True)) if charges else []
    return {(player_id, game_id) for player_id, game_id in rows}


async def lines_of_game(connection: Connection, player_id: str, game_id: str) -> list[LedgerEntry]:
    """Returns a player's entries of one game."""
    query = f"SELECT {', '.join(LedgerEntry._fields)} FROM ledger WHERE player_id = $1 AND game_id = $2"
    return [
        LedgerEntry(player, game, Reason(reason), Outcome(outcome), *rest)
        for player, game, reason, outcome, *rest in await connection.fetch(query, player_id, game_id)
    ]


async def sum_points(database: Database, player_ids: Sequence[str], game_ids: Sequence[str]) -> dict[str, int]:
    """By player: the sum of their entries in the games that stand at the same indexes as their id."""
    query = """
        SELECT player_id, sum(points) FROM ledger JOIN unnest($1::text[], $2::text[]) AS asked (player_id, game_id)
        USING (player_id, game_id) GROUP BY player_id
    """
    return {row[0]: row[1] for row in await database.fetch(query, list(player_ids), list(game_ids))}


async def append(connection: Connection, batch: LedgerBatch) -> None:
    """Stores the batch's entries and standings, and tells the lobby of each entry."""
    if batch.lines:
        rows = await connection.fetch(_APPEND_LINES, *zip(*batch.lines, strict=True))
        lines = zip(sorted(row["id"] for row in rows), map(line_to_wire, batch.lines), strict=True)
        await Outbox.add(connection, *(LobbyFact(ledger_line=LedgerLine(id=it, change=line)) for it, line in lines))
    if changed := batch.changed():
        await connection.execute(_SAVE_STANDINGS, *zip(*changed, strict=True))
    if player_ids := {it.id for it in changed} | {it.player_id for it in batch.season_changes}:
        await season_store.apply(connection, list(player_ids), batch.season_changes, batch.now)


async def add_public_games(connection: Connection, game_ids: Collection[str]) -> None:
    """Notes games whose ids anyone may be shown."""
    if game_ids:
        query = "INSERT INTO public_games SELECT unnest($1::text[]) ON CONFLICT DO NOTHING"
        await connection.execute(query, sorted(game_ids))


async def players_past_ban(database: Database, now: datetime, limit: int) -> list[str]:
    """Returns the ids of banned players whose ban has run out."""
    return [row["id"] for row in await database.fetch(f"{PAST_BAN} LIMIT $2", now, limit)]


async def players_over_cap(connection: Connection, after_id: str, limit: int) -> list[str]:
    """Returns the next ids of players who have won more than 75% of their games."""
    query = "SELECT id FROM players WHERE over_cap AND id > $1 ORDER BY id LIMIT $2"
    return [row["id"] for row in await connection.fetch(query, after_id, limit)]


async def best_wins(
    connection: Connection, wanted: Mapping[str, int], now: datetime
) -> list[tuple[str, str, int, int | None]]:
    """Returns so many unstruck wins of each player: most points first, then the latest.

    Each is a player's id, a game's id, its points, and its season unless that has ended.
    """
    rows = await connection.fetch(_BEST_WINS, list(wanted), list(wanted.values()), now)
    return [(player_id, game_id, points, season_id) for player_id, game_id, points, season_id in rows]


async def begin_schedule(database: Database, now: datetime) -> None:
    """Counts the first sweep's interval from now, unless a replica has done so."""
    await database.execute("INSERT INTO sweep_schedule (last_swept_at) VALUES ($1) ON CONFLICT DO NOTHING", now)


async def last_swept_at(database: Database) -> datetime:
    """Returns when the last complete sweep began."""
    swept_at: datetime = await database.fetchval("SELECT last_swept_at FROM sweep_schedule")
    return swept_at


async def record_sweep(database: Database, began: datetime) -> None:
    """Records a complete sweep."""
    await database.execute("UPDATE sweep_schedule SET last_swept_at = $1 WHERE last_swept_at < $1", began)
