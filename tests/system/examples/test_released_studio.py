"""The example studio as each release had it. The first seats its players at reserved tables."""

import asyncio
import contextlib
import json
import sqlite3
from pathlib import Path

from okey101.client import Client
from tests.support.processes import Processes
from tests.support.sdk_games import play_out
from tests.support.studio_api import USERS
from tests.system.examples.studios import Example

EXAMPLE = Path(__file__).with_name("version-1") / "studio_server.py"


async def chips_of(example):
    chips = await example.post("/chips")
    return [chips[user] for user in USERS]


async def test_a_studio_killed_during_the_game_pays_the_winners_exactly_once(studio_api, tmp_path):
    async with Processes(tmp_path) as processes, contextlib.AsyncExitStack() as cleanup:
        example, clients = Example(processes, EXAMPLE, studio_api.stack.address("lobby")), []
        await example.start()
        for user in USERS:
            client = await cleanup.enter_async_context(
                Client(example.address, engine=studio_api.stack.address("engine"))
            )
            await client.restore((await example.post("/sign-in", user=user))["refresh_token"])
            clients.append(client)
        await example.post("/match", id="m1", users=USERS)
        assert await chips_of(example) == [900] * 4
        games = await asyncio.gather(*[(await client.my_table()).start() for client in clients])
        await example.process.says("game_started")
        await example.process.kill()

        updates, *_ = await asyncio.gather(*map(play_out, games))
        penalties = [seat.penalty for seat in updates[-1].state.seats]
        await example.start()
        await example.process.says("game_ended")
        paid = await chips_of(example)
        assert sum(paid) == 4000
        assert [chips > 900 for chips in paid] == [penalty == min(penalties) for penalty in penalties]

        # As if it had been killed between a charge and the seats. That table is refunded, and nobody is paid again.
        await example.process.kill()
        with contextlib.closing(sqlite3.connect(tmp_path / "chips.db")) as books, books:
            books.execute("UPDATE users SET chips = chips - 100")
            books.execute("INSERT INTO matches (id, users) VALUES ('m2', ?)", (json.dumps(USERS),))
        await example.start()
        await (await example.process.until(clients[0].my_table)).leave()
        await example.process.says("table_cancelled")
        assert await chips_of(example) == paid


async def test_the_studio_of_the_second_release_still_pays_a_game_with_stakes(new_studio_api, tmp_path):
    api = await new_studio_api("engine", "rating", salons=[{"id": "stakes", "admission": True, "bots": False}])
    async with Processes(tmp_path) as processes:
        example = Example(processes, Path(__file__).with_name("version-2") / EXAMPLE.name, api.stack.address("lobby"))
        await example.start()
        for user in USERS:
            await example.post("/sign-in", user=user)
            await example.post("/buy-in", id=f"stake of {user}", user=user)
        players = [await api.user(user) for user in USERS]
        table = await players[0].create(rules={"rounds": 1})
        for player in players[1:]:
            await player.join(table)
        await api.engine(await api.start_all(players)).play_round()
        await example.process.says("game_ended")
        assert await example.post("/chips") == {"users": dict.fromkeys(USERS, 1000), "held": 0}
