"""Reads the present state of players who watch themselves."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from okey101.rules.public import partner_of
from okey101.v1 import lobby_pb2 as pb
from okey101.v1.accounts_pb2 import Player
from okey101.v1.friends_pb2 import Friend
from okey101_lobby.model.deadlines import Deadlines
from okey101_lobby.model.tables import Table
from okey101_lobby.model.views import table_view
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.play import admission_store, maintenance_store, table_store
from okey101_lobby.stores.social import friend_store, player_event_store
from okey101_runtime.db.pool import Database


class PlayerState(NamedTuple):
    """All that the lobby has to show a player of themselves. It is no older than their event `last_event_id`."""

    state: pb.MyState
    friends: dict[str, Friend]
    last_event_id: int

    @property
    def table_ids(self) -> list[str]:
        """The tables that the state shows."""
        return [table.id for table in (self.state.table, *(each.table for each in self.state.invitations)) if table.id]


async def read_states(
    database: Database, player_ids: Collection[str], deadlines: Deadlines, now: datetime
) -> dict[str, PlayerState]:
    """Returns the states of those of the players who exist, in the same few queries however many they are."""
    latest = await player_event_store.latest(database, player_ids)
    states = await player_store.own_views(database, player_ids, now)
    for table in await table_store.load_for_players(database, player_ids):
        for index, seat in enumerate(table.seats):
            if (state := states.get(seat.player_id or "")) and not seat.claim_id:
                state.MergeFrom(pb.MyState(table=table_view(table, deadlines, state.player.id), seat=index))
            if (state := states.get(seat.invited_id or "")) and table.visible_to(state.player.id):
                state.invitations.append(_invitation(table, index, deadlines, state.player.id))
    maintenance = await maintenance_store.load(database)
    admitted = await admission_store.salon_ids(database, player_ids)
    for player_id, state in states.items():
        state.MergeFrom(pb.MyState(maintenance=maintenance, admitted_salon_ids=admitted.get(player_id)))
        if not state.HasField("table") and (lost := latest[player_id][1]).HasField("seat_lost"):
            state.seat_lost.CopyFrom(lost.seat_lost)
    friends = await friend_store.of_players(database, player_ids)
    return {it: PlayerState(state, friends.get(it, {}), latest[it][0]) for it, state in states.items()}


def _invitation(table: Table, index: int, deadlines: Deadlines, player_id: str) -> pb.Invitation:
    view, holder_id = table_view(table, deadlines, player_id), table.seats[index].holder_id
    inviter = next((seat.player for seat in view.seats if seat.player.id == holder_id), Player())
    as_partner = table.seats[partner_of(index)].player_id == holder_id
    return pb.Invitation(table=view, inviter=inviter, seat=index, as_partner=as_partner)
