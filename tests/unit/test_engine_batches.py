import asyncio

from okey101_engine.batches import Batches

AN_HOUR = 3600


def batches_of(games, gap_seconds, done):
    batches = Batches(gap_seconds)
    batches.count_games, batches.start_commit = lambda: games, lambda: done.append("commit")
    return batches


async def test_a_quiet_engine_never_waits():
    done = []
    batches = batches_of(49, AN_HOUR, done)
    for name in ("first", "second"):
        batches.run_in_next(lambda name=name: done.append(name))
        await asyncio.sleep(0)
    assert done == ["first", "commit", "second", "commit"]


async def test_a_busy_engine_keeps_the_order_and_commits_once_after_the_tasks_that_a_batch_started():
    done, ended = [], asyncio.Event()
    batches, tasks = batches_of(50, 0.05, done), []

    async def move(name):
        done.append(name)
        batches.request_commit()

    batches.start_commit = lambda: (done.append("commit"), ended.set())
    for name in ("at once", "waits", "waits too"):
        batches.run_in_next(lambda name=name: tasks.append(asyncio.create_task(move(name))))
    for _ in range(2):
        await ended.wait()
        ended.clear()
    assert done == ["at once", "commit", "waits", "waits too", "commit"]
