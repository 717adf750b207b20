"""The handlers of the calls about salons, tables, seats, chat, and the caller's own state and games."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.history_pb2 import ListMyGamesRequest, ListMyGamesResponse
from okey101.v1.rules_pb2 import TableRules
from okey101.v1.status_pb2 import GetServerStatusRequest, GetServerStatusResponse
from okey101.wire.errors import WireError
from okey101.wire.table_rules import bot_level_from_wire, complete_rules
from okey101.wire.views import seat_from_wire
from okey101_lobby.accounts.addresses import Addresses
from okey101_lobby.api.friends import FRIEND_COSTS, FriendHandlers, about_player
from okey101_lobby.chat.messages import Chat
from okey101_lobby.me.games import list_games
from okey101_lobby.me.streams import MyStreams
from okey101_lobby.model.filters import Filter
from okey101_lobby.model.starts import seal_of
from okey101_lobby.model.texts import check_length, read_invitation_code
from okey101_lobby.model.views import STATUSES
from okey101_lobby.moderation.maintenance import MaintenanceControl
from okey101_lobby.salons.lists import WatchedLists
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.salons.streams import TableStreams
from okey101_lobby.seating.invitations import Invitations
from okey101_lobby.seating.quick_play import QuickPlay
from okey101_lobby.seating.seats import SeatingOperations
from okey101_lobby.seating.waiting_room import WaitingRoom
from okey101_lobby.transactions.requests import RequestKey
from okey101_runtime.paging import page_size, read_page_token, read_position
from okey101_runtime.request_ids import Request
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.guard import MAX_ID_LENGTH

LOBBY_SERVICE = pb.DESCRIPTOR.services_by_name["LobbyService"]
LOBBY_COSTS = {
    "GetServerStatus": 1,
    "ListSalons": 1,
    "ListTables": 1,
    "WatchTables": 1,
    "GetTable": 1,
    "WatchTable": 1,
    "GetMySeat": 1,
    "WatchMe": 2,
    "ListMyGames": 1,
    "CreateTable": 1,
    "JoinTable": 1,
    "QuickPlay": 1,
    "TakeOverSeat": 1,
    "LeaveTable": 1,
    "AddBot": 1,
    "HoldSeat": 1,
    "RemovePlayer": 1,
    "StartGame": 1,
    "RevealEntropy": 1,
    "SendChat": 1,
    "ReportChat": 1,
    "CancelStart": 1,
    "InviteFriend": 1,
    "CancelInvitation": 1,
    **FRIEND_COSTS,
}
TOKENLESS_LOBBY_METHODS = ("GetServerStatus",)
_MAX_ENTROPY_BYTES = 64
_SEAL_OF_NOTHING = seal_of(b"")
_MAX_BOT_FILL_SECONDS = 300


@dataclass
class LobbyHandlers(FriendHandlers):
    """Serves LobbyService."""

    seats: SeatingOperations
    quick_play: QuickPlay
    invitations: Invitations
    waiting_room: WaitingRoom
    chat: Chat
    queries: LobbyQueries
    streams: TableStreams
    my_streams: MyStreams
    lists: WatchedLists
    maintenance: MaintenanceControl
    addresses: Addresses

    async def GetServerStatus(self, request: GetServerStatusRequest, call: Call) -> GetServerStatusResponse:
        """Returns the studio's notice and the numbers of players, to anyone."""
        return GetServerStatusResponse(status=await self.maintenance.status(fresh=False))

    async def ListSalons(self, request: pb.ListSalonsRequest, call: Call) -> pb.ListSalonsResponse:
        """Returns the salons, with how busy each is."""
        return pb.ListSalonsResponse(salons=await self.queries.salons())

    async def ListTables(self, request: pb.ListTablesRequest, call: Call) -> pb.ListTablesResponse:
        """Returns a page of public tables."""
        size = page_size(request.page_size, self.max_page_size)
        wanted = self.queries.narrowed(_filter(request.filter))
        return await self.queries.page(wanted, size, call.player_id, *read_page_token(request.page_token) or ())

    def WatchTables(self, request: pb.WatchTablesRequest, call: Call) -> AsyncGenerator[bytes, None]:
        """Streams the first page of public tables."""
        size = page_size(request.page_size, self.max_page_size)
        wanted = self.queries.narrowed(_filter(request.filter))
        return self.lists.watch(wanted, size, call.player_id, changes_only=request.changes_only)

    async def GetTable(self, request: pb.GetTableRequest, call: Call) -> pb.GetTableResponse:
        """Returns one table."""
        code = read_invitation_code(request.invitation_code)
        table = await self.queries.table(_table_id(request.table_id), call.player_id, code)
        return pb.GetTableResponse(table=self.queries.view(table, call.player_id, code))

    def WatchTable(self, request: pb.WatchTableRequest, call: Call) -> AsyncGenerator[pb.WatchTableResponse, None]:
        """Streams one table, and its chat to those who sit there."""
        if request.after_chat_line_id < 0:
            raise WireError("after_chat_line_id", "may not be negative")
        code = read_invitation_code(request.invitation_code)
        return self.streams.table(_table_id(request.table_id), call.player_id, code, request.after_chat_line_id)

    async def GetMySeat(self, request: pb.GetMySeatRequest, call: Call) -> pb.GetMySeatResponse:
        """Returns where the caller sits."""
        return await self.queries.seat_of(call.player_id)

    def WatchMe(self, request: pb.WatchMeRequest, call: Call) -> AsyncGenerator[pb.WatchMeResponse, None]:
        """Streams all that concerns the caller."""
        if request.after_event_id < 0:
            raise WireError("after_event_id", "may not be negative")
        after_event_id = request.after_event_id if request.HasField("after_event_id") else None
        return self.my_streams.watch(call.player_id, after_event_id)

    async def ListMyGames(self, request: ListMyGamesRequest, call: Call) -> ListMyGamesResponse:
        """Returns a page of the caller's games."""
        size = page_size(request.page_size, self.max_page_size)
        return await list_games(self.database, call.player_id, read_position(request.page_token), size)

    async def CreateTable(self, request: pb.CreateTableRequest, call: Call) -> pb.CreateTableResponse:
        """Opens a table, with the caller as its host."""
        table = await self.seats.create(
            RequestKey.of_player(call.player_id, request),
            request.salon_id,
            _rules(request.rules),
            _optional_seat(request),
            private=request.private,
            hold=request.hold_opposite_seat,
        )
        return pb.CreateTableResponse(table=self.queries.view(table, call.player_id))

    async def JoinTable(self, request: pb.JoinTableRequest, call: Call) -> pb.JoinTableResponse:
        """Seats the caller at a waiting table."""
        key = RequestKey.of_player(call.player_id, request)
        table = await self.seats.join(
            key, *_destination(request), self.addresses.hash_of(call), hold=request.hold_opposite_seat
        )
        return pb.JoinTableResponse(table=self.queries.view(table, call.player_id))

    async def QuickPlay(self, request: pb.QuickPlayRequest, call: Call) -> pb.QuickPlayResponse:
        """Gives the caller a ticket."""
        if not 0 <= request.bot_fill_seconds <= _MAX_BOT_FILL_SECONDS:
            raise WireError("bot_fill_seconds", f"must be 0 to {_MAX_BOT_FILL_SECONDS}, not {request.bot_fill_seconds}")
        wait = timedelta(seconds=request.bot_fill_seconds) if request.HasField("bot_fill_seconds") else None
        key = RequestKey.of_player(call.player_id, request)
        check_length("partner_player_id", request.partner_player_id, 0, MAX_ID_LENGTH)
        partner_id, rules = request.partner_player_id, _rules(request.rules)
        if partner_id and rules.HasField("partners") and not rules.partners:
            raise WireError("rules.partners", "must be on to play with a partner")
        rules.MergeFrom(TableRules(partners=True if partner_id else None))
        await self.addresses.record(call)
        table = await self.quick_play.enter(
            key, request.salon_id, rules, wait, partner_id, self.addresses.hash_of(call)
        )
        return pb.QuickPlayResponse(table=self.queries.view(table, call.player_id))

    async def TakeOverSeat(self, request: pb.TakeOverSeatRequest, call: Call) -> pb.TakeOverSeatResponse:
        """Gives the caller a bot's seat in a running game."""
        await self.addresses.record(call)
        table = await self.seats.take_over(RequestKey.of_player(call.player_id, request), *_destination(request))
        return pb.TakeOverSeatResponse(table=self.queries.view(table, call.player_id))

    async def LeaveTable(self, request: pb.LeaveTableRequest, call: Call) -> pb.LeaveTableResponse:
        """Frees the caller's seat."""
        await self.seats.leave(*_at_table(request, call), only_while_waiting=request.only_while_waiting)
        return pb.LeaveTableResponse()

    async def AddBot(self, request: pb.AddBotRequest, call: Call) -> pb.AddBotResponse:
        """Seats a bot."""
        level = bot_level_from_wire(request.level)
        table = await self.waiting_room.add_bot(*_at_table(request, call), _optional_seat(request), level)
        return pb.AddBotResponse(table=self.queries.view(table, call.player_id))

    async def HoldSeat(self, request: pb.HoldSeatRequest, call: Call) -> pb.HoldSeatResponse:
        """Holds or releases the seat opposite the caller."""
        table = await self.waiting_room.hold(*_at_table(request, call), request.release)
        return pb.HoldSeatResponse(table=self.queries.view(table, call.player_id))

    async def RemovePlayer(self, request: pb.RemovePlayerRequest, call: Call) -> pb.RemovePlayerResponse:
        """Removes a player or a bot."""
        if request.HasField("bot_seat"):
            table = await self.waiting_room.remove_bot(
                *_at_table(request, call), seat_from_wire(request.bot_seat, "bot_seat")
            )
        elif request.player_id:
            table = await self.waiting_room.remove_player(*_at_table(request, call), request.player_id)
        else:
            raise WireError("player_id", "is not set, and nor is bot_seat")
        return pb.RemovePlayerResponse(table=self.queries.view(table, call.player_id))

    async def StartGame(self, request: pb.StartGameRequest, call: Call) -> pb.StartGameResponse:
        """Presses Start for the caller."""
        _check_entropy(request.entropy)
        if request.entropy_seal and (request.entropy or len(request.entropy_seal) != len(_SEAL_OF_NOTHING)):
            raise WireError("entropy_seal", "must be a SHA-256 hash, sent in place of entropy")
        if request.entropy_seal == _SEAL_OF_NOTHING:
            raise WireError("entropy_seal", "is the hash of no bytes")
        if request.seen_bot_count < 0:
            raise WireError("seen_bot_count", "may not be negative")
        await self.addresses.record(call)
        table = await self.waiting_room.start(*_at_table(request, call), request)
        return pb.StartGameResponse(table=self.queries.view(table, call.player_id))

    async def RevealEntropy(self, request: pb.RevealEntropyRequest, call: Call) -> pb.RevealEntropyResponse:
        """Reveals the bytes of the caller's sealed Start."""
        _check_entropy(request.entropy)
        table = await self.waiting_room.reveal(*_at_table(request, call), request.entropy)
        return pb.RevealEntropyResponse(table=self.queries.view(table, call.player_id))

    async def CancelStart(self, request: pb.CancelStartRequest, call: Call) -> pb.CancelStartResponse:
        """Takes the caller's Start back."""
        table = await self.waiting_room.cancel_start(*_at_table(request, call))
        return pb.CancelStartResponse(table=self.queries.view(table, call.player_id))

    async def InviteFriend(self, request: pb.InviteFriendRequest, call: Call) -> pb.InviteFriendResponse:
        """Holds a seat for a friend."""
        key, friend_id = about_player(request, call)
        table = await self.invitations.invite(
            key, _table_id(request.table_id), friend_id, as_partner=request.as_partner
        )
        return pb.InviteFriendResponse(table=self.queries.view(table, call.player_id))

    async def CancelInvitation(self, request: pb.CancelInvitationRequest, call: Call) -> pb.CancelInvitationResponse:
        """Declines an invitation, or takes one back."""
        await self.invitations.cancel(*_at_table(request, call), request.player_id)
        return pb.CancelInvitationResponse()

    async def SendChat(self, request: pb.SendChatRequest, call: Call) -> pb.SendChatResponse:
        """Says a line or a set phrase."""
        if request.HasField("phrase"):
            line_id = await self.chat.say_phrase(*_at_table(request, call), request.phrase)
        else:
            line_id = await self.chat.say_text(*_at_table(request, call), request.text)
        return pb.SendChatResponse(chat_line_id=line_id)

    async def ReportChat(self, request: pb.ReportChatRequest, call: Call) -> pb.ReportChatResponse:
        """Reports a chat line to the moderators."""
        await self.reports.report_line(*_at_table(request, call), request.chat_line_id)
        return pb.ReportChatResponse()


