"""Simulates 2,000 arrivals at a quiet and a busy salon: `python benchmarks/matchmaking.py`.

It runs the lobby's own matcher, at its default settings, with no database. Arrivals are a Poisson
process, drawn from a salon's regulars. Their ratings are normal around 1400 (deviation 400), each has blocked one
other, and nobody accepts bots or gives up. As in the lobby, the matcher runs at each arrival and twice a second.
"""

import itertools
import random
import statistics
from collections import defaultdict, deque
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from okey101.rules import SEATS
from okey101_lobby.model.matching import BUSY_PLAYERS, BUSY_WINDOW, RECENT_WINDOW, Matcher, MatchRules, Party
from okey101_lobby.settings import LobbySettings

ARRIVALS, SEED = 2000, 101
# Arrivals a minute, and the regulars among whom they are drawn.
SALONS = {"quiet": (4, 200), "busy": (120, 5000)}
POLL = timedelta(seconds=0.5)
DEFAULT_RULES = MatchRules(
    *(
        LobbySettings.model_fields[f"match_{name}"].default
        for name in ("rating_gap", "doubling_seconds", "busy_wait_seconds")
    )
)
ANY_RATING = DEFAULT_RULES._replace(first_gap=10**9)


class Queue:
    """One queue, with what the lobby would read from its database."""

    def __init__(self, rules: MatchRules) -> None:
        self.rules = rules
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.waiting: dict[str, Party] = {}
        self.last_games: dict[str, tuple[datetime, frozenset[str]]] = {}
        self.matched_times: deque[datetime] = deque(maxlen=BUSY_PLAYERS)

    def join(self, player_id: str, rating: float, blocked_ids: frozenset[str] = frozenset()) -> None:
        played_at, company = self.last_games.get(player_id, (self.now, frozenset()))
        party = Party(player_id, (player_id,), rating, self.now, self.now, blocked_ids=blocked_ids)
        self.waiting[player_id] = replace(party, recent_ids=company) if played_at > self.now - RECENT_WINDOW else party

    def matcher(self) -> Matcher:
        joined = [*self.matched_times, *(party.since for party in self.waiting.values())]
        return Matcher(
            self.rules, self.now, is_busy=sum(time > self.now - BUSY_WINDOW for time in joined) >= BUSY_PLAYERS
        )

    def match(self) -> list[list[Party]]:
        groups = list(self.matcher().groups(self.waiting.values())) if len(self.waiting) >= SEATS else []
        for group in groups:
            for party in group:
                del self.waiting[party.ticket_id]
                self.last_games[party.ticket_id] = (self.now, frozenset(other.ticket_id for other in group))
                self.matched_times.append(self.now)
        return groups


@dataclass
class Outcome:
    waits: list[float] = field(default_factory=list)
    spreads: list[float] = field(default_factory=list)
    missed_fours: int = 0  # moments at which four who suit each other, and are due, were left waiting

    def match(self, queue: Queue) -> None:
        matcher = queue.matcher()
        for group in queue.match():
            self.spreads.append(max(party.rating for party in group) - min(party.rating for party in group))
            self.waits += [(queue.now - party.since).total_seconds() for party in group]
        self.missed_fours += any(
            all(matcher.suits(*pair) for pair in itertools.combinations(four, 2)) and matcher.is_due(four)
            for four in itertools.combinations(queue.waiting.values(), SEATS)
        )


def simulate(salon: str, rules: MatchRules = DEFAULT_RULES, seed: int = SEED) -> Outcome:
    (per_minute, regulars), chance, queue, outcome = SALONS[salon], random.Random(seed), Queue(rules), Outcome()
    ratings = {f"p{number}": round(chance.gauss(1400, 400)) for number in range(regulars)}
    blocked: dict[str, frozenset[str]] = defaultdict(frozenset)
    for one, other in zip(ratings, chance.sample(list(ratings), regulars), strict=True):
        blocked[one] |= {other} - {one}
        blocked[other] |= {one} - {other}
    for _ in range(ARRIVALS):
        next_arrival = queue.now + timedelta(minutes=chance.expovariate(per_minute))
        while len(queue.waiting) >= SEATS and queue.now + POLL < next_arrival:
            queue.now += POLL
            outcome.match(queue)
        queue.now = next_arrival
        player_id = chance.choice([other for other in chance.sample(list(ratings), 50) if other not in queue.waiting])
        queue.join(player_id, ratings[player_id], blocked[player_id])
        outcome.match(queue)
    return outcome


def row(salon: str, rules: MatchRules) -> str:
    """A line of the table in docs/lobby.md."""
    outcome = simulate(salon, rules)
    waits, spreads = (statistics.quantiles(values, n=100) for values in (outcome.waits, outcome.spreads))
    cells = [
        f"{salon}, {SALONS[salon][0]} a minute",
        "any rating" if rules == ANY_RATING else "by rating",
        f"{waits[49]:.1f}, {waits[89]:.1f}, {max(outcome.waits):.0f}",
        f"{spreads[49]:.0f}, {spreads[89]:.0f}",
        str(outcome.missed_fours),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    print("| Salon | Matching | Wait in s: median, 90%, longest | Spread: median, 90% | Fours missed |")
    for salon, rules in itertools.product(SALONS, (DEFAULT_RULES, ANY_RATING)):
        print(row(salon, rules))


if __name__ == "__main__":
    main()
