"""What a change of tables tells their players, on their own streams. No I/O."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_LEFT, SEAT_LOSS_CAUSE_MOVED, MyEvent, SeatLossCause
from okey101_lobby.model.tables import Status, Table


class TableChange(NamedTuple):
    """A table before a transaction, or None if it is new, and after it."""

    before: Table | None
    after: Table

    @property
    def gone_ids(self) -> list[str]:
        """The players who sat there, and no longer do."""
        return [it for it in self.before.player_ids if it not in self.after.player_ids] if self.before else []

    @property
    def new_ids(self) -> list[str]:
        """The players who sit there, and did not."""
        return [it for it in self.after.player_ids if self.before is None or it not in self.before.player_ids]

    @property
    def moved_ids(self) -> list[str]:
        """The players who sit there in another seat than they did."""
        before, after = self
        return [it for it in after.player_ids if before and before.seat_of(it) not in (None, after.seat_of(it))]

    @property
    def new_invitations(self) -> list[tuple[int, str, str]]:
        """For each seat that is newly held for a friend: its index, the friend's id, and the inviter's."""
        return [
            (index, seat.invited_id, seat.holder_id or "")
            for index, seat in enumerate(self.after.seats)
            if seat.invited_id and (self.before is None or self.before.seat_held_for(seat.invited_id) is None)
            if self.after.visible_to(seat.invited_id)
        ]

    def loss_cause(self, player_id: str) -> SeatLossCause.ValueType:
        """Returns why a player who is gone, or has moved, lost their seat."""
        if player_id in self.after.player_ids:
            return SEAT_LOSS_CAUSE_MOVED
        return self.after.losses.get(player_id, SEAT_LOSS_CAUSE_LEFT)


def events_of(changes: Sequence[TableChange]) -> Iterator[tuple[str, MyEvent]]:
    """Yields each event with its player's id. A lost seat comes before the one that was taken instead."""
    for change in changes:
        for player_id in change.gone_ids:
            if (cause := change.loss_cause(player_id)) != SEAT_LOSS_CAUSE_MOVED:
                yield player_id, MyEvent(seat_lost=MyEvent.SeatLost(table_id=change.after.id, cause=cause))
    for change in changes:
        before, after = change
        for player_id in change.new_ids:
            yield player_id, MyEvent(seated=MyEvent.Seated(table_id=after.id))
        if after.status is Status.PLAYING:
            for player_id in change.new_ids if before and before.status is Status.PLAYING else after.player_ids:
                yield player_id, MyEvent(game_started=MyEvent.GameStarted(table_id=after.id, game_id=after.game_id))
        for _, friend_id, inviter_id in change.new_invitations:
            yield friend_id, MyEvent(invited=MyEvent.Invited(table_id=after.id, player_id=inviter_id))


def changed_activity_ids(changes: Sequence[TableChange]) -> set[str]:
    """Returns the players whose friends may now see them doing something else."""
    return {player_id for before, after in changes for player_id, *_ in _activities(before) ^ _activities(after)}


def _activities(table: Table | None) -> set[tuple[str, bool, bool]]:
    if table is None:
        return set()
    return {(it.player_id, table.status is Status.WAITING, it.lingering) for it in table.seats if it.player_id}
