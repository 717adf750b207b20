"""Fills a database with a large studio's 90 days, in SQL, because playing them would take weeks.

Player number `n` has the id that `player_id(n)` gives. Low numbers play most, so player 1 is the worst case of every
list. The engine's tables stay empty: it reads one game at a time, by its key.
"""

import hashlib
import json
import re
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

import asyncpg

from okey101.v1 import evidence_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model.figures import count_of_wait
from okey101_lobby.model.look_alikes import skeletons

DAYS, SALONS, SUSPECTS = 90, [f"salon{number}" for number in range(8)], 2000
FIRST_NAMES = "Ayşe Mehmet Fatma Ali Zeynep Mustafa Emine Hüseyin Işıl Can Elif İbrahim Merve Ömer Şule Oğuz"
LAST_NAMES = "Yılmaz Kaya Demir Şahin Çelik Yıldız Öztürk Aydın Arslan Doğan Kılıç Koç Kurt Özkan Polat Güneş"
_LARGE_TABLES = [f"lobby.{name}" for name in ("players", "games", "game_players", "admissions", "acts")] + [
    "rating.ledger"
]
_TIME_PLACEHOLDER = 2**31 + 12345

_FUNCTIONS = """
    CREATE FUNCTION pg_temp.id(prefix text, number bigint) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN prefix || left(md5(number::text), 24);
    CREATE FUNCTION pg_temp.varint(value bigint) RETURNS bytea LANGUAGE sql IMMUTABLE
    RETURN substr(int8send((value & 127) * 4294967296 + ((value >> 7) & 127) * 16777216 + ((value >> 14) & 127) * 65536
        + ((value >> 21) & 127) * 256 + (value >> 28) + x'8080808000'::bigint), 4);
"""
_PLAYERS = """
    INSERT INTO lobby.players (id, external_id, name, name_skeletons, created_at)
    SELECT pg_temp.id('player_', n), 'user-' || n, names[1 + n % 256] || ' ' || n / 256,
        ARRAY[looks[1 + n % 256] || ' ' || translate((n / 256)::text, '01', 'ol')],
        now() - interval '400 days' * random()
    FROM generate_series(1, $1::int) AS n, (SELECT $2::text[] AS names, $3::text[] AS looks) AS given
"""
# Each seat draws from its own quarter of the players. The most active players have about 40 games a day.
_SEATS = """
    CREATE TEMP TABLE played AS
    SELECT n, pg_temp.id('game_', n) AS game_id, now() - interval '{days} days' * (1 - n::float8 / {games}) AS ended_at,
        ARRAY[{seats}] AS ids
    FROM generate_series(1, {games}) AS n
"""
_SEAT = (
    "pg_temp.id('player_', {seat} + 4 * floor(exp(ln({low}) + random() * ln(1 + {quarter}.0 / {low})) - {low})::bigint)"
)
_REST = """
    INSERT INTO lobby.game_players (player_id, game_number, is_evidence) SELECT unnest(ids), n, true FROM played;
    INSERT INTO rating.players (id, rating, games, wins, losses)
    SELECT id, 1000 + 800 * random(), 40, 20, 20 FROM lobby.players;
    INSERT INTO rating.ledger (player_id, game_id, reason, outcome, points, rating_after, created_at)
    SELECT unnest(ids), game_id, 'result', 'win', 11, 1400 + n % 200, ended_at FROM played;
    INSERT INTO rating.rating_counts SELECT rating, count(*) FROM rating.players GROUP BY rating;
    INSERT INTO rating.seasons (starts_at, ends_at) VALUES (now() - interval '20 days', now() + interval '10 days');
    INSERT INTO rating.season_standings SELECT id, 1, number, rating - 1400, games, wins, true FROM rating.players;
    INSERT INTO rating.season_counts SELECT 1, rating - 1400, players FROM rating.rating_counts;

    INSERT INTO lobby.admissions (player_id, salon_id, reference, expires_at, state, game_id, ended_at)
    SELECT id, 'salon0', 'stake-' || n || '-' || seat, ended_at, 2, game_id, ended_at
    FROM played, unnest(ids) WITH ORDINALITY AS seats (id, seat) WHERE n % 4 = 0;
    INSERT INTO lobby.acts (kind, actor, key_name, reason, player_id, table_id, game_id, created_at)
    SELECT CASE WHEN id % 40 = 1 THEN 1 ELSE 9 END, '', CASE WHEN id % 40 = 1 THEN 'agent' || id % 7 ELSE 'backend' END,
        'A reason', player_id, '', '', ended_at FROM lobby.admissions;
    INSERT INTO lobby.reports (kind, player_id, reporter_id, table_id, game_id, comment, created_at, status)
    SELECT 3, ids[1], ids[2], '', game_id, 'They signal each other', ended_at, CASE WHEN n % 200 = 0 THEN 1 ELSE 3 END
    FROM played WHERE n % 20 = 0;
    INSERT INTO lobby.player_addresses
    SELECT id, md5(floor(exp(random() * ln(1e6)))::text), now() FROM lobby.players, generate_series(1, 2)
    ON CONFLICT DO NOTHING;
"""


def player_id(number: int) -> str:
    return "player_" + hashlib.md5(str(number).encode(), usedforsecurity=False).hexdigest()[:24]


