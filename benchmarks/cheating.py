"""Whether the evidence finds cheats among honest players: `python -m benchmarks.cheating --seed 1`, from a checkout.

Every game is played move by move through the real services, in this process, on a clock that jumps from one part of the
day to the next. The seed fixes who plays when, with whom and how well. The deals, and quick play's seats, are the
server's own random ones. All accounts are new, which makes honest players look as bad as they can.
"""

import argparse
import asyncio
import contextlib
import itertools
import random
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import uvloop

from okey101.client import Studio
from okey101.v1.game_pb2 import GameView
from okey101_cli.local.postgres import Cluster
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs
from tests.support.raw_api import RawApi, RawPlayer
from tests.support.simulated_games import Strategy, feed, honest, play_game, seat_all, throw
from tests.support.stacks import Stack
from tests.support.studio_api import KEY

HONEST, ON_MOBILE, FRIEND_GROUPS, COUPLES, HEAVY = 500, 120, 25, 15, 25
LEVELS = {"easy": 25, "normal": 60, "hard": 15}
SLOTS, SLOT_SECONDS, EVENING = 24, 2700, range(17, 22)
LEAVING_CHANCE, JOINT_OUTAGE_CHANCE = 0.04, 0.03  # at each score sheet: for the last player, and for a couple
SETTINGS = {
    "studio_keys": KEY,
    "salons": [
        {"id": "main", "rules": {"rounds": 3}},
        {"id": "quiet", "rules": {"rounds": 3}},
        {"id": "stakes", "admission": True, "rules": {"rounds": 5}},
    ],
    "trusted_proxies": "127.0.0.1",
    "access_token_seconds": 100 * 86_400,
    "database_connections": 8,
}


