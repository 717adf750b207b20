"""The handlers of LobbyService's calls about the caller alone."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from okey101.v1.history_pb2 import ListMyGamesRequest, ListMyGamesResponse
from okey101.v1.lobby_pb2 import WatchMeRequest, WatchMeResponse
from okey101.wire.errors import WireError
from okey101_lobby.me.games import list_games
from okey101_lobby.me.streams import MyStreams
from okey101_runtime.db.pool import Database
from okey101_runtime.paging import page_size, read_position
from okey101_runtime.rpc.calls import Call

MY_COSTS = {"WatchMe": 2, "ListMyGames": 1}


@dataclass
class MyHandlers:
    """Serves a part of LobbyService."""

    my_streams: MyStreams
    database: Database
    max_page_size: int

    def WatchMe(self, request: WatchMeRequest, call: Call) -> AsyncGenerator[WatchMeResponse, None]:
        """Streams all that concerns the caller."""
        if request.after_event_id < 0:
            raise WireError("after_event_id", "may not be negative")
        after_event_id = request.after_event_id if request.HasField("after_event_id") else None
        return self.my_streams.watch(call.player_id, after_event_id)

    async def ListMyGames(self, request: ListMyGamesRequest, call: Call) -> ListMyGamesResponse:
        """Returns a page of the caller's games."""
        size = page_size(request.page_size, self.max_page_size)
        return await list_games(self.database, call.player_id, read_position(request.page_token), size)
