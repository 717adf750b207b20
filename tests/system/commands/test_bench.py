"""That the benchmark runs and counts rightly. How fast anything is belongs to docs/performance.md."""

import json

import pytest


async def test_by_default_bench_plays_whole_games_to_their_rating(processes, database_url):
    bench = processes.start(
        "bench", "--players", 6, "--pace", 0.01, "--seconds", 12, "--json", database_url=database_url
    )
    assert await bench.wait(timeout=110) == 0, bench.stderr

    found = json.loads(bench.stdout)
    assert (found["players_online"], found["error_messages"]) == (6, {})
    assert found["ratings_changed"] >= 4
    for name in ("games_begun", "games_ended", "melds", "bot_moves", "sheets_dismissed", "chat_lines", "racks_scored"):
        assert found[name] > 0, name
    assert found["hints_asked"] < found["player_moves"]  # Most hints come with the updates.
    assert 0 < found["p50_ms"] <= found["p99_ms"]
    assert found["cpu_percent"]["services"] > 0


async def test_bench_refuses_options_of_both_loads(processes):
    bench = processes.start("bench", "--players", 4, "--tables", 1)
    assert await bench.wait() == 2
    assert "cannot be combined" in bench.stderr


@pytest.mark.parametrize(
    ("flags", "playing"),
    [
        (["--engines", 2, "--gateway", "--transport", "calls", "--rounds", 1], 3),
        (["--max-games", 2], 2),
        (["--transport", "socket", "--hints", "--rounds", 1], 3),
    ],
    ids=["calls to two engines behind the gateway", "sessions over the cap", "sockets with hints"],
)
async def test_bench_plays_games_and_measures_the_floor(processes, database_url, flags, playing):
    bench = processes.start(
        "bench", "--tables", 3, "--rate", 90, "--seconds", 2, "--json", *flags, database_url=database_url
    )
    assert await bench.wait(timeout=110) == 0, bench.stderr

    found = json.loads(bench.stdout)
    assert (found["tables_playing"], found["errors"]) == (playing, 0)
    assert 0 < found["moves"] <= 60 * playing
    assert bool(found["games_refused"]) == (playing < 3)
    assert min(found["cpu_us_per_move"], found["floor_cpu_us_per_move"], found["update_bytes"]) > 0
    assert found["p50_ms"] > 0
    assert bool(found["hints_asked"]) == ("--hints" in flags)