class Town:
    def __init__(self, api: RawApi, studio: Studio, options: argparse.Namespace) -> None:
        self.api, self.studio, self.options = api, studio, options
        self.chance, self.numbers = random.Random(options.seed), itertools.count()
        self.strategies: dict[str, Strategy] = {}
        self.game_count = 0

    async def person(self) -> RawPlayer:
        number = next(self.numbers)
        session = await self.studio.sign_in_player(f"user-{number}", name=f"Player {number}")
        person = self.api.person(session)
        person.address = f"10.0.{number // 256}.{number % 256}"
        self.strategies[person.id] = honest(self.chance.choices(list(LEVELS), list(LEVELS.values()))[0])
        return person

    async def populate(self) -> None:
        self.honest = [await self.person() for _ in range(HONEST)]
        rest = iter(self.honest)
        self.friends = [list(itertools.islice(rest, self.chance.randint(4, 6))) for _ in range(FRIEND_GROUPS)]
        self.couples = [list(itertools.islice(rest, 2)) for _ in range(COUPLES)]
        self.singles = list(rest)
        for household in (*self.friends[::3], *self.couples, self.chance.sample(self.singles, ON_MOBILE)):
            for person in household:
                person.address = household[0].address
        self.farm = [await self.person() for _ in range(self.options.farm)]
        self.strategies |= dict.fromkeys((person.id for person in self.farm[1:]), throw)
        self.pair = [await self.person() for _ in range(2)]
        self.strategies |= {self.pair[0].id: feed, self.pair[1].id: honest()}

    async def run_day(self) -> None:
        chance, due = self.chance, defaultdict(list)

        def session(length: int) -> range:
            start = min(SLOTS - length, round(chance.triangular(0, SLOTS, EVENING.start)))
            return range(start, start + length)

        for index, person in enumerate(self.singles):
            place = chance.choices(["main", "quiet", "stakes"], [65, 10, 25])[0]
            for slot in session(chance.randint(8, 14) if index < HEAVY else chance.randint(1, 4)):
                due[slot, place].append(person)
        for couple in self.couples:  # They sit down together at public tables with stakes, as the cheating pair does.
            for slot in session(chance.randint(3, self.options.pair_games)):
                due[slot, "together"].append(couple)
        for slot in session(self.options.pair_games):
            due[slot, "together"].insert(0, self.pair)
        for slot in range(SLOTS):
            tables = await self.seat_for_stakes(due[slot, "together"], due[slot, "stakes"], due[slot, "main"])
            tables += await self.quick_play("main", due[slot, "main"]) + await self.quick_play(
                "quiet", due[slot, "quiet"]
            )
            for index, group in enumerate(self.friends if slot in EVENING else ()):
                tables.append(
                    await self.seat(group[:3] + chance.sample(group[3:], 1), staked=index % 2 == 0, private=True)
                )
            await asyncio.gather(*map(self.play, tables))
            for _ in range(self.options.farm_games * (slot + 1) // SLOTS - self.options.farm_games * slot // SLOTS):
                await self.farm_game()
            self.api.clock.advance(SLOT_SECONDS)
            await self.api.run_jobs()
        self.api.clock.advance(86_400 - SLOTS * SLOT_SECONDS)
        await self.api.run_jobs()

    async def seat_for_stakes(self, twos: list, strangers: list, others: list) -> list[Sequence[RawPlayer]]:
        """Where too few strangers want stakes, some come over from the main salon."""
        tables = []
        self.chance.shuffle(strangers)
        self.chance.shuffle(others)
        for two in twos:
            if len(strangers) + len(others) >= 2:
                tables.append(await self.seat([*two, *((strangers or others).pop() for _ in range(2))], staked=True))
        while len(strangers) >= 4:
            tables.append(await self.seat([strangers.pop() for _ in range(4)], staked=True))
        return tables

    async def seat(self, people: Sequence[RawPlayer], *, staked: bool, private: bool = False) -> Sequence[RawPlayer]:
        for person in people if staked else ():
            await self.studio.admit(person.session.player, "stakes", reference=f"stake-{next(self.numbers)}")
        await seat_all(people, salon_id="stakes" if staked else "main", private=private)
        return people

    async def quick_play(self, salon_id: str, people: Sequence[RawPlayer]) -> list[Sequence[RawPlayer]]:
        """Those who find no game within a minute give up."""
        for person in self.chance.sample(people, len(people)):
            await person.quick(salon_id=salon_id)
        for tries_left in reversed(range(15)):
            by_table = defaultdict(list)
            for person in people:
                by_table[(await person.table()).id].append(person)
            waiting = [group[0] for group in by_table.values() if len(group) < 4]
            if len(waiting) < 4 or not tries_left:
                break
            await self.wait_in_queue(waiting)
        for person in waiting:
            await person.LeaveTable(table_id=(await person.table()).id)
        return [group for group in by_table.values() if len(group) == 4]

    async def wait_in_queue(self, people: Sequence[RawPlayer]) -> None:
        self.api.clock.advance(4)
        for person in people:
            await person.GetMySeat()
        await self.api.run_jobs()

    async def farm_game(self) -> None:
        """The farm's accounts have an address each. In quick play, they come when nobody else is waiting."""
        people = [self.farm[0], *self.chance.sample(self.farm[1:], 3)]
        if self.options.private_farm:
            await self.play(await self.seat(people, staked=False, private=True))
        else:
            await asyncio.gather(*map(self.play, await self.quick_play("quiet", people)))

    async def play(self, people: Sequence[RawPlayer]) -> None:
        chance, ids = random.Random(self.chance.random()), {person.id for person in people}
        couples = [[person.id for person in couple] for couple in self.couples if couple[0].id in ids]
        may_leave = ids - {person.id for person in (*self.farm, *self.pair)}

        def leavers(sheet: GameView) -> Sequence[str]:
            if couples and chance.random() < JOINT_OUTAGE_CHANCE:
                return couples[0]
            last = max(sheet.seats, key=lambda seat: seat.penalty).player_id
            return [last] if last in may_leave and chance.random() < LEAVING_CHANCE else []

        await play_game(self.api, people, self.strategies, leavers)
        self.game_count += 1

    async def report(self) -> str:
        listed = [suspicion async for suspicion in self.studio.suspicions()]
        named = {player_id for suspicion in listed for player_id in suspicion.group_player_ids}

        async def outcome(group: Sequence[RawPlayer], gainer: RawPlayer) -> str:
            place = next((rank for rank, found in enumerate(listed, 1) if gainer.id in found.group_player_ids), "none")
            found = (await self.studio.suspicion(gainer.session.player)).suspicion
            print(*(f"  {item.score:4.1f} {item.text}" for item in found.evidence), sep="\n", end="\n\n")
            return f"{place} | {found.score:.1f} | {sum(person.id in named for person in group)} of {len(group)}"

        scores = {
            person: (await self.studio.suspicion(person.session.player)).suspicion.score for person in self.honest
        }
        highest = max(self.honest, key=scores.__getitem__)
        cells = [await outcome(self.farm, self.farm[0]), await outcome(self.pair, self.pair[1])]
        await outcome([highest], highest)
        honest_named = sum(person.id in named for person in self.honest)
        return f"| {self.game_count} | {' | '.join(cells)} | {honest_named} of {HONEST} | {scores[highest]:.1f} |"


async def main(options: argparse.Namespace) -> None:
    configure_logs(LogSettings(log_level="error"))
    async with contextlib.AsyncExitStack() as cleanup, asyncio.timeout(1800 * options.days):
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="okey101-")))
        stack = Stack(cleanup.enter_context(Cluster(folder / "database")).url, **SETTINGS)
        cleanup.push_async_callback(stack.close)
        await stack.start()
        studio = await cleanup.enter_async_context(Studio(stack.address("lobby"), key=KEY, timeout=60))
        town = Town(RawApi(stack), studio, options)
        await town.populate()
        for _ in range(options.days):
            await town.run_day()
        row = await town.report()
    print("| games | farm's place | score | named | pair's place | score | named | honest named | top honest score |")
    print(row)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=1)
    parser.add_argument("--farm", type=int, default=20, help="its accounts")
    parser.add_argument("--farm-games", type=int, default=40, help="in a day")
    parser.add_argument("--private-farm", action="store_true", help="the farm plays at private tables")
    parser.add_argument("--pair-games", type=int, default=10, help="in a day")
    uvloop.run(main(parser.parse_args()))
