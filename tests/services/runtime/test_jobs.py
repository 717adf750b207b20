import asyncio
import os

import pytest
import structlog.testing

from okey101_engine.metrics import EngineMetrics
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.jobs import Jobs, next_multiple
from okey101_runtime.telemetry.log_writer import LogWriter
from tests.support.raw_api import once_available
from tests.support.raw_games import begin
from tests.support.stacks import eventually


async def test_a_job_outlives_any_failure_and_logs_its_cause():
    jobs, done = Jobs(), asyncio.Event()
    failures = [asyncio.CancelledError(), DatabaseUnavailable("it is down"), OSError(28, "no outage")]

    async def work():
        if failures:
            raise failures.pop()
        done.set()

    with structlog.testing.capture_logs() as lines:
        jobs.every(0, "flaky", work)
        await done.wait()
        await jobs.stop()
    assert [(line["job"], line.get("error"), line.get("exc_info")) for line in lines] == [
        ("flaky", None, True),
        ("flaky", "it is down", None),
        ("flaky", None, True),
    ]


@pytest.mark.parametrize("caller", ["call", "long-running job"])
async def test_work_runs_to_its_end_although_its_caller_is_cancelled(caller):
    jobs, began, may_end, ended = Jobs(), asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def work():
        began.set()
        await may_end.wait()
        ended.set()

    start = asyncio.create_task if caller == "call" else jobs.spawn_long_running
    task = start(jobs.run_to_end(work()))
    await began.wait()
    task.cancel()
    await asyncio.wait([task])
    may_end.set()
    await asyncio.wait_for(ended.wait(), 15)
    assert task.cancelled()


async def test_the_committer_is_started_again_and_no_move_is_lost(new_stack, monkeypatch):
    game = await begin(await new_stack().start("engine"))
    player, move = await game.next_move()
    failures, count = [RuntimeError("bug")], EngineMetrics.count_step

    def fail_once(*arguments):
        if failures:
            raise failures.pop()
        count(*arguments)

    monkeypatch.setattr(EngineMetrics, "count_step", fail_once)
    with structlog.testing.capture_logs() as lines:
        assert (await once_available(lambda: game.play(player, move, request_id="move"))).sequence == 2
        await game.play_turn()
    assert [line["job"] for line in lines if line["log_level"] == "error"] == ["commits"]


async def test_lines_that_a_stalled_reader_has_no_room_for_are_counted_and_the_rest_come_whole():
    readable, writable = os.pipe()
    dropped, line, total = [], "x" * 99 + "\n", 50_000
    writer = LogWriter(writable, dropped.append)
    writer.start()
    for _ in range(total):
        writer.write(line)
    with os.fdopen(readable) as pipe:
        reading = asyncio.ensure_future(asyncio.to_thread(pipe.readlines))

        async def is_told():
            return dropped

        await eventually(is_told)
        writer.close()
        os.close(writable)
        lines = await reading
    assert set(lines) == {line} and len(lines) + sum(dropped) == total


@pytest.mark.parametrize(("now", "expected"), [(20, 30), (21, 30), (26, 30), (29.9, 30), (29.999, 40)])
def test_a_periodic_job_never_waits_longer_than_its_period(now, expected):
    assert next_multiple(10, now) == expected
