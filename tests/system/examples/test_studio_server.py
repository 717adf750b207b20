"""The example studio's salon with stakes, while its players come and go through kills, an outage and a restore."""

import asyncio
import contextlib
import http.client
import itertools
import json
import random
import sqlite3
from collections import Counter

from okey101.bots import choose_moves
from okey101.client import Client, ConflictError, RefusedError, Studio, TableClosedError
from okey101.v1 import game_pb2
from okey101.v1 import studio_pb2 as pb
from tests.support.databases import fetch_value
from tests.support.paths import ROOT
from tests.support.processes import Deployment
from tests.support.proxies import Proxy
from tests.support.stacks import eventually
from tests.support.studio_api import KEY
from tests.system.examples.studios import Example

RULES = {"rounds": 1, "turn_seconds": 10}
SALONS = [{"id": "stakes", "admission": True, "bots": False, "substitutes": True, "rules": RULES}]
STORED, SETTLING = ("lobby", "engine", "rating"), ["game_ended", "admission_released"]
USERS = [f"user-{number}" for number in range(11)]
SEED, STAKE, STAKE_SECONDS, WELCOME_CHIPS = 17, 100, 6, 1000


class Gambler:
    """Buys in when refused, and finds a seat in any way that there is."""

    def __init__(self, user, client, example, done):
        self.user, self.client, self.example, self.done = user, client, example, done
        self.latest = None
        self.chance, self.stake_numbers = random.Random(f"{SEED}/{user}"), itertools.count()

    async def buy_in(self):
        fields = {"id": f"{USERS.index(self.user)}.{next(self.stake_numbers)}", "user": self.user}

        async def answered():
            with contextlib.suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
                return await self.example.post("/buy-in", **fields, seconds=STAKE_SECONDS) == {}

        with contextlib.suppress(TimeoutError):  # The user has no chips left, or the studio is still down.
            await eventually(answered, timeout=3)

    async def paying(self, call):
        try:
            return await call()
        except ConflictError as refusal:
            if refusal.reason != "ADMISSION_REQUIRED":
                raise
        await self.buy_in()
        return await call()

    async def sit(self):
        client = self.client
        if running := [it async for it in client.tables(bot_seat=True)]:
            with contextlib.suppress(ConflictError):
                game = await self.paying(lambda: client.take_over_seat(running[0].id))
                self.done["substitution"] += 1
                return game.table
        if self.chance.random() < 0.3:
            return await self.paying(client.quick_seat)
        if free := [it async for it in client.tables(free_seat=True)]:
            return await self.paying(lambda: client.join_table(free[-1].id))
        return await self.paying(client.create_table)

    async def play(self, table, game):
        mood = self.chance.choices(["plays", "leaves", "dawdles"], [8, 1, 1])[0]
        async for update in game.updates():
            self.latest = update
            if update.my_turn and mood == "leaves":
                self.latest = None
                return await table.leave()
            if update.state.seats[update.state.seat].timeouts:
                self.done["timeout"] += 1
            # One timeout will do, because each takes 10 seconds.
            if update.my_turn and (mood != "dawdles" or self.done["timeout"]):
                await game.play(choose_moves(update.view))
        return None

    async def live(self):
        while True:
            self.latest = None
            with contextlib.suppress(RefusedError, TableClosedError, TimeoutError):
                if self.chance.random() < 0.1:
                    await self.buy_in()  # It goes unused, or serves later.
                table = await self.client.my_table() or await self.sit()
                is_rematch = bool(table.state.last_game_id)
                async with asyncio.timeout(self.chance.uniform(1, 4)):
                    game = await self.paying(table.start)
                self.done["rematch"] += is_rematch
                await self.play(table, game)
                if self.chance.random() < 0.7:
                    continue
            await self.stand_up()

    async def stand_up(self):
        with contextlib.suppress(RefusedError):
            if table := await self.client.my_table():
                await table.leave(only_while_waiting=True)


async def has_connected_game(gamblers):
    """Whether some game has far to go, and three players who are connected."""
    states = [gambler.latest.state for gambler in gamblers if gambler.latest and not gambler.latest.game_over]
    return any(state.round.stock_size > 10 and sum(seat.connected for seat in state.seats) >= 3 for state in states)


def expected_payouts(events):
    """By stake, from the first of the events that settles it. The studio's own arithmetic is not used."""
    paid, kept = {}, 0
    for event in events:
        ended = [event.admission_released] if event.HasField("admission_released") else event.game_ended.admissions
        outcomes = {it.reference: it.settlement for it in ended if it.reference not in paid}
        count = Counter(outcomes.values())
        pot, winners = STAKE * (count[pb.SETTLEMENT_WON] + count[pb.SETTLEMENT_LOST]), count[pb.SETTLEMENT_WON]
        amounts = {pb.SETTLEMENT_REFUND: STAKE, pb.SETTLEMENT_LOST: 0, pb.SETTLEMENT_WON: pot / max(1, winners)}
        paid |= {reference: amounts[outcome] for reference, outcome in outcomes.items()}
        kept += 0 if winners else pot
    return paid, kept


def read_books(processes, query):
    with contextlib.closing(sqlite3.connect(processes.folder / "chips.db")) as books:
        return books.execute(query).fetchall()


