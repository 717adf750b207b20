"""What 20 accounts gain for one of them in an hour of quick play: `python -m benchmarks.farm`, from a checkout.

The real services run at their default rules and limits, on a clock that moves a second at a time. Honest players arrive
at random with 1400, and go half a minute after their table has filled. The farm's main account waits in the queue, and
leaves any table with a stranger. Once it waits alone, and its wait has made up for the gap in ratings, three other
accounts come at once: no three of the four have met three times. They throw the game, which takes the farm 30 s.
"""

import asyncio
import itertools
import math
import random
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.matchmaking import DEFAULT_GAP, SALONS
from okey101_cli.local.postgres import Cluster
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs
from tests.support.raw_api import RawApi, RawPlayer, company, ids, is_full
from tests.support.stacks import Stack

ACCOUNTS, SECONDS, GAME_SECONDS = 20, 3600, 30
MEETINGS = 3


class Farm:
    def __init__(self, api: RawApi, accounts: list[RawPlayer]) -> None:
        self.api = api
        self.main, *self.feeders = accounts
        self.ratings = dict.fromkeys(ids(*accounts), 1400)
        self.meetings: Counter[tuple[str, ...]] = Counter()
        self.last_played = dict.fromkeys(self.feeders, 0.0)
        self.queued_at: float | None = None
        self.free_at = 0.0
        self.games = self.dodges = 0

    def next_squad(self) -> tuple[RawPlayer, ...]:
        """The three who have rested longest, of those who are no repeated line-up with the main account."""
        squads = itertools.combinations(sorted(self.feeders, key=self.last_played.__getitem__), 3)
        return next((it for it in squads if all(self.meetings[three] < MEETINGS for three in self.threes(it))), ())

    def threes(self, squad: tuple[RawPlayer, ...]) -> list[tuple[str, ...]]:
        return list(itertools.combinations(sorted(ids(self.main, *squad)), 3))

    async def act(self) -> None:
        now, squad = self.api.clock.now(), self.next_squad()
        if now < self.free_at or not squad:
            return
        table = await self.main.quick()
        self.queued_at = self.queued_at or now
        gap = max(abs(self.ratings[self.main.id] - self.ratings[it.id]) for it in squad)
        needed = DEFAULT_GAP.doubling_seconds * math.log2(max(1, gap / DEFAULT_GAP.first))
        if company(table) != ids(self.main):
            await self.dodge(self.main)
        elif now - self.queued_at >= needed:
            table = [await it.quick() for it in squad][-1]
            if company(table) == ids(self.main, *squad):
                await self.play(squad)
            else:
                await self.dodge(self.main, *squad)

    async def dodge(self, *players: RawPlayer) -> None:
        for player in players:
            await player.LeaveTable(table_id=(await player.table()).id)
        self.queued_at, self.dodges = None, self.dodges + 1

    async def play(self, squad: tuple[RawPlayer, ...]) -> None:
        players, now = [self.main, *squad], self.api.clock.now()
        table = await self.api.start_all(players)
        assert table.counts_for_season
        await self.api.engine(table).throw_to(self.main.id)
        self.games += 1
        self.meetings.update(self.threes(squad))
        self.last_played |= dict.fromkeys(squad, now)
        await self.main.history(min(self.games, 20))
        for player in players:
            await player.LeaveTable(table_id=table.id)
            self.ratings[player.id] = (await player.GetProfile()).profile.rating
        self.queued_at, self.free_at = None, now + GAME_SECONDS


async def hour(url: str, per_minute: float) -> dict[str, Any]:
    stack = Stack(url, score_sheet_seconds=0, new_players_per_hour=10**6)
    try:
        api, chance = RawApi(await stack.start("engine", "rating", "lobby")), random.Random(101)
        farm, end = Farm(api, await api.guests(ACCOUNTS)), api.clock.now() + SECONDS
        next_arrival = api.clock.now()
        waiting: list[RawPlayer] = []
        playing: list[tuple[float, RawPlayer]] = []
        while (now := api.clock.now()) < end:
            while next_arrival <= now:
                waiting.append(await api.guest())
                await waiting[-1].quick()
                next_arrival += 60 * chance.expovariate(per_minute)
            await farm.act()
            for player in list(waiting):
                if is_full(await player.table()):
                    waiting.remove(player)
                    playing.append((now + 30, player))
            while playing and playing[0][0] <= now:
                player = playing.pop(0)[1]
                await player.LeaveTable(table_id=(await player.table()).id)
            api.clock.advance(1)
            await api.run_jobs()
        await stack.hosts["rating", 0].jobs.run_periodic_now()  # The hourly sweep is due.
        [season] = (await farm.main.ListSeasonLeaderboard(page_size=1)).standings
        rating = (await farm.main.GetProfile()).profile.rating
        return {"games": farm.games, "tables left": farm.dodges, "rating": rating, "season points": season.points}
    finally:
        await stack.close()


def main() -> None:
    configure_logs(LogSettings(log_level="error"))
    for salon, (per_minute, _) in SALONS.items():
        with tempfile.TemporaryDirectory(prefix="okey101-") as folder, Cluster(Path(folder), durable=False) as cluster:
            print(f"{salon}, {per_minute} a minute:", asyncio.run(hour(cluster.url, per_minute)), flush=True)


if __name__ == "__main__":
    main()
