"""What a change of tables tells their players, on their own streams. No I/O."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_LEFT, MyEvent
from okey101_lobby.model.tables import Status, Table


class TableChange(NamedTuple):
    """A table before a transaction, or None if it is new, and after it."""

    before: Table | None
    after: Table

    @property
    def gone_ids(self) -> list[str]:
        """The players who sat there, and no longer do."""
        return [it for it in self.before.player_ids if it not in self.after.player_ids] if self.before else []


def events_of(changes: Sequence[TableChange]) -> Iterator[tuple[str, MyEvent]]:
    """Yields each event with its player's id. A lost seat comes before the one that was taken instead."""
    moved_ids = {seat.player_id for _, after in changes for seat in after.seats if seat.former_table_ids}
    for change in changes:
        for player_id in change.gone_ids:
            if player_id not in moved_ids:
                cause = change.after.losses.get(player_id, SEAT_LOSS_CAUSE_LEFT)
                yield player_id, MyEvent(seat_lost=MyEvent.SeatLost(table_id=change.after.id, cause=cause))
    for before, after in changes:
        for player_id in after.player_ids:
            is_new = before is None or player_id not in before.player_ids
            if is_new:
                yield player_id, MyEvent(seated=MyEvent.Seated(table_id=after.id))
            if after.status is Status.PLAYING and (is_new or (before and before.status is not Status.PLAYING)):
                yield player_id, MyEvent(game_started=MyEvent.GameStarted(table_id=after.id, game_id=after.game_id))
        for seat in after.seats:
            if seat.invited_id and (before is None or before.seat_held_for(seat.invited_id) is None):
                invited = MyEvent.Invited(table_id=after.id, player_id=seat.holder_id or "")
                yield seat.invited_id, MyEvent(invited=invited)


def changed_activity_ids(changes: Sequence[TableChange]) -> set[str]:
    """Returns the players whose friends may now see them doing something else."""
    return {player_id for before, after in changes for player_id, *_ in _activities(before) ^ _activities(after)}


def _activities(table: Table | None) -> set[tuple[str, bool, bool]]:
    if table is None:
        return set()
    return {(it.player_id, table.status is Status.WAITING, it.lingering) for it in table.seats if it.player_id}