async def test_the_chips_add_up_through_kills_an_outage_and_the_restore_of_an_older_backup(processes, database_url):
    settings = {"studio_keys": KEY, "salons": json.dumps(SALONS), "leaver_ban_seconds": 0, "bot_pause_seconds": 0}
    deployment = await Deployment(processes, database_url, **settings).start()
    example = Example(processes, ROOT / "examples" / "studio_server.py", deployment.address("lobby"))
    await example.start()
    async with contextlib.AsyncExitStack() as cleanup:
        studio = await cleanup.enter_async_context(Studio(deployment.address("lobby"), key=KEY))
        done, gamblers = Counter(), []
        lobby, engine = [await cleanup.enter_async_context(Proxy(deployment.address(it))) for it in ("lobby", "engine")]
        for user in USERS:
            client = await cleanup.enter_async_context(Client(lobby.address, engine=engine.address))
            await client.restore((await example.post("/sign-in", user=user))["refresh_token"])
            gamblers.append(Gambler(user, client, example, done))

        async def events(kind):
            return [getattr(it, kind) async for it in studio.events(kinds=[kind])]

        async def another_game_begins():
            begun = len(await events("game_started"))

            async def has_begun():
                return len(await events("game_started")) > begun

            await eventually(has_begun, timeout=90)

        async def all_has_happened():
            kinds = {it.WhichOneof("kind") async for it in studio.events()}
            return done["rematch"] and done["timeout"] and {"player_left", "substitute_seated"} <= kinds

        async def run(command):
            process = processes.start(command, "backup.zip", database_url=database_url)
            assert await process.wait() == 0, process.stderr

        async def three_players_are_disconnected():
            return len(await events("player_disconnected")) >= disconnected + 3

        async def later_stakes_are_paid():
            paid = {row[0] for row in read_books(processes, "SELECT id FROM stakes WHERE paid IS NOT NULL")}
            return any(game.admissions[0].reference in paid for game in (await events("game_ended"))[ended_before:])

        async with asyncio.TaskGroup() as group:
            lives = [group.create_task(gambler.live()) for gambler in gamblers]
            for victim in random.Random(SEED).sample(["studio", "lobby", "engine"] * 2, 6):
                await another_game_begins()
                await (example.process if victim == "studio" else deployment.replicas[victim, 0]).kill()
                await (example.start() if victim == "studio" else deployment.start(victim))
            await eventually(all_has_happened, timeout=90)

            # The games stand still in the outage, so the backup has some that are running.
            disconnected = len(await events("player_disconnected"))
            await eventually(lambda: has_connected_game(gamblers), timeout=90)
            with lobby.disconnected(), engine.disconnected():
                await eventually(three_players_are_disconnected)
                await run("backup")
                ended_before = len(await events("game_ended"))
            await eventually(later_stakes_are_paid, timeout=90)
            await another_game_begins()
            await example.post("/sign-in", user="latecomer")
            await example.post("/buy-in", id="lost", user="latecomer")

            await example.process.kill()
            [(cursor,)] = read_books(processes, "SELECT cursor FROM feed")
            before = [event async for event in studio.events(kinds=SETTLING) if event.id <= cursor]
            await asyncio.gather(*(deployment.replicas[name, 0].kill() for name in STORED))
            await fetch_value(database_url, f"DROP SCHEMA {', '.join(STORED)} CASCADE")
            await run("restore")
            await deployment.start(*STORED)
            await example.start()
            await another_game_begins()
            for life in lives:
                life.cancel()

        async def all_is_settled():
            for gambler in gamblers:
                await gambler.stand_up()
            async for game in studio.games(running=True):
                with contextlib.suppress(RefusedError):
                    await studio.end_game(game.game_id)
            return not (await example.post("/chips"))["held"]

        await eventually(all_is_settled, timeout=60)
        games, released = await events("game_ended"), await events("admission_released")
        granted = [act.detail.split()[1] async for act in studio.acts() if act.detail]
        after = [event async for event in studio.events(kinds=SETTLING)]
        assert not [it async for it in studio.admissions()] and len(await events("database_restored")) == 1

    ended = [it.reference for it in (*released, *(it for game in games for it in game.admissions))]
    assert sorted(ended) == sorted(granted) and len(set(ended)) == len(ended)
    for game in games:
        seated = {ref.player_id for seat in game.seats for ref in (seat.player, seat.starting_player)} - {""}
        assert seated <= {it.player.player_id for it in game.admissions}
    assert released and any(game.status == game_pb2.GAME_STATUS_FINISHED for game in games)
    assert any(game.abort_cause == game_pb2.ABORT_CAUSE_SERVER_FAULT for game in games)

    expected, kept = expected_payouts([*before, *after])
    paid = dict(read_books(processes, "SELECT id, paid FROM stakes"))
    # Stakes that only the lost time knew of are refunded. A share of a pot may be rounded either way.
    assert all(abs(amount - expected.get(stake, STAKE)) < 1 for stake, amount in paid.items())
    assert expected.keys() <= paid.keys() and "lost" not in expected and paid["lost"] == STAKE
    chips = (await example.post("/chips"))["users"]
    assert sum(chips.values()) + kept == WELCOME_CHIPS * len(chips) and len(set(chips.values())) > 1
