import asyncpg
import grpc

from tests.support.processes import Processes, until_healthy
from tests.support.raw_api import RawApi, reason
from tests.support.stacks import eventually


async def test_the_ban_holds_although_the_lobby_is_killed_in_mid_leave(new_stack, tmp_path):
    api = RawApi(await new_stack(replicas={"lobby": 2}).start("engine"))
    stack = api.stack
    async with Processes(tmp_path) as processes:
        port, internal_port = stack.ports["lobby"][1]
        doomed = processes.start("serve", "lobby", **stack.settings, port=port, internal_port=internal_port)
        await stack.start("lobby", replica=0)
        table, [leaver, *_] = await api.game()
        await stack.stop("lobby")
        await until_healthy(doomed, stack.address("lobby", 1))

        # The lobby gets the engine's answer, and stalls on writing the ban.
        blocker = await asyncpg.connect(stack.database_url)
        await blocker.execute("BEGIN; LOCK lobby.leaver_bans IN SHARE MODE")
        leaving = leaver.LeaveTable(table_id=table.id, replica=1)
        # The lobby's pruning can wait for that lock too, so the lock alone does not show that the leave is under way.
        await api.engine(table).until(lambda view: not view.seats[0].player_id)
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'lobby.leaver_bans'::regclass"
        await eventually(lambda: blocker.fetchval(waiting))
        await doomed.kill()
        await blocker.close()
    assert await leaving.code() is grpc.StatusCode.UNAVAILABLE
    await stack.start("lobby", replica=0)
    assert await reason(leaver.create()) == "LEAVER_BANNED"
