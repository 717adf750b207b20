"""What the studio reads of players, from the lobby and the rating service."""

import contextlib
from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.times import datetime_to_wire
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.sanctions import SanctionKind
from okey101_lobby.model.tables import Status
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length, check_shown_line
from okey101_lobby.stores.accounts import player_store, profile_store
from okey101_lobby.stores.accounts.profile_store import require_named, with_external_ids
from okey101_lobby.stores.moderation import act_store, sanction_store
from okey101_lobby.stores.play import table_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import page_size


@dataclass
class StudioPlayers:
    """Read-only queries."""

    database: Database
    ratings: RatingClient
    clock: Clock
    max_page_size: int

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
        )
        if table := await table_store.load_seated(database, player_id):
            found.table_id, found.seat = table.id, table.require_seat(player_id)
            found.game_id = "" if table.status is Status.WAITING else table.game_id
        with contextlib.suppress(ApiError):
            found.profile.CopyFrom(await self.ratings.profile(player_id))
        return found

    async def search(self, request: pb.ListPlayersRequest) -> pb.ListPlayersResponse:
        """Returns a page of the players whose name holds a text. A page's token is the id of its last."""
        check_shown_line("name_part", request.name_part, 1, MAX_LABEL_LENGTH)
        check_length("page_token", request.page_token, 0, MAX_LABEL_LENGTH)
        size = page_size(request.page_size, self.max_page_size)
        found = await profile_store.search(self.database, request.name_part, request.page_token, size + 1)
        return pb.ListPlayersResponse(
            players=[pb.FoundPlayer(player=it.player, external_id=it.external_id) for it in found[:size]],
            next_page_token=found[size - 1].player.id if len(found) > size else "",
        )

    async def history(self, named: pb.PlayerRef, size: int, token: str) -> pb.ListPlayerHistoryResponse:
        """Returns a page of a player's rating history, with the acts that made its lines."""
        page = await self.ratings.history((await require_named(self.database, named)).player.id, size, token)
        acts = await act_store.load(self.database, {change.act_id for change in page.changes})
        lines = [pb.HistoryLine(change=change, act=acts.get(change.act_id)) for change in page.changes]
        answer = pb.ListPlayerHistoryResponse(lines=lines, next_page_token=page.next_page_token)
        return await with_external_ids(self.database, answer)

    async def season(self, request: pb.ListSeasonStandingsRequest) -> pb.ListSeasonStandingsResponse:
        """Returns a page of a season's leaderboard."""
        page = await self.ratings.season(request.season_id, request.page_size, request.page_token)
        standings = [
            pb.PlayerStanding(player=pb.PlayerRef(player_id=it.player_id), standing=it) for it in page.standings
        ]
        answer = pb.ListSeasonStandingsResponse(
            standings=standings, next_page_token=page.next_page_token, season=page.season
        )
        return await with_external_ids(self.database, answer)
