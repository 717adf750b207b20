"""Times a median player's calls with 100,000 and with 1,000,000 players stored: `python benchmarks/leaderboard.py`.

Each population gets a database and a rating service of its own on a private PostgreSQL cluster. Calls go through gRPC
on loopback, one at a time, and alternate between the two populations, so that a busy machine slows both alike.
Ratings are normal around 1400 (deviation 400); in the tied case nine players in ten have exactly 1400, and the median
player is in the middle of them. Everyone has won all their points in the running season. Standings are loaded without
ledger lines, which these calls do not read.
Exits with 1 if a call takes more than 3 times as long with the larger population.
"""

import argparse
import asyncio
import contextlib
import secrets
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

import asyncpg

from okey101.v1.rating_pb2 import GetProfileRequest, ListLeaderboardRequest, ListSeasonLeaderboardRequest
from okey101.v1.rating_pb2_grpc import RatingServiceStub
from okey101.wire.channels import open_channel
from okey101_cli.local.postgres import Cluster
from okey101_rating.service import SCHEMA, SERVICE
from okey101_rating.sweep import sweep
from okey101_runtime.host import Host, serving
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs

if TYPE_CHECKING:
    from okey101.v1.rating_pb2_grpc import RatingServiceAsyncStub

MAX_RATIO = 3
WARM_UP_CALLS = 20
TIED_SHARES = {"spread": 0.0, "tied": 0.9}
Timed = dict[str, Callable[[], Awaitable[object]]]

_FILL = """
    INSERT INTO players (id, rating, games, wins, losses)
    SELECT 'p_' || lpad(n::text, 24, '0'),
           1400 + CASE WHEN random() < $2 THEN 0 ELSE 400 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()) END,
           40, 20, 20
    FROM generate_series(1, $1::int) AS n
"""
_FILL_SEASON = """
    INSERT INTO seasons (starts_at, ends_at) VALUES (now() - interval '1 day', now() + interval '1 day');
    INSERT INTO season_standings SELECT id, 1, number, rating - 1400, games, wins, true FROM players;
    INSERT INTO season_counts SELECT 1, rating - 1400, players FROM rating_counts
"""


async def fill(url: str, players: int, tied_share: float) -> tuple[str, int]:
    """Stores the players. Returns the median one's id, and their rank found by counting."""
    connection = await asyncpg.connect(url, server_settings={"search_path": SCHEMA.name})
    try:
        await connection.execute("SELECT setseed(0.101)")
        await connection.execute(_FILL, players, tied_share)
        await connection.execute("INSERT INTO rating_counts SELECT rating, count(*) FROM players GROUP BY rating")
        await connection.execute(_FILL_SEASON)
        await connection.execute("VACUUM ANALYZE")
        query = "SELECT id, rating FROM players WHERE ranked ORDER BY -rating, number OFFSET $1 LIMIT 1"
        ((player_id, rating),) = await connection.fetch(query, players // 2)
        return player_id, await connection.fetchval("SELECT 1 + count(*) FROM players WHERE rating > $1", rating)
    finally:
        await connection.close()


@contextlib.asynccontextmanager
async def population(server_url: str, players: int, tied_share: float) -> AsyncIterator[Timed]:
    name = f"players_{secrets.token_hex(4)}"
    url = f"{server_url.rpartition('/')[0]}/{name}"
    settings = {
        "rating_database_url": url,
        "host": "127.0.0.1",
        "internal_host": "127.0.0.1",
        "port": 0,
        "internal_port": 0,
        "lobby_address": "127.0.0.1:0",  # Never called: no rating changes here.
        "token_keys": f"benchmark:{secrets.token_hex(32)}",
        "service_token": secrets.token_hex(32),
        "request_burst": 1_000_000,
    }
    admin = await asyncpg.connect(server_url)
    try:
        await admin.execute(f"CREATE DATABASE {name}")
        async with serving([SERVICE], settings) as host, open_channel(host.public.address) as channel:
            yield await checked_calls(host, RatingServiceStub(channel), *await fill(url, players, tied_share))
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    finally:
        await admin.close()


async def checked_calls(host: Host, stub: "RatingServiceAsyncStub", player_id: str, rank: int) -> Timed:
    headers = (("authorization", f"Bearer {host.guard.tokens.issue(player_id, time.time() + 3600)}"),)
    database = await host.open_database(SCHEMA)

    async def profile() -> None:
        answer = await stub.GetProfile(GetProfileRequest(), metadata=headers)
        assert answer.profile.rank == rank

    async def around_me() -> None:
        page = await stub.ListLeaderboard(ListLeaderboardRequest(around_me=True, page_size=21), metadata=headers)
        assert (len(page.profiles), page.profiles[10].player_id, page.profiles[10].rank) == (21, player_id, rank)

    async def season_around_me() -> None:
        request = ListSeasonLeaderboardRequest(around_me=True, page_size=21)
        standings = (await stub.ListSeasonLeaderboard(request, metadata=headers)).standings
        assert (len(standings), standings[10].player_id, standings[10].rank) == (21, player_id, rank)

    async def idle_sweep() -> None:
        assert not [strike async for strike in sweep(database, host.clock)]

    return {
        "profile and rank": profile,
        "around me": around_me,
        "season, around me": season_around_me,
        "idle sweep (no gRPC)": idle_sweep,
    }


async def median_ms(calls: list[Callable[[], Awaitable[object]]], times: int) -> list[float]:
    samples: list[list[float]] = [[] for _ in calls]
    for _ in range(WARM_UP_CALLS + times):
        for call, taken in zip(calls, samples, strict=True):
            began = time.perf_counter()
            await call()
            taken.append((time.perf_counter() - began) * 1000)
    return [statistics.median(taken[WARM_UP_CALLS:]) for taken in samples]


async def worst_ratio(server_url: str, players: int, times: int) -> float:
    print(f"{'median ms':30}{players // 10:>11,}{players:>11,}{'ratio':>7}")
    ratios = []
    for case, tied_share in TIED_SHARES.items():
        async with (
            population(server_url, players // 10, tied_share) as few,
            population(server_url, players, tied_share) as many,
        ):
            for name in few:
                few_ms, many_ms = await median_ms([few[name], many[name]], times)
                ratios.append(many_ms / few_ms)
                print(f"{case:8}{name:22}{few_ms:11.2f}{many_ms:11.2f}{ratios[-1]:7.2f}", flush=True)
    return max(ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000_000, help="the larger population; the smaller is a tenth")
    parser.add_argument("--calls", type=int, default=500, help="how often each call is timed")
    arguments = parser.parse_args()
    if arguments.players < 1000 or arguments.calls < 1:
        parser.error("needs at least 1000 players and 1 call")
    configure_logs(LogSettings(log_level="error"))
    with tempfile.TemporaryDirectory(prefix="okey101-") as folder, Cluster(Path(folder), durable=False) as cluster:
        if asyncio.run(worst_ratio(cluster.url, arguments.players, arguments.calls)) > MAX_RATIO:
            sys.exit(f"A call took more than {MAX_RATIO} times as long with ten times the players.")


if __name__ == "__main__":
    main()
