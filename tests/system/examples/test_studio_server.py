import asyncio
import contextlib
import json
import re
import sqlite3
import urllib.request

from okey101.client import Client
from tests.support.paths import ROOT
from tests.support.processes import Processes
from tests.support.sdk_games import play_out
from tests.support.studio_api import KEY, USERS

EXAMPLE = ROOT / "examples" / "studio_server.py"


class Example:
    def __init__(self, processes, studio_api):
        self.processes, self.address = processes, studio_api.stack.address("lobby")
        (processes.folder / "studio.key").write_text(f"{KEY}\n")

    async def start(self):
        self.process = self.processes.start("studio.key", "chips.db", self.address, 0, program=[EXAMPLE])
        await self.process.says("listening on")
        self.url = re.search(r"http://\S+", self.process.stdout)[0]

    async def post(self, path, **fields):
        def send():
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(self.url + path, json.dumps(fields).encode(), timeout=30) as answer:
                return json.load(answer)

        return await asyncio.to_thread(send)

    async def chips(self):
        chips = await self.post("/chips")
        return [chips[user] for user in USERS]


async def test_a_studio_killed_during_the_game_pays_the_winners_exactly_once(studio_api, tmp_path):
    async with Processes(tmp_path) as processes, contextlib.AsyncExitStack() as cleanup:
        example, clients = Example(processes, studio_api), []
        await example.start()
        for user in USERS:
            client = await cleanup.enter_async_context(
                Client(example.address, engine=studio_api.stack.address("engine"))
            )
            await client.restore((await example.post("/sign-in", user=user))["refresh_token"])
            clients.append(client)
        await example.post("/match", id="m1", users=USERS)
        assert await example.chips() == [900] * 4
        games = await asyncio.gather(*[(await client.my_table()).start() for client in clients])
        await example.process.says("game_started")
        await example.process.kill()

        updates, *_ = await asyncio.gather(*map(play_out, games))
        penalties = [seat.penalty for seat in updates[-1].state.seats]
        await example.start()
        await example.process.says("game_ended")
        paid = await example.chips()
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
        assert await example.chips() == paid
