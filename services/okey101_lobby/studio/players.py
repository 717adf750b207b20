"""What the studio reads of players, from the lobby and the rating service."""

import contextlib
from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.times import datetime_to_wire
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.sanctions import SanctionKind
from okey101_lobby.model.tables import Status
from okey101_lobby.stores.accounts import name_store, player_store
from okey101_lobby.stores.accounts.profile_store import require_named
from okey101_lobby.stores.moderation import sanction_store
from okey101_lobby.stores.play import table_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError


@dataclass
class StudioPlayers:
    """Read-only queries."""

    database: Database
    ratings: RatingClient
    clock: Clock

    async def get(self, named: pb.PlayerRef) -> pb.StudioPlayer:
        """Returns a player with the studio's notes, their seat, any sanctions and, if it can be had, their rating."""
        database, now = self.database, self.clock.datetime()
        profile = await require_named(database, named)
        player_id = profile.player.id
        sanctions = {
            kind: pb.Sanction(reason=it.reason, end_time=datetime_to_wire(it.ends_at))
            for kind, it in (await sanction_store.in_force(database, player_id, now)).items()
        }
        found = pb.StudioPlayer(
            player=profile.player,
            external_id=profile.external_id,
            metadata=profile.metadata,
            ban=sanctions.get(SanctionKind.BAN),
            mute=sanctions.get(SanctionKind.MUTE),
            leaver_ban_end_time=datetime_to_wire(await player_store.leaver_ban_end(database, player_id, now)),
            create_time=datetime_to_wire(profile.created_at),
            erase_time=datetime_to_wire(profile.erase_at),
            former_names=await name_store.former(database, player_id),
        )
        if table := await table_store.load_seated(database, player_id):
            found.table_id, found.seat = table.id, table.require_seat(player_id)
            found.game_id = "" if table.status is Status.WAITING else table.game_id
        with contextlib.suppress(ApiError):
            found.profile.CopyFrom(await self.ratings.profile(player_id))
        return found