async def fill(url: str, players: int, games_per_day: int) -> None:
    """Stores all of it, without triggers, and builds the large tables' indexes afterwards."""
    connection = await asyncpg.connect(url, server_settings={"session_replication_role": "replica"})
    try:
        await connection.execute(f"SET maintenance_work_mem = '1GB'; SELECT setseed(0.101); {_FUNCTIONS}")
        indexes = await connection.fetch(
            "SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index"
            " WHERE indrelid = ANY($1::text[]::regclass[]) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)",
            _LARGE_TABLES,
        )
        await connection.execute("".join(f"DROP INDEX {name};" for name, _ in indexes))
        names = [f"{first} {last}" for first in FIRST_NAMES.split() for last in LAST_NAMES.split()]
        await connection.execute(_PLAYERS, players, names, [skeletons(name)[0] for name in names])
        seats = ", ".join(
            _SEAT.format(seat=seat, quarter=players // 4, low=players // 6000 + 1) for seat in range(1, 5)
        )
        await connection.execute(_SEATS.format(days=DAYS, games=DAYS * games_per_day, seats=seats))
        await connection.execute(
            "INSERT INTO lobby.games (id, reference, player_ids, summary, ended_at)"
            f" SELECT game_id, '', ids, {_summary_sql()}, ended_at FROM played ORDER BY n"
        )
        await connection.execute(_REST + "DROP TABLE played")
        await _fill_totals_and_suspicions(connection, games_per_day, min(SUSPECTS, players // 25))
        for name, definition in indexes:
            began = time.monotonic()
            await connection.execute(definition)
            if "name_part" in name:
                print(
                    f"The index of names, which the upgrade builds, took {time.monotonic() - began:.0f} s.", flush=True
                )
        await connection.execute("VACUUM ANALYZE")
    finally:
        await connection.close()


def _summary_sql() -> str:
    """Returns the SQL that encodes a summary: a template, with this game's ids and times in place of its own."""
    game_id, ids = "game_" + "g" * 24, [f"player_{seat}" + "p" * 23 for seat in range(1, 5)]
    time_field = {"seconds": _TIME_PLACEHOLDER}
    template = pb.GameSummary(
        game_id=game_id,
        table_id="table_" + "t" * 24,
        salon_id=SALONS[0],
        rules=complete_rules(TableRules()),
        rated=True,
        matchmade=True,
        status=GAME_STATUS_FINISHED,
        seats=[
            {"player": {"player_id": id_}, "starting_player": {"player_id": id_}, "place": place}
            | {"penalty": 200 * place, "discards": 55, "taken_discards": 6}
            for place, id_ in enumerate(ids, 1)
        ],
        start_time=time_field,
        end_time=time_field,
    ).SerializeToString()
    values = {id_.encode(): f"ids[{seat}]::bytea" for seat, id_ in enumerate(ids, 1)} | {
        game_id.encode(): "game_id::bytea",
        pb.GameSummary(end_time=time_field).end_time.SerializeToString()[
            1:
        ]: "pg_temp.varint(extract(epoch FROM ended_at)::bigint)",
    }
    parts = re.split(b"(" + b"|".join(map(re.escape, values)) + b")", template)
    return " || ".join(values.get(part, f"'\\x{part.hex()}'::bytea") for part in parts)


async def _fill_totals_and_suspicions(connection: asyncpg.Connection, games_per_day: int, suspects: int) -> None:
    totals, now = [], datetime.now(UTC)
    for back in range(DAYS + 1):
        day, scale = (now - timedelta(back)).date(), 1 - back / 400 + 0.1 * ((now - timedelta(back)).weekday() > 4)
        active, new = round(1.2 * games_per_day * scale), round(games_per_day * scale / 20)
        back_later = {"active_after_one_day": 0.4, "active_after_seven_days": 0.2, "active_after_thirty_days": 0.1}
        counts = {name: round(share * new * scale) for name, share in back_later.items()}
        totals.append((day, "", json.dumps(counts | {"active_players": active, "new_players": new})))
        for number, salon_id in enumerate(SALONS):
            games = round(games_per_day * scale * (len(SALONS) - number) / 36)
            shares = {"games": 1, "quick_play_games": 0.6, "public_table_games": 0.2, "private_table_games": 0.15}
            shares |= {
                "reserved_table_games": 0.05,
                "rated_games": 0.8,
                "staked_games": 0.25,
                "left_games": 0.1 * scale,
            }
            waits = Counter(count_of_wait(timedelta(seconds=300 / (1 + step * scale))) for step in range(100))
            totals.append(
                (day, salon_id, json.dumps({name: round(share * games) for name, share in shares.items()} | waits))
            )
    await connection.executemany("INSERT INTO lobby.daily_totals VALUES ($1, $2, $3)", totals)
    ids = await connection.fetchval(
        "SELECT array_agg(id) FROM (SELECT id FROM lobby.players LIMIT $1) AS it", 20 * suspects
    )
    for number in range(suspects):
        group = ids[20 * number : 20 * number + 20]
        evidence = [
            {"kind": kind, "other_player_ids": group[1:], "count": 38, "total": 40, "expected": 22, "score": 4}
            for kind in (evidence_pb2.EVIDENCE_KIND_ONE_WAY_RESULTS, evidence_pb2.EVIDENCE_KIND_NEW_ACCOUNTS_LOSE)
        ]
        found = evidence_pb2.Suspicion(
            player_id=group[0], score=8, listed=True, evidence=evidence, group_player_ids=group
        )
        query = "INSERT INTO lobby.suspicions (player_id, score, group_ids, payload, reviewed_at)"
        query += " VALUES ($1, $2, $3, $4, now())"
        await connection.execute(query, group[0], 8000 + number, group, found.SerializeToString())
