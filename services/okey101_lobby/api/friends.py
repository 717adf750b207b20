"""The handlers of LobbyService's calls about other players: friends, blocks and reports."""

from dataclasses import dataclass
from typing import Protocol

from okey101.v1 import friends_pb2 as pb
from okey101.v1 import lobby_pb2
from okey101.wire.errors import WireError
from okey101_lobby.friends.blocks import Blocks
from okey101_lobby.friends.friendships import Friendships
from okey101_lobby.moderation.reports import Reports
from okey101_lobby.stores.social import block_store, friend_store
from okey101_lobby.transactions.requests import RequestKey
from okey101_runtime.db.pool import Database
from okey101_runtime.paging import cut_page, page_size, read_position
from okey101_runtime.request_ids import Request
from okey101_runtime.rpc.calls import Call

FRIEND_COSTS = {
    "RequestFriend": 1,
    "AcceptFriend": 1,
    "RemoveFriend": 1,
    "ListFriends": 1,
    "SetInvisible": 1,
    "BlockPlayer": 1,
    "UnblockPlayer": 1,
    "ListBlockedPlayers": 1,
    "ReportPlayer": 1,
}


@dataclass
class FriendHandlers:
    """Serves a part of LobbyService."""

    friendships: Friendships
    blocks: Blocks
    reports: Reports
    database: Database
    max_page_size: int

    async def RequestFriend(self, request: pb.RequestFriendRequest, call: Call) -> pb.RequestFriendResponse:
        """Asks a player to be the caller's friend."""
        return pb.RequestFriendResponse(friend=await self.friendships.request(*about_player(request, call)))

    async def AcceptFriend(self, request: pb.AcceptFriendRequest, call: Call) -> pb.AcceptFriendResponse:
        """Accepts a request."""
        return pb.AcceptFriendResponse(friend=await self.friendships.accept(*about_player(request, call)))

    async def RemoveFriend(self, request: pb.RemoveFriendRequest, call: Call) -> pb.RemoveFriendResponse:
        """Ends a friendship or a request."""
        await self.friendships.remove(*about_player(request, call))
        return pb.RemoveFriendResponse()

    async def ListFriends(self, request: pb.ListFriendsRequest, call: Call) -> pb.ListFriendsResponse:
        """Returns a page of the caller's friends and open requests."""
        size = page_size(request.page_size, self.max_page_size)
        found = await friend_store.page(self.database, call.player_id, read_position(request.page_token), size + 1)
        friends, token = cut_page(found, size)
        return pb.ListFriendsResponse(friends=friends, next_page_token=token)

    async def SetInvisible(self, request: pb.SetInvisibleRequest, call: Call) -> pb.SetInvisibleResponse:
        """Hides or shows the caller's activity."""
        await self.friendships.set_invisible(RequestKey.of_player(call.player_id, request), request.invisible)
        return pb.SetInvisibleResponse()

    async def BlockPlayer(self, request: pb.BlockPlayerRequest, call: Call) -> pb.BlockPlayerResponse:
        """Blocks a player."""
        await self.blocks.block(*about_player(request, call))
        return pb.BlockPlayerResponse()

    async def UnblockPlayer(self, request: pb.UnblockPlayerRequest, call: Call) -> pb.UnblockPlayerResponse:
        """Ends a block."""
        await self.blocks.unblock(*about_player(request, call))
        return pb.UnblockPlayerResponse()

    async def ListBlockedPlayers(
        self, request: pb.ListBlockedPlayersRequest, call: Call
    ) -> pb.ListBlockedPlayersResponse:
        """Returns a page of those whom the caller has blocked."""
        size = page_size(request.page_size, self.max_page_size)
        found = await block_store.page(self.database, call.player_id, read_position(request.page_token), size + 1)
        players, token = cut_page(found, size)
        return pb.ListBlockedPlayersResponse(players=players, next_page_token=token)

    async def ReportPlayer(self, request: lobby_pb2.ReportPlayerRequest, call: Call) -> lobby_pb2.ReportPlayerResponse:
        """Reports a name, or cheating, to the moderators."""
        key, _ = about_player(request, call)
        await self.reports.report_player(key, request)
        return lobby_pb2.ReportPlayerResponse()


class _AboutPlayer(Request, Protocol):
    """Any request that names another player."""

    player_id: str


def about_player(request: _AboutPlayer, call: Call) -> tuple[RequestKey, str]:
    """Returns the request's key, and the other player's id. Raises WireError unless it names another player."""
    if request.player_id in ("", call.player_id):
        raise WireError("player_id", "is your own" if request.player_id else "is not set")
    return RequestKey.of_player(call.player_id, request), request.player_id
