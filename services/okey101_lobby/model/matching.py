"""Decides who plays with whom, among the tickets of one queue. It knows no tables or seats."""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.rules.tiles import SEATS

# A queue is busy if this many players have joined it within the window.
BUSY_PLAYERS, BUSY_WINDOW = 12, timedelta(seconds=30)
# Two players have just played together if a game of theirs ended within this window.
RECENT_WINDOW = timedelta(minutes=30)
# In a busy queue, players who just played together suit each other only once both have waited this long.
_REMATCH_WAIT = timedelta(seconds=10)
_SAME_MOMENT = timedelta(seconds=0.3)
# These two limits bound the cost of a pass, however long the queue is and whoever has blocked whom.
_PARTIES_IN_A_PASS = 64
_GROUPS_COMPARED = 12
_MAX_DOUBLINGS = 32


@dataclass(frozen=True, eq=False)
class Party:
    """The players of one ticket."""

    ticket_id: str
    player_ids: tuple[str, ...]
    rating: float
    since: datetime
    present_since: datetime
    bot_fill_at: datetime | None = None
    address_hashes: frozenset[int] = frozenset()
    blocked_ids: frozenset[str] = frozenset()  # players whom they have blocked, or who have blocked them
    recent_ids: frozenset[str] = frozenset()  # players with whom they just played

    def avoids(self, other: "Party") -> bool:
        """Whether a block stands between the two."""
        return not self.blocked_ids.isdisjoint(other.player_ids)

    def just_met(self, other: "Party") -> bool:
        """Whether the two just played together."""
        return not (self.recent_ids.isdisjoint(other.player_ids) and other.recent_ids.isdisjoint(self.player_ids))

    def links_to(self, other: "Party") -> int:
        """Counts the signs that the two know each other: they just met, share an address, or came at one moment."""
        shares_address = not self.address_hashes.isdisjoint(other.address_hashes)
        return self.just_met(other) + shares_address + (abs(self.present_since - other.present_since) < _SAME_MOMENT)


class MatchRules(NamedTuple):
    """How far apart two ratings may be at first, the wait in which that doubles, and a busy queue's shortest wait."""

    first_gap: int
    doubling_seconds: float
    busy_wait_seconds: float


def choose_for_pass(parties: Sequence[Party], chance: random.Random) -> Sequence[Party]:
    """Returns the parties that one pass looks at: all of a short queue, or else the newest and a random sample."""
    half = _PARTIES_IN_A_PASS // 2
    newest = sorted(parties, key=lambda party: party.since, reverse=True)
    return newest if len(newest) <= 2 * half else [*newest[:half], *chance.sample(newest[half:], half)]


@dataclass(frozen=True)
class Matcher:
    """Groups a queue's parties at one moment. A queue `is_busy` if other players are likely to come within seconds."""

    rules: MatchRules
    now: datetime
    is_busy: bool

    def suits(self, one: Party, other: Party) -> bool:
        """Whether the two may share a game. The longer wait decides how far apart their ratings may be."""
        longer, shorter = self.now - min(one.since, other.since), self.now - max(one.since, other.since)
        if one.avoids(other) or (self.is_busy and shorter < _REMATCH_WAIT and one.just_met(other)):
            return False
        doublings = min(max(longer.total_seconds(), 0) / self.rules.doubling_seconds, _MAX_DOUBLINGS)
        return bool(abs(one.rating - other.rating) <= self.rules.first_gap * 2**doublings)

    def is_due(self, four: Sequence[Party]) -> bool:
        """Whether the four may play now. In a busy queue one must have been there a while, for strangers to come."""
        longest = self.now - min(party.present_since for party in four)
        return not self.is_busy or longest.total_seconds() >= self.rules.busy_wait_seconds

    def groups(self, parties: Iterable[Party]) -> Iterator[list[Party]]:
        """Yields the parties of each game. The longest wait gets the best company. Bots complete a group under four."""
        waiting = sorted((party for party in parties if not party.avoids(party)), key=lambda party: party.since)
        suited: dict[Party, set[Party]] = {party: set() for party in waiting}
        for one, other in itertools.combinations(waiting, 2):
            if self.suits(one, other):
                suited[one].add(other)
                suited[other].add(one)
        for first in list(waiting):
            if first in waiting:
                candidates = [party for party in waiting if party in suited[first]]
                fours = itertools.islice(_completions([first], candidates, suited), _GROUPS_COMPARED)
                if four := min(filter(self.is_due, fours), key=_cost, default=None):
                    waiting = [party for party in waiting if party not in four]
                    yield four
        yield from self._bot_games(waiting)

    def _bot_games(self, waiting: Sequence[Party]) -> Iterator[list[Party]]:
        """A party whose wait has ended takes along parties that have waited half of theirs.

        One seat is always a bot's. Otherwise four could get a rated game without suiting each other.
        """
        due = {party: party.bot_fill_at for party in waiting if party.bot_fill_at}
        willing = [party for party, at in due.items() if party.since + (at - party.since) / 2 <= self.now]
        for first in [party for party in willing if due[party] <= self.now]:
            if first in willing:
                game = [first]
                for party in willing:
                    if party is not first and _size([*game, party]) < SEATS and not any(map(party.avoids, game)):
                        game.append(party)
                willing = [party for party in willing if party not in game]
                yield game


def _completions(group: list[Party], candidates: list[Party], suited: dict[Party, set[Party]]) -> Iterator[list[Party]]:
    """Yields, for each candidate from the best down, the first four that it completes."""
    if _size(group) == SEATS:
        yield group
    elif _size(group) < SEATS <= _size([*group, *candidates]):
        ranked = sorted(candidates, key=lambda party: _cost([*group, party]))
        for index, party in enumerate(ranked):
            others = [other for other in ranked[index + 1 :] if other in suited[party]]
            yield from itertools.islice(_completions([*group, party], others, suited), 1)


def _size(parties: Iterable[Party]) -> int:
    return sum(len(party.player_ids) for party in parties)


def _cost(parties: Sequence[Party]) -> tuple[int, float]:
    """The signs that they know each other, and then the spread of their ratings."""
    ratings = [party.rating for party in parties]
    return sum(one.links_to(other) for one, other in itertools.combinations(parties, 2)), max(ratings) - min(ratings)
