"""What is done to a deployment's own processes and connections. Each fault mends itself before it returns."""

import asyncio
import contextlib
import itertools
import random
import signal
import time
from typing import NamedTuple

import asyncpg

from okey101_engine.settings import EngineSettings
from tests.system.chaos.network import ENGINES

LEASE_SECONDS = EngineSettings.model_fields["lease_seconds"].default


class Fault(NamedTuple):
    kind: str
    began: float
    mended: float


class Faults:
    """Two tracks run side by side. Faults that move or stop games come one at a time, to keep causes apart."""

    def __init__(self, deployment, databases, proxies, games, plan):
        self._deployment, self._databases, self._proxies, self._plan = deployment, databases, proxies, plan
        self._database_is_up = asyncio.Lock()  # A service exits if it finds no database at its start.
        self._games = games
        self.done = []

    async def run(self):
        moving_games = {
            "engine killed": self._kill_engine,
            "engine frozen": self._freeze_engine,
            "engine drained": self._drain_engine,
            "database crashed": self._crash_database,
            "database hung": self._hang_database,
            "database switched over": self._switch_over,
            "database failed over": self._fail_over,
            "database's connections silenced": self._silence_connections,
            "engine cut from the database": lambda chance: self._freeze(self._deployment.to_database, chance),
            "engine cut from its peers": lambda chance: self._freeze(self._deployment.from_peers, chance),
            "gateway down": self._stop_gateway,
            "proxies down": self._stop_proxies,
        }
        others = {
            "lobby killed": lambda chance: self._kill("lobby", chance),
            "bot killed": lambda chance: self._kill("bot", chance),
            "rating killed": lambda chance: self._kill("rating", chance),
            "connections cut": self._cut_connections,
        }
        async with asyncio.TaskGroup() as group:
            group.create_task(self._track(moving_games, random.Random(f"{self._plan.seed} games")))
            group.create_task(self._track(others, random.Random(f"{self._plan.seed} others")))

    async def _track(self, faults, chance):
        until = time.monotonic() + 60 * self._plan.minutes
        for number in itertools.count():
            if number >= self._plan.passes and time.monotonic() >= until:
                return
            for kind in chance.sample(sorted(faults), len(faults)):
                began = time.monotonic()
                await faults[kind](chance)
                await asyncio.sleep(chance.uniform(0.5, 1) * self._plan.calm_seconds)
                self.done.append(Fault(kind, began, time.monotonic()))

    async def _kill_engine(self, chance):
        index = chance.randrange(ENGINES)
        await self._deployment.replicas["engine", index].kill()
        await asyncio.sleep(LEASE_SECONDS + chance.uniform(-1, 1))
        await self._deployment.start("engine", replica=index)

    async def _freeze_engine(self, chance):
        await self._freeze([self._deployment.replicas["engine", index] for index in range(ENGINES)], chance)

    async def _freeze(self, processes, chance):
        process = chance.choice(processes)
        process.send(signal.SIGSTOP)
        try:
            await asyncio.sleep(chance.uniform(LEASE_SECONDS + 1, self._plan.longest_outage_seconds))
        finally:
            process.send(signal.SIGCONT)

    async def _drain_engine(self, chance):
        index = chance.randrange(ENGINES)
        engine = self._deployment.replicas["engine", index]
        assert await engine.stop() == 0, engine.stderr[-2000:]
        # In a deployment the successor is up already. Here its start would take a core from the hand-over.
        await asyncio.sleep(LEASE_SECONDS / 2)
        await self._deployment.start("engine", replica=index)

    async def _crash_database(self, chance):
        async with self._database_is_up:
            await asyncio.to_thread(self._databases.primary.restart, immediate=True)

    async def _switch_over(self, chance):
        async with self._database_is_up:
            await self._databases.switch_over()

    async def _fail_over(self, chance):
        async with self._database_is_up:
            await self._databases.crash_and_fail_over()
        await self._databases.replace_standby()

    async def _silence_connections(self, chance):
        """The engines' connections go silent for good, as when a server vanishes and another takes its address."""
        for relay in self._deployment.to_database:
            relay.send(signal.SIGUSR1)
        await asyncio.sleep(2 * LEASE_SECONDS)

    async def _hang_database(self, chance):
        """Locks, as a careless migration would: of the moves alone, or of the leases too."""
        tables = chance.choice(["engine.entries", "engine.entries, engine.replicas"])
        connection = await asyncpg.connect(self._databases.primary.url)
        try:
            await connection.execute(f"BEGIN; LOCK TABLE {tables}")
            await asyncio.sleep(chance.uniform(2, self._plan.longest_outage_seconds))
        finally:
            await connection.close()

    async def _kill(self, name, chance):
        await self._deployment.replicas[name, 0].kill()
        await asyncio.sleep(chance.uniform(0, self._plan.longest_outage_seconds / 2))
        async with self._database_is_up:
            await self._deployment.start(name)

    async def _stop_gateway(self, chance):
        async with self._games.none_beginning():
            await self._deployment.replicas["gateway", 0].kill()
            await asyncio.sleep(chance.uniform(0.6, 1) * self._plan.longest_outage_seconds)
            await self._deployment.start_gateway()

    async def _stop_proxies(self, chance):
        async with self._games.none_beginning():
            with contextlib.ExitStack() as outage:
                for proxy in self._proxies:
                    outage.enter_context(proxy.disconnected())
                await asyncio.sleep(chance.uniform(0.6, 1) * self._plan.longest_outage_seconds)

    async def _cut_connections(self, chance):
        """For a moment first, requests arrive and their answers are lost."""
        for proxy in self._proxies:
            proxy.deaf = True
        await asyncio.sleep(chance.uniform(0.1, 0.5))
        for proxy in self._proxies:
            proxy.cut()
