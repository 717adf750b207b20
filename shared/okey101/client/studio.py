"""The studio API, for an app's own server. docs/studio.md is its guide."""

import contextlib
from collections.abc import AsyncGenerator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, Unpack

import grpc

from okey101.client.client import DEFAULT_ADDRESS
from okey101.client.errors import Okey101Error
from okey101.client.options import Level, Rules, level_to_wire, rules_to_wire
from okey101.client.pages import PAGE_SIZE, pages
from okey101.client.retries import Backoff
from okey101.client.transport import Addresses, Connected, RetryPolicy, Transport
from okey101.v1 import studio_pb2 as pb
from okey101.v1.accounts_pb2 import Player
from okey101.v1.studio_pb2_grpc import StudioServiceStub
from okey101.wire.times import datetime_to_wire

PlayerLike = str | Player | pb.PlayerRef
"""The studio's own id for a user, or a player as the server sent them."""
_SWEEP_SECONDS = 600


class Bot(NamedTuple):
    """A bot, for a seat at a reserved table."""

    level: Level = "normal"


class KeyedTransport(Transport):
    """A transport that sends the studio's key in place of a player's token."""

    def __init__(
        self, address: str, key: str, credentials: grpc.ChannelCredentials | None, policy: RetryPolicy
    ) -> None:
        super().__init__(Addresses(address, address, address), credentials, policy)
        self._key = key
        self.channel = self._channels[address]

    def _token(self) -> str:
        return self._key

    async def _recover(self, error: Okey101Error, token: str, backoff: Backoff, retry_for: float | None = None) -> None:
        await super()._recover(error, "", backoff, retry_for)  # A key cannot be refreshed.


