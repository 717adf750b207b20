"""Decides who plays with whom, among those who wait in one of quick play's queues. It knows no tables or seats."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.rules.tiles import SEATS

# A queue is busy if so many players sit at the tables that it opened within the window.
BUSY_PLAYERS, BUSY_WINDOW = 12, timedelta(seconds=30)
# Two players have just played together if a game of theirs ended within this window.
RECENT_WINDOW = timedelta(minutes=30)
# In a busy queue, those who just played together suit each other only once both have waited this long.
_REMATCH_WAIT = timedelta(seconds=10)
# A party's company is sought among so many of its best candidates, which bounds the search.
_CANDIDATES = 12
_MAX_DOUBLINGS = 32


@dataclass(frozen=True, eq=False)
class Party:
    """A player who waits, or two who are partners."""

    player_ids: tuple[str, ...]
    rating: float
    since: datetime
    bot_fill_at: datetime | None = None
    idle: bool = False  # someone in it is late for Start, fell silent, or took their Start back
    blocked_ids: frozenset[str] = frozenset()  # those whom they have blocked, or who have blocked them
    recent_ids: frozenset[str] = frozenset()  # those with whom they just played

    def avoids(self, other: "Party") -> bool:
        """Whether a block stands between the two."""
        return not self.blocked_ids.isdisjoint(other.player_ids)

    def just_met(self, other: "Party") -> bool:
        """Whether the two just played together."""
        return not (self.recent_ids.isdisjoint(other.player_ids) and other.recent_ids.isdisjoint(self.player_ids))


class Group(NamedTuple):
    """The parties that share a table, and whether bots are to take its other seats."""

    parties: list[Party]
    with_bots: bool = False


class RatingGap(NamedTuple):
    """How far apart two ratings may be at first, and the wait in which that doubles."""

    first: int
    doubling_seconds: float


@dataclass(frozen=True)
class Matcher:
    """Groups a queue's parties at one moment. A queue `is_busy` if others are likely to come within seconds."""

    gap: RatingGap
    now: datetime
    is_busy: bool

    def suits(self, one: Party, other: Party) -> bool:
        """Whether the two may share a game. The longer wait decides how far apart their ratings may be."""
        longer, shorter = self.now - min(one.since, other.since), self.now - max(one.since, other.since)
        if one.avoids(other) or (self.is_busy and shorter < _REMATCH_WAIT and one.just_met(other)):
            return False
        doublings = min(max(longer.total_seconds(), 0) / self.gap.doubling_seconds, _MAX_DOUBLINGS)
        return bool(abs(one.rating - other.rating) <= self.gap.first * 2**doublings)

    def regroup(self, groups: Sequence[Sequence[Party]], newcomers: Sequence[Party] = ()) -> list[Group]:
        """Returns what becomes of each group, in order, and then any new ones.

        Moving undoes a Start, so a party changes its group only for a game, or to make room for one.
        """
        games = self._form_games(groups, newcomers)
        taken = {party for game in games for party in game.parties}
        result = [Group([party for party in group if party not in taken]) for group in groups]
        unplaced = [party for party in newcomers if party not in taken]
        unclaimed = dict(enumerate(groups))
        for game in games:
            staying = {index: _size(set(group) & set(game.parties)) for index, group in unclaimed.items()}
            if any(staying.values()):
                home = max(staying, key=staying.__getitem__)
                unplaced += result[home].parties
                result[home] = game
                del unclaimed[home]
            else:
                result.append(game)
        for party in unplaced:
            self._place(party, result)
        return result

    def _form_games(self, groups: Sequence[Sequence[Party]], newcomers: Sequence[Party]) -> list[Group]:
        """Those who are ready to play come first, even if that takes them from a full table with one who is not."""
        waiting = sorted(itertools.chain(*groups, newcomers), key=lambda party: party.since)
        keen = [party for party in waiting if not party.idle]
        games = [*self._take_fours(keen), *self._take_bot_games(keen)]
        done = {party for game in games for party in game.parties}
        done |= {party for group in groups if _size(group) == SEATS and done.isdisjoint(group) for party in group}
        waiting = [party for party in waiting if party not in done]
        return [*games, *self._take_fours(waiting), *self._take_bot_games([party for party in waiting if party.idle])]

    def _take_fours(self, waiting: list[Party]) -> Iterator[Group]:
        """Removes each four from `waiting`. Whoever has waited longest gets the best company."""
        for first in list(waiting):
            if first in waiting and (four := min(self._fours_with(first, waiting), key=_cost, default=None)):
                waiting[:] = [party for party in waiting if party not in four]
                yield Group(four)

    def _fours_with(self, first: Party, waiting: Sequence[Party]) -> Iterator[list[Party]]:
        candidates = [party for party in waiting if party is not first and self.suits(first, party)]
        candidates = sorted(candidates, key=lambda party: _cost([first, party]))[:_CANDIDATES]
        suited = {pair for pair in itertools.combinations(candidates, 2) if self.suits(*pair)}
        for count in range(1, SEATS):
            for others in itertools.combinations(candidates, count):
                if suited.issuperset(itertools.combinations(others, 2)) and _size([first, *others]) == SEATS:
                    yield [first, *others]

    def _take_bot_games(self, waiting: Sequence[Party]) -> Iterator[Group]:
        """A party whose wait has ended takes along those who have waited half of theirs.

        One seat is always a bot's, or four could get a rated game without suiting each other.
        """
        due = {party: party.bot_fill_at for party in waiting if party.bot_fill_at}
        willing = [party for party, at in due.items() if party.since + (at - party.since) / 2 <= self.now]
        for first in [party for party in willing if due[party] <= self.now]:
            if first in willing:
                game = [first]
                willing.remove(first)
                for party in list(willing):
                    if _size([*game, party]) < SEATS and not any(map(party.avoids, game)):
                        game.append(party)
                        willing.remove(party)
                yield Group(game, with_bots=True)

    def _place(self, party: Party, groups: list[Group]) -> None:
        """Adds a party that goes on waiting to the group that is likeliest to become its game, or to a new one."""
        fitting = [
            others
            for others, with_bots in groups
            if others and not with_bots and _size([*others, party]) < SEATS
            if all(self.suits(party, other) for other in others)
        ]
        if fitting:
            min(fitting, key=lambda it: (sum(map(party.just_met, it)), -_size(it), _cost([*it, party]))).append(party)
        else:
            groups.append(Group([party]))


def _size(parties: Iterable[Party]) -> int:
    return sum(len(party.player_ids) for party in parties)


def _cost(parties: Sequence[Party]) -> tuple[int, float]:
    """How many pairs of them just played together, and then the spread of their ratings."""
    ratings = [party.rating for party in parties]
    return sum(one.just_met(other) for one, other in itertools.combinations(parties, 2)), max(ratings) - min(ratings)
