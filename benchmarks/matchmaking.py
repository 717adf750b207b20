"""Simulates 2,000 arrivals at a quiet and a busy salon: `python benchmarks/matchmaking.py`.

It runs the lobby's own matcher and seating, at their default settings, with no database. Arrivals are a Poisson
process, drawn from a salon's regulars. Their ratings are normal around 1400 (deviation 400), each has blocked one
other, and nobody accepts bots or gives up. As in the lobby, the matcher runs at each arrival and twice a second.
"""

import itertools
import random
import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from okey101.rules import SEATS
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model import queues
from okey101_lobby.model.matching import BUSY_PLAYERS, BUSY_WINDOW, RECENT_WINDOW, Matcher, Party, RatingGap
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table
from okey101_lobby.settings import LobbySettings

ARRIVALS, SEED = 2000, 101
# Arrivals a minute, and the regulars among whom they are drawn.
SALONS = {"quiet": (4, 200), "busy": (120, 5000)}
POLL = timedelta(seconds=0.5)
DEFAULT_GAP = RatingGap(
    *(LobbySettings.model_fields[it].default for it in ("match_rating_gap", "match_doubling_seconds"))
)
ANY_RATING = RatingGap(10**9, 1)


@dataclass
class Outcome:
    waits: list[float] = field(default_factory=list)
    spreads: list[float] = field(default_factory=list)
    moved: int = 0
    missed_fours: int = 0  # moments at which four who suit each other were left waiting


class Simulation:
    def __init__(self, regulars: int, gap: RatingGap, seed: int) -> None:
        self.chance, self.seating, self.gap = random.Random(seed), random.Random(seed), gap
        self.ratings = {f"p{number}": round(self.chance.gauss(1400, 400)) for number in range(regulars)}
        self.blocked: dict[str, frozenset[str]] = defaultdict(frozenset)
        for one, other in zip(self.ratings, self.chance.sample(list(self.ratings), regulars), strict=True):
            self.blocked[one] |= {other} - {one}
            self.blocked[other] |= {one} - {other}
        self.last_games: dict[str, Table] = {}
        self.queue = queues.Queue.of_salon(Salon(id="main"), complete_rules())
        self.tables: list[Table] = []
        self.filled: list[Table] = []
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.outcome = Outcome()

    def run(self, arrivals: int, per_minute: float) -> Outcome:
        for _ in range(arrivals):
            next_arrival = self.now + timedelta(minutes=self.chance.expovariate(per_minute))
            while len(self.waiting()) >= SEATS and self.now + POLL < next_arrival:
                self.now += POLL
                self.match([])
            self.now = next_arrival
            seated = {seat.player_id for seat in self.waiting()}
            player_id = self.chance.choice(
                [it for it in self.chance.sample(list(self.ratings), 50) if it not in seated]
            )
            self.match([queues.queued_seat(player_id, self.ratings[player_id], None, self.now)])
        return self.outcome

    def waiting(self) -> list[Seat]:
        return [seat for table in self.tables for seat in table.seats if seat.player_id]

    def match(self, newcomers: list[Seat]) -> None:
        now = self.now
        recent = {
            player_id: frozenset(game.player_ids)
            for seat in (*self.waiting(), *newcomers)
            if (game := self.last_games.get(player_id := seat.player_id or ""))
            and game.changed_at > now - RECENT_WINDOW
        }
        newest = [it for it in (*self.filled[-BUSY_PLAYERS:], *self.tables) if it.created_at > now - BUSY_WINDOW]
        matcher = Matcher(self.gap, now, is_busy=sum(len(it.player_ids) for it in newest) >= BUSY_PLAYERS)
        relations = queues.Relations(self.blocked, recent)
        tables = queues.rearrange(self.queue, self.tables, newcomers, relations, matcher, self.seating)
        self.tables = [table for table in tables if table.player_ids and table.free_seats]
        for table in tables:
            if not table.free_seats:
                self.record(table)
        parties = [
            Party((it,), seat.rating, seat.queued_at or now, None, False, self.blocked[it], recent.get(it, frozenset()))
            for seat in self.waiting()
            if (it := seat.player_id)
        ]
        self.outcome.missed_fours += any(
            all(matcher.suits(*pair) for pair in itertools.combinations(four, 2))
            for four in itertools.combinations(parties, SEATS)
        )

    def record(self, table: Table) -> None:
        table.changed_at = self.now
        self.filled.append(table)
        self.last_games |= dict.fromkeys(table.player_ids, table)
        ratings = [seat.rating for seat in table.seats]
        self.outcome.spreads.append(max(ratings) - min(ratings))
        self.outcome.waits += [(self.now - (seat.queued_at or self.now)).total_seconds() for seat in table.seats]
        self.outcome.moved += sum(bool(seat.former_table_ids) for seat in table.seats)


def simulate(salon: str, gap: RatingGap = DEFAULT_GAP, seed: int = SEED) -> Outcome:
    per_minute, regulars = SALONS[salon]
    return Simulation(regulars, gap, seed).run(ARRIVALS, per_minute)


def row(salon: str, gap: RatingGap) -> str:
    """A line of the table in docs/lobby.md."""
    outcome = simulate(salon, gap)
    waits, spreads = (statistics.quantiles(it, n=100) for it in (outcome.waits, outcome.spreads))
    cells = [
        f"{salon}, {SALONS[salon][0]} a minute",
        "by rating" if gap == DEFAULT_GAP else "any rating",
        f"{waits[49]:.1f}, {waits[89]:.1f}, {max(outcome.waits):.0f}",
        f"{spreads[49]:.0f}, {spreads[89]:.0f}",
        f"{outcome.moved / len(outcome.waits):.0%}",
        str(outcome.missed_fours),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    print("| Salon | Matching | Wait in s: median, 90%, longest | Spread: median, 90% | Moved | Fours missed |")
    for salon, gap in itertools.product(SALONS, (DEFAULT_GAP, ANY_RATING)):
        print(row(salon, gap))


if __name__ == "__main__":
    main()
