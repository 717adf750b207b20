"""All that is held about a player, as one document."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import Message

from okey101.v1 import studio_pb2 as pb
from okey101_lobby.me.games import list_games
from okey101_lobby.stores.accounts import export_store, profile_store, sign_in_store
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import admission_store
from okey101_lobby.stores.social import block_store, friend_store, player_event_store
from okey101_lobby.studio.players import StudioPlayers
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import unavailable
from okey101_runtime.paging import read_position

_EVERYTHING = 2**31 - 2  # as the size of a page


@dataclass
class PlayerExports:
    """Gathers a player's data from the lobby and the rating service. It gives all of it, or fails."""

    requests: RequestRunner
    players: StudioPlayers

    async def export(self, request: pb.ExportPlayerRequest) -> str:
        """Records the act, and returns the JSON document."""

        async def record(transaction: Transaction) -> str:
            connection = transaction.connection
            player_id = (await profile_store.lock_named(connection, request.player)).player.id
            await act_store.add(connection, pb.ACT_KIND_EXPORT, request, transaction.now, player_id=player_id)
            return player_id

        key = RequestKey.of_studio(request)
        player_id = await self.requests.run_with_result(str, key, record, erase_with_player=True)
        player = await self.players.get(pb.PlayerRef(player_id=player_id))
        if not player.HasField("profile"):
            raise unavailable("the rating service cannot be reached")
        lists = {name: list(map(_as_json, items)) for name, items in (await self._lists(player_id)).items()}
        rows = await export_store.rows_of(self.players.database, player_id)
        return json.dumps(_as_json(player) | rows | lists, ensure_ascii=False, indent=1)

    async def _lists(self, player_id: str) -> dict[str, Iterable[Message]]:
        database, top = self.players.database, read_position("")
        friends = [friend for _, friend in await friend_store.page(database, player_id, top, _EVERYTHING)]
        for friend in friends:
            friend.ClearField("activity")
        return {
            "sign_ins": await sign_in_store.of_player(database, player_id, self.players.clock.datetime()),
            "friends": friends,
            "blocked": [player for _, player in await block_store.page(database, player_id, top, _EVERYTHING)],
            "games": (await list_games(database, player_id, top, _EVERYTHING)).games,
            "rating_history": await self._history(player_id),
            "admissions": await admission_store.page(database, None, top, player_id, only_open=False),
            "acts": await act_store.page(database, None, top, player_id),
            "events": await player_event_store.between(database, player_id, 0, top, limit=None),
        }

    async def _history(self, player_id: str) -> list[Message]:
        changes, token = list[Message](), ""
        while True:
            page = await self.players.ratings.history(player_id, _EVERYTHING, token)
            changes += page.changes
            if not (token := page.next_page_token):
                return changes


def _as_json(message: Message) -> dict[str, Any]:
    return json_format.MessageToDict(message, preserving_proto_field_name=True)
