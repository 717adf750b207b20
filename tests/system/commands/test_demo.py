import contextlib
import json
import re
import signal

import psutil

from tests.support.databases import fetch_value, running_server
from tests.support.processes import Deployment


async def test_four_processes_play_a_rated_game_of_eleven_rounds(processes, database_url):
    deployment = await Deployment(processes, database_url).start()
    demo = processes.start("demo", "--rounds", 11, "--json", *deployment.flags())
    assert (await demo.wait(), demo.stderr) == (0, "")

    result = json.loads(demo.stdout)
    assert [len(scores) for scores in result["rounds"]] == [4] * 11
    penalties = result["penalties"]
    assert penalties == [sum(scores) for scores in zip(*result["rounds"], strict=True)]
    assert result["ratings_before"] == [1400] * 4
    for penalty, rating in zip(penalties, result["ratings_after"], strict=True):
        shared = [points for points, it in zip((11, 5, -5, -11), sorted(penalties), strict=True) if it == penalty]
        assert rating == 1400 + int(sum(shared) / len(shared))
    for replica in deployment.replicas.values():
        assert await replica.stop() == 0
        assert "error" not in {json.loads(line)["level"] for line in replica.stderr.splitlines()}


async def start_throwaway_demo(processes, rounds):
    """The demo, the folder for its temporary files, and its database server once that runs."""
    scratch = processes.folder / "scratch"
    scratch.mkdir()
    demo = processes.start("demo", "--rounds", rounds, environment={"TMPDIR": str(scratch)})

    async def database():
        found = [running_server(pgdata) for pgdata in scratch.glob("*/pgdata")]
        return found and found[0]

    return demo, scratch, await demo.until(database)


def assert_nothing_is_left(scratch, database):
    assert list(scratch.iterdir()) == []
    assert not (scratch.parent / ".okey101").exists()
    assert not database.socket_folder.exists()
    with contextlib.suppress(psutil.NoSuchProcess):
        psutil.Process(database.pid).wait(timeout=5)  # It has ended, but is not our child to reap.


async def test_the_demo_prints_its_sheet_and_leaves_nothing_behind(processes):
    demo, scratch, database = await start_throwaway_demo(processes, rounds=2)
    assert (await demo.wait(), demo.stderr) == (0, "")
    for row in ("1", "2", "Penalty", "Rating before", "Change", "Rating after"):
        assert re.search(rf"│ {row} +(│ +[-+]?\d+ ){{4}}│", demo.stdout), demo.stdout
    assert_nothing_is_left(scratch, database)


async def test_an_interrupted_demo_leaves_nothing_behind(processes):
    demo, scratch, database = await start_throwaway_demo(processes, rounds=21)
    assert (await demo.stop(signal.SIGINT), demo.stdout, demo.stderr) == (130, "", "")
    assert_nothing_is_left(scratch, database)


async def test_a_throwaway_stack_leaves_a_named_database_as_it_was(processes, database_url):
    unused = f"127.0.0.1:{processes.port()}"
    demo = processes.start("demo", "--rounds", 1, "--json", database_url=database_url, engine_address=unused)
    assert (await demo.wait(), demo.stderr) == (0, "")
    assert await fetch_value(database_url, "SELECT to_regnamespace('lobby') IS NULL")
    assert (
        await fetch_value(database_url, "SELECT count(*) FROM pg_database WHERE datname LIKE 'okey101_throwaway%'") == 0
    )