class _AtTable(Request, Protocol):
    """Any request that changes something at a table."""

    table_id: str


def _at_table(request: _AtTable, call: Call) -> tuple[RequestKey, str]:
    return RequestKey.of_player(call.player_id, request), _table_id(request.table_id)


def _table_id(table_id: str) -> str:
    if not table_id:
        raise WireError("table_id", "is not set")
    return table_id


def _destination(request: pb.JoinTableRequest | pb.TakeOverSeatRequest) -> tuple[str, str, int | None]:
    code = read_invitation_code(request.invitation_code)
    return request.table_id if code else _table_id(request.table_id), code, _optional_seat(request)


def _check_entropy(entropy: bytes) -> None:
    if len(entropy) > _MAX_ENTROPY_BYTES:
        raise WireError("entropy", f"has {len(entropy)} bytes; the limit is {_MAX_ENTROPY_BYTES}")


def _optional_seat(
    request: pb.CreateTableRequest | pb.JoinTableRequest | pb.TakeOverSeatRequest | pb.AddBotRequest,
) -> int | None:
    return seat_from_wire(request.seat) if request.HasField("seat") else None


def _rules(wished: TableRules) -> TableRules:
    """Validates the rules, and returns them without filling in defaults."""
    complete_rules(wished)
    return wished


def _filter(wanted: pb.TableFilter) -> Filter:
    status = STATUSES.from_wire(wanted.status, "filter.status") if wanted.status else None
    rules = tuple((field.name, value) for field, value in _rules(wanted.rules).ListFields())
    return Filter(wanted.salon_id, status, rules, wanted.free_seat, wanted.bot_seat)