class Studio(Connected):
    """Use it as `async with Studio(address, key=key) as studio`. The other options are those of `Client`.

    Retries within a call never do anything twice. To be safe across a restart too, pass a `request_id` that you have
    stored. `actor` is the name under which this client's acts are recorded.
    """

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        key: str,
        actor: str = "",
        credentials: grpc.ChannelCredentials | None = None,
        timeout: float = 5,
        retry_for: float = 120,
        connect_for: float = 10,
    ) -> None:
        key = key.strip()
        if not (key and key.isascii() and key.isprintable()):
            raise ValueError("a studio key is one line of printable ASCII")
        transport = KeyedTransport(address, key, credentials, RetryPolicy(timeout, retry_for, connect_for))
        super().__init__(transport)
        self._stub = StudioServiceStub(transport.channel)
        self._actor = actor

    async def sign_in_player(
        self,
        external_id: str,
        *,
        name: str = "",
        avatar_url: str | None = None,
        metadata: Mapping[str, str] | None = None,
        request_id: str = "",
    ) -> pb.SignInPlayerResponse:
        """Finds or creates the user's player. Their app passes the `refresh_token` to `Client.restore`."""
        request = pb.SignInPlayerRequest(
            request_id=request_id, external_id=external_id, name=name, avatar_url=avatar_url, metadata=metadata
        )
        return await self._transport.call(self._stub.SignInPlayer, request)

    async def player(self, player: PlayerLike) -> pb.StudioPlayer:
        """Returns a player, with your metadata and any ban or mute."""
        return (await self._transport.call(self._stub.GetPlayer, pb.GetPlayerRequest(player=player_ref(player)))).player

    async def reserve_table(
        self,
        seats: Sequence[PlayerLike | Bot],
        *,
        reference: str = "",
        salon: str = "",
        start_seconds: int = 0,
        request_id: str = "",
        **rules: Unpack[Rules],
    ) -> str:
        """Seats all four or none, and returns the table's id. One `game_ended` or `table_cancelled` event follows."""
        request = pb.CreateReservedTableRequest(
            request_id=request_id,
            reference=reference,
            seats=map(_seat, seats),
            salon_id=salon,
            rules=rules_to_wire(rules),
            start_seconds=start_seconds,
        )
        return (await self._transport.call(self._stub.CreateReservedTable, request)).table_id

    async def cancel_table(self, table_id: str, *, reason: str = "", request_id: str = "") -> None:
        """Closes a reserved table whose game has not begun."""
        request = pb.CancelReservedTableRequest(
            request_id=request_id, table_id=table_id, reason=reason, actor=self._actor
        )
        await self._transport.call(self._stub.CancelReservedTable, request)

    async def events(self, *, after: int | None = None) -> AsyncGenerator[pb.StudioEvent, None]:
        """The events after that id, or from the oldest kept, until there are no more for now."""
        while True:
            request = pb.ListEventsRequest(cursor=after, page_size=PAGE_SIZE)
            page = await self._transport.call(self._stub.ListEvents, request)
            if not page.events:
                return
            for event in page.events:
                yield event
            after = page.next_cursor

    async def watch_events(self, *, after: int | None = None) -> AsyncGenerator[pb.StudioEvent, None]:
        """As `events`, and then each new one: once and in order, across broken connections."""
        stream = self._transport.stream(self._stub.WatchEvents, lambda: pb.WatchEventsRequest(cursor=after))
        async with contextlib.aclosing(stream):
            async for response in stream:
                if response.HasField("event"):
                    after = response.event.id
                    yield response.event

    async def report(self, report_id: int) -> pb.ChatReport:
        """Returns a report. That of a chat line has the lines around it."""
        return (await self._transport.call(self._stub.GetReport, pb.GetReportRequest(report_id=report_id))).report

    async def reports(self, *, player: PlayerLike | None = None) -> AsyncGenerator[pb.ChatReport, None]:
        """Yields the reports, newest first."""
        async for page in pages(
            self._transport, self._stub.ListReports, pb.ListReportsRequest(player=player_ref(player))
        ):
            for report in page.reports:
                yield report

    async def mute(self, player: PlayerLike, *, reason: str, until: datetime | None, request_id: str = "") -> None:
        """Stops a player's chat. With `until=None` it has no end."""
        request = pb.MutePlayerRequest(
            request_id=request_id,
            player=player_ref(player),
            reason=reason,
            actor=self._actor,
            end_time=datetime_to_wire(until),
        )
        await self._transport.call(self._stub.MutePlayer, request)

    async def unmute(self, player: PlayerLike, *, reason: str = "", request_id: str = "") -> None:
        """Ends a mute."""
        request = pb.UnmutePlayerRequest(
            request_id=request_id, player=player_ref(player), reason=reason, actor=self._actor
        )
        await self._transport.call(self._stub.UnmutePlayer, request)

    async def ban(self, player: PlayerLike, *, reason: str, until: datetime | None, request_id: str = "") -> None:
        """Refuses all of a player's calls, and takes their seat. With `until=None` it has no end."""
        request = pb.BanPlayerRequest(
            request_id=request_id,
            player=player_ref(player),
            reason=reason,
            actor=self._actor,
            end_time=datetime_to_wire(until),
        )
        await self._transport.call(self._stub.BanPlayer, request)

    async def unban(self, player: PlayerLike, *, reason: str = "", request_id: str = "") -> None:
        """Ends a ban."""
        request = pb.UnbanPlayerRequest(
            request_id=request_id, player=player_ref(player), reason=reason, actor=self._actor
        )
        await self._transport.call(self._stub.UnbanPlayer, request)

    async def games(
        self, *, running: bool = False, player: PlayerLike | None = None, reference: str = ""
    ) -> AsyncGenerator[pb.GameSummary, None]:
        """Yields the games that fit, newest first."""
        request = pb.ListGamesRequest(running=running, player=player_ref(player), reference=reference)
        async for page in pages(self._transport, self._stub.ListGames, request):
            for game in page.games:
                yield game

    async def end_game(self, game_id: str, *, reason: str = "", request_id: str = "") -> pb.GameSummary:
        """Ends a running game with no result."""
        request = pb.EndGameRequest(request_id=request_id, game_id=game_id, reason=reason, actor=self._actor)
        return (await self._transport.call(self._stub.EndGame, request)).game

    async def sweep(self, *, dry_run: bool = False, reason: str = "", request_id: str = "") -> pb.RunSweepResponse:
        """Strikes wins above the 75% cap now, or only says which."""
        request = pb.RunSweepRequest(request_id=request_id, dry_run=dry_run, reason=reason, actor=self._actor)
        return await self._transport.call(self._stub.RunSweep, request, timeout=_SWEEP_SECONDS)

    async def acts(self, *, player: PlayerLike | None = None) -> AsyncGenerator[pb.Act, None]:
        """What moderators did, newest first."""
        async for page in pages(self._transport, self._stub.ListActs, pb.ListActsRequest(player=player_ref(player))):
            for act in page.acts:
                yield act


def player_ref(player: PlayerLike | None) -> pb.PlayerRef | None:
    """Converts any way of naming a player."""
    if isinstance(player, str):
        return pb.PlayerRef(external_id=player)
    if isinstance(player, Player):
        return pb.PlayerRef(player_id=player.id)
    return pb.PlayerRef(player_id=player.player_id) if player is not None and player.player_id else player


def _seat(player: PlayerLike | Bot) -> pb.ReservedSeat:
    return (
        pb.ReservedSeat(bot_level=level_to_wire(player.level))
        if isinstance(player, Bot)
        else pb.ReservedSeat(player=player_ref(player))
    )
