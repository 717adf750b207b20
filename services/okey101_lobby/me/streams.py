"""Each player's own stream."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from typing import NamedTuple

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.friends_pb2 import Friend
from okey101.wire.times import time_to_wire
from okey101_lobby.events.changes import Broadcast, ChangeFollower
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.me.states import PlayerState, read_states
from okey101_lobby.stores.play import maintenance_store
from okey101_lobby.stores.social import friend_store, player_event_store
from okey101_lobby.transactions.tables import Transactions
from okey101_runtime.errors import unavailable
from okey101_runtime.rpc.revocations import AccountDeleted


class _Reading(NamedTuple):
    """A player's state, or None if they do not exist. Readings are numbered as they begin."""

    number: int
    found: PlayerState | None


class MyStreams(ChangeFollower[str, _Reading]):
    """Serves WatchMe. When a friend changes, only that friend is read, and not the watcher's whole state."""

    read_at_once = polled_at_once = 100

    def __init__(self, transactions: Transactions, ratings: RatingClient, leaver_ban_seconds: int) -> None:
        super().__init__()
        self._database = transactions.database
        self._deadlines = transactions.deadlines
        self._clock = transactions.clock
        self._ratings = ratings
        self._leaver_ban_seconds = leaver_ban_seconds
        self._viewer_ids: dict[str, set[str]] = defaultdict(set)  # by table; dropped when the table next changes
        self._readings = 0

    async def watch(self, player_id: str, after_event_id: int | None) -> AsyncGenerator[pb.WatchMeResponse, None]:
        """Yields the player's state with the events since that one, and then again whenever there is news."""
        now = asyncio.get_running_loop().time
        shown, shown_friends, rating = None, dict[str, Friend](), None
        with self.subscribe(player_id, _Reading(0, None)) as broadcast:
            reading, quiet_since = await self._fresh_reading(player_id, broadcast), now()
            while reading.found:
                own, friends, last_event_id = reading.found
                events = []
                if after_event_id is not None and after_event_id < last_event_id:
                    events = await player_event_store.between(self._database, player_id, after_event_id, last_event_id)
                # Changes may be delivered out of order, so the rating is asked for, and not taken from the event.
                if rating is None or any(event.HasField("rating_changed") for event in events):
                    rating = await self._ratings.rating(player_id, required=False)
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

    def keys_showing(self, changed_ids: set[str]) -> Iterable[str]:
        """Returns the changed players, and the players who sit at or are invited to a changed table."""
        if maintenance_store.MAINTENANCE_ID in changed_ids:
            return self.watched
        return changed_ids.union(*(self._viewer_ids.pop(changed_id, ()) for changed_id in changed_ids))

    async def refresh(self, keys: list[str], changed_ids: set[str]) -> None:
        """Updates the changed players in their friends' states, and reads the states of `keys` in full."""
        if not self.watched:
            self._viewer_ids.clear()
        for player_id, friends in (await friend_store.as_seen_by_friends(self._database, changed_ids)).items():
            if (broadcast := self.watched.get(player_id)) and (found := broadcast.state.found):
                broadcast.publish(broadcast.state._replace(found=found._replace(friends=found.friends | friends)))
        if keys:
            self._readings += 1
            states = await read_states(self._database, keys, self._deadlines, self._clock.datetime())
            for player_id in filter(self.watched.__contains__, keys):
                self.watched[player_id].publish(_Reading(self._readings, found := states.get(player_id)))
                for table_id in found.table_ids if found else ():
                    self._viewer_ids[table_id].add(player_id)

    async def _fresh_reading(self, player_id: str, broadcast: Broadcast[_Reading]) -> _Reading:
        begun, since = self._readings, asyncio.get_running_loop().time()
        self.read_again([player_id])
        while broadcast.state.number <= begun:
            if not await broadcast.wait_for_change(broadcast.state, since):
                raise unavailable("your state cannot be read just now")
        return broadcast.state


def _changed(shown: dict[str, Friend], friends: dict[str, Friend]) -> list[Friend]:
    """Unchanged friends are usually the same objects, which are much quicker to compare."""
    changed = [new for other_id, new in friends.items() if (old := shown.get(other_id)) is not new and old != new]
    return [*changed, *map(friend_store.no_friend, shown.keys() - friends.keys())]
