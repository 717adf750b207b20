"""Nothing that was running or open in a restored backup goes on, because it may have been played and paid since."""

import pytest

from okey101.v1 import game_pb2, lobby_pb2
from okey101.v1 import studio_pb2 as pb
from tests.support.raw_api import awaits_rematch, reason
from tests.support.stakes import SALONS, admit, settlements, staked_game, staked_table

OTHERS = ("one", "two", "three", "four")


@pytest.fixture
async def api(new_studio_api):
    return await new_studio_api("engine", "rating", salons=SALONS)


async def restore(api, *schemas):
    """Gives the schemas the identity of another database, as a restored dump has."""
    for schema in schemas:
        await api.sql(f"UPDATE {schema}.origin SET identity = 'that of the database which was backed up'")


@pytest.mark.parametrize("schemas", [("lobby", "engine"), ("lobby",), ("engine",)], ids=" and ".join)
@pytest.mark.parametrize("is_stopped", [True, False], ids=["stopped", "still running"])
async def test_a_running_game_is_aborted_and_only_its_leaver_loses(api, schemas, is_stopped):
    table, (leaver, other, *_) = await staked_game(api)
    await leaver.GetGame(game_id=table.game_id)
    await leaver.LeaveTable(table_id=table.id)
    if is_stopped:
        await api.stack.stop()
    await restore(api, *schemas)
    if is_stopped:
        await api.stack.start("engine", "rating", "lobby")
    else:
        await api.stack.hosts["engine", 0].jobs.run_periodic_now()
        await api.stack.hosts["engine", 0].jobs.run_periodic_now()

    [event] = await api.events("game_ended", 1)
    assert event.game_ended.abort_cause == game_pb2.ABORT_CAUSE_SERVER_FAULT
    assert settlements(event.game_ended.admissions) == {"r0": "LOST", "r1": "REFUND", "r2": "REFUND", "r3": "REFUND"}
    await api.run_jobs()
    assert len(await api.events("database_restored")) == ("lobby" in schemas)
    await other.until(table, awaits_rematch)
    assert not (await other.ListHistory()).changes


async def test_open_admissions_are_released_and_no_table_starts_on_its_old_commitment(api):
    free, free_players = await api.full_table()
    await free_players[0].start(free)
    starting, players = await staked_table(api, "starting/", OTHERS)
    await admit(api, await api.guest(), "open")
    await api.stack.stop("engine")
    for player in players:
        starting = await player.start(starting)
    assert starting.status == lobby_pb2.TABLE_STATUS_STARTING
    await api.stack.stop()
    await restore(api, "lobby", "engine")
    await api.stack.start("engine", "lobby")

    released = [event.admission_released for event in await api.events("admission_released", 5)]
    assert settlements(released) == dict.fromkeys(["open", *(f"starting/{seat}" for seat in range(4))], "REFUND")
    assert {it.state for it in released} == {pb.ADMISSION_STATE_RESTORED}
    assert not (await players[0].GetMySeat()).HasField("table") and not await api.events("game_started")
    fresh = await free_players[0].until(free, lambda now: now.commitment)
    assert fresh.game_id != free.game_id and not fresh.seats[0].ready and fresh.version > free.version + 10**6
    assert await reason(free_players[1].start(free)) == "COMMITMENT_CHANGED"
    await api.start_all(free_players)
