"""Each player's own stream, on any replica. NOTIFY wakes it, and a slow poll covers a lost one."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from typing import NamedTuple

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.friends_pb2 import Friend
from okey101.wire.times import time_to_wire
from okey101_lobby.events.broadcast import Broadcast, Broadcasts
from okey101_lobby.me.states import PlayerState, read_states
from okey101_lobby.stores import friend_store, player_event_store
from okey101_lobby.transactions.lookups import RemoteLookups
from okey101_lobby.transactions.tables import Transactions
from okey101_runtime.errors import unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.revocations import AccountDeleted

_POLL_SECONDS = 2.0
_BATCH = 100


class _Reading(NamedTuple):
    """A player's state, or None if they do not exist. Readings are numbered as they begin."""

    number: int
    found: PlayerState | None


class MyStreams:
    """Reads watching players' states in batches, one batch at a time, so that no stream ever goes back."""

    def __init__(self, transactions: Transactions, lookups: RemoteLookups, leaver_ban_seconds: int) -> None:
        self._database = transactions.database
        self._deadlines = transactions.deadlines
        self._clock = transactions.clock
        self._lookups = lookups
        self._leaver_ban_seconds = leaver_ban_seconds
        self._players: Broadcasts[str, _Reading] = Broadcasts()
        self._sources: dict[str, set[str]] = {}  # by player; the longest unread comes first
        self._dependants: dict[str, set[str]] = defaultdict(set)  # the same, by source
        self._stale: dict[str, None] = {}  # in order of arrival
        self._readings = 0
        self._wake = asyncio.Event()

    def start(self, jobs: Jobs) -> None:
        """Starts following changes."""
        jobs.every(_POLL_SECONDS, "watched players", self._refresh, self._wake)
        jobs.every(_POLL_SECONDS, "poll of watched players", self._poll)

    def note_change(self, changed_id: str) -> None:
        """Has the states read again that show that player or table."""
        self._mark_stale([changed_id, *self._dependants.get(changed_id, ())])

    def read_all_again(self) -> None:
        """Has every state read again."""
        self._mark_stale(self._players)

    async def watch(self, player_id: str, after_event_id: int | None) -> AsyncGenerator[pb.WatchMeResponse, None]:
        """Yields the player's state with the events since that one, and then again whenever there is news."""
        now = asyncio.get_running_loop().time
        shown, shown_friends, rating = None, dict[str, Friend](), None
        with self._players.watch(player_id, _Reading(0, None)) as broadcast:
            reading, quiet_since = await self._fresh_reading(player_id, broadcast), now()
            while reading.found:
                own, friends, last_event_id = reading.found
                events = []
                if after_event_id is not None and after_event_id < last_event_id:
                    events = await player_event_store.between(self._database, player_id, after_event_id, last_event_id)
                # Changes may be delivered out of order, so the rating is asked for, and not taken from the event.
                if rating is None or any(event.HasField("rating_changed") for event in events):
                    rating = await self._lookups.rating_of(player_id, required=False)
                update = pb.MyUpdate(state=own, friends=_changed(shown_friends, friends), events=events)
                rest = pb.MyState(rating=rating, leaver_ban_seconds=self._leaver_ban_seconds)
                update.MergeFrom(pb.MyUpdate(state=rest, last_event_id=last_event_id))
                if update.state != shown or update.friends or events:
                    yield pb.WatchMeResponse(update=update)
                    quiet_since = now()
                shown, shown_friends, after_event_id = update.state, friends, last_event_id
                if not await broadcast.wait_for_change(reading, quiet_since):
                    yield pb.WatchMeResponse(heartbeat=time_to_wire(self._clock.now()))
                    quiet_since = now()
                reading = broadcast.state
        raise AccountDeleted

    async def _fresh_reading(self, player_id: str, broadcast: Broadcast[_Reading]) -> _Reading:
        begun, since = self._readings, asyncio.get_running_loop().time()
        self._mark_stale([player_id])
        while broadcast.state.number <= begun:
            if not await broadcast.wait_for_change(broadcast.state, since):
                raise unavailable("your state cannot be read just now")
        return broadcast.state

    def _mark_stale(self, player_ids: Iterable[str]) -> None:
        self._stale.update((it, None) for it in player_ids if it in self._players)
        if self._stale:
            self._wake.set()

    async def _poll(self) -> None:
        for player_id in self._sources.keys() - self._players.keys():
            self._drop_sources(player_id)
        self._mark_stale(list(itertools.islice(self._sources, _BATCH)))

    async def _refresh(self) -> None:
        player_ids = list(itertools.islice(self._stale, _BATCH))
        if not player_ids:
            return
        for player_id in player_ids:
            del self._stale[player_id]
        self._readings += 1
        try:
            states = await read_states(self._database, player_ids, self._deadlines, self._clock.datetime())
        except BaseException:
            self._stale.update(dict.fromkeys(player_ids))
            raise
        for player_id in filter(self._players.__contains__, player_ids):
            found = states.get(player_id)
            self._players[player_id].publish(_Reading(self._readings, found))
            known = self._drop_sources(player_id)
            sources = self._sources[player_id] = found.source_ids if found else set()
            for source_id in sources:
                self._dependants[source_id].add(player_id)
            if not sources <= known:
                self._stale[player_id] = None  # A new source may have changed, unnoticed, since it was read.
        if self._stale:
            self._wake.set()

    def _drop_sources(self, player_id: str) -> set[str]:
        sources = self._sources.pop(player_id, set())
        for source_id in sources:
            self._dependants[source_id].discard(player_id)
            if not self._dependants[source_id]:
                del self._dependants[source_id]
        return sources


def _changed(shown: dict[str, Friend], friends: dict[str, Friend]) -> list[Friend]:
    gone = [friend_store.no_friend(it) for it in shown if it not in friends]
    return [*(friend for it, friend in friends.items() if shown.get(it) != friend), *gone]
