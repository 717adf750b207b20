"""What 20 accounts gain for one of them in an hour of quick play: `python -m benchmarks.farm`, from a checkout.

It simulates the lobby's own matcher at its default settings, with no database, and tries each strategy below. The farm
has an address for each account, always knows how many strangers wait, and is never a repeated line-up. A game among
its own accounts is thrown to the main account, and takes 30 s. A match with a stranger binds: the main account then
plays an honest game for 40 minutes and gains nothing on average, and any other account leaves and is banned.
"""

import itertools
import random
import statistics
from datetime import timedelta
from typing import NamedTuple

from benchmarks.matchmaking import DEFAULT_RULES, SALONS, Queue
from okey101_lobby.model.matching import Party

ACCOUNTS, HOUR, FIRST_TRY, STEP, SEEDS = 20, 3600, 1200, 0.25, range(5)
THROWN_GAME, HONEST_GAME, LEAVERS_BAN, LONGEST_TRY = 30, 2400, 900, 60
POINTS, GAMES_BEFORE_THE_CAP = 11, 20
MAIN, *HELPERS = (f"farm{number}" for number in range(ACCOUNTS))
# The deviation of the strangers' ratings around 1400.
DEVIATIONS = {"all at 1400": 0, "spread by 400": 400}


class Strategy(NamedTuple):
    """When the accounts join the queue. They all withdraw while more than `strangers` other players wait."""

    strangers: int
    helpers: int
    main_first: bool
    lead: float  # seconds between the first account and the second
    spacing: float  # seconds between the later ones


STRATEGIES = [
    Strategy(strangers, helpers, main_first, lead, spacing)
    for strangers in (0, 2, 6)
    for helpers, main_first in ((3, True), (3, False), (11, False))
    for lead, spacing in ((0, 0), (0.5, 0.5), (DEFAULT_RULES.busy_wait_seconds, 0))
]


class Farm:
    def __init__(self, queue: Queue, strategy: Strategy) -> None:
        self.queue, self.strategy = queue, strategy
        self.ratings = dict.fromkeys([MAIN, *HELPERS], 1400)
        self.free_at = dict.fromkeys(self.ratings, 0.0)
        self.plan: list[tuple[float, str]] = []
        self.began_at, self.wins = 0.0, 0

    def act(self, seconds: float) -> None:
        strategy, queue = self.strategy, self.queue
        queued = [account for account in queue.waiting if account in self.ratings]
        is_crowded = len(queue.waiting) - len(queued) > strategy.strangers
        if is_crowded or self.free_at[MAIN] > seconds or seconds > self.began_at + LONGEST_TRY:
            for account in queued:
                del queue.waiting[account]
            self.plan, self.began_at = [], seconds
        elif not self.plan and not queued:
            rested = sorted(
                (account for account in HELPERS if self.free_at[account] <= seconds), key=self.free_at.__getitem__
            )
            order = [MAIN, *rested[: strategy.helpers]][:: 1 if strategy.main_first else -1]
            times = [seconds, *(seconds + strategy.lead + index * strategy.spacing for index in range(len(order) - 1))]
            self.plan, self.began_at = list(zip(times, order, strict=True)) if len(order) > 3 else [], seconds
        while self.plan and self.plan[0][0] <= seconds:
            queue.join(account := self.plan.pop(0)[1], self.ratings[account])
            self.note(queue.match(), seconds)

    def note(self, groups: list[list[Party]], seconds: float) -> None:
        for group in groups:
            ours = [party.ticket_id for party in group if party.ticket_id in self.ratings]
            is_thrown = len(ours) == len(group)
            for account in ours:
                self.free_at[account] = seconds + (
                    THROWN_GAME if is_thrown else HONEST_GAME if account == MAIN else LEAVERS_BAN
                )
            if is_thrown and MAIN in ours:
                self.wins += 1
                self.ratings[MAIN] += POINTS


def points_gained(per_minute: float, deviation: int, strategy: Strategy, seed: int, duration: int) -> float:
    chance, queue = random.Random(seed), Queue(DEFAULT_RULES)
    farm, strangers, next_arrival = Farm(queue, strategy), itertools.count(), -60.0
    for step in range(int(-60 / STEP), int(duration / STEP)):  # The salon runs for a minute before the farm comes.
        seconds, queue.now = step * STEP, queue.now + timedelta(seconds=STEP)
        while next_arrival <= seconds:
            queue.join(f"stranger{next(strangers)}", chance.gauss(1400, deviation))
            farm.note(queue.match(), seconds)
            next_arrival += 60 * chance.expovariate(per_minute)
        if step % 2 == 0:
            farm.note(queue.match(), seconds)
        farm.act(seconds)
    return POINTS * farm.wins * (1 if farm.wins < GAMES_BEFORE_THE_CAP else 0.75)


def main() -> None:
    print("| Salon | Strangers' ratings | Points an hour | Best strategy |")
    for (salon, (per_minute, _)), (name, deviation) in itertools.product(SALONS.items(), DEVIATIONS.items()):
        first_tries = {each: points_gained(per_minute, deviation, each, 101, FIRST_TRY) for each in STRATEGIES}
        # The three best are run again on other seeds, so that luck does not pick the winner's figure.
        points, best = max(
            (
                statistics.fmean(points_gained(per_minute, deviation, each, seed, HOUR) for seed in SEEDS),
                each,
            )
            for each in sorted(STRATEGIES, key=first_tries.__getitem__)[-3:]
        )
        print(f"| {salon}, {per_minute} a minute | {name} | {points:.0f} | {best} |", flush=True)


if __name__ == "__main__":
    main()
