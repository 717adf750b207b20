"""One table, from sitting down to the start of its game."""

import contextlib
import secrets
from collections.abc import AsyncGenerator

from okey101.client.choices import Level, level_to_wire
from okey101.client.deals import Pledge
from okey101.client.errors import ConflictError, TableClosedError
from okey101.client.games import Game
from okey101.client.transport import Transport
from okey101.v1 import lobby_pb2

_ENTROPY_BYTES = 32
# The table moved on while Start was under way; its stream says how.
_OVERTAKEN = ("COMMITMENT_CHANGED", "TABLE_NOT_WAITING")


class Table:
    """Comes from the client's calls that create, join or find tables."""

    def __init__(self, transport: Transport, state: lobby_pb2.Table) -> None:
        self.id = state.id
        self.state = state
        """The newest copy of the table that this handle has seen."""
        self._transport = transport
        self._pledge: Pledge | None = None
        self._game: Game | None = None

    def __repr__(self) -> str:
        return f"Table({self.id!r})"

    @property
    def seat(self) -> int | None:
        """The signed-in player's seat here."""
        me = self._transport.signed_in_player().id
        return next((index for index, seat in enumerate(self.state.seats) if seat.player.id == me), None)

    async def fetch(self) -> lobby_pb2.Table:
        """The table as it stands now."""
        request = lobby_pb2.GetTableRequest(table_id=self.id)
        return self._keep((await self._transport.call(self._transport.lobby.GetTable, request)).table)

    async def updates(self) -> AsyncGenerator[lobby_pb2.Table, None]:
        """The table as it is now, then after changes, across broken connections, until it closes."""
        request, version = lobby_pb2.WatchTableRequest(table_id=self.id), -1
        stream = self._transport.stream(self._transport.lobby.WatchTable, lambda: request)
        async with contextlib.aclosing(stream):
            async for response in stream:
                if response.HasField("table") and self._keep(response.table).version > version:
                    version = self.state.version
                    yield self.state

    async def add_bot(self, level: Level = "normal", *, seat: int | None = None) -> None:
        """Seats a bot. A game that starts with one is unrated."""
        request = lobby_pb2.AddBotRequest(table_id=self.id, seat=seat, level=level_to_wire(level))
        self._keep((await self._transport.call(self._transport.lobby.AddBot, request)).table)

    async def leave(self) -> None:
        """Gives up the seat. In a running rated game that costs rating points and a ban."""
        await self._transport.call(self._transport.lobby.LeaveTable, lobby_pb2.LeaveTableRequest(table_id=self.id))

    async def press_start(self) -> None:
        """Presses Start once, with fresh random bytes for the shuffle, and does not wait for the others."""
        state = self.state
        if self.seat is not None and state.seats[self.seat].ready and state.status == lobby_pb2.TABLE_STATUS_WAITING:
            state = await self.fetch()
            if self.seat is not None and state.seats[self.seat].ready:
                return  # Other bytes, sent now, would not be the ones in the shuffle.
        before = pledge = self._pledge
        # Bytes that the server has seen must not serve a commitment that it made afterwards.
        if pledge is None or (pledge.game_id, pledge.commitment) != (state.game_id, state.commitment):
            pledge = self._pledge = Pledge(state.game_id, state.commitment, secrets.token_bytes(_ENTROPY_BYTES))
        request = lobby_pb2.StartGameRequest(table_id=self.id, commitment=pledge.commitment, entropy=pledge.entropy)
        try:
            self._keep((await self._transport.call(self._transport.lobby.StartGame, request)).table)
        except ConflictError:
            self._pledge = before
            raise

    async def start(self) -> Game:
        """Presses Start, again whenever the table asks for it, and returns the game once everyone has.

        If the game is already running, that is the one returned. Once it is over, this asks for a rematch.
        """
        async with contextlib.aclosing(self.updates()) as updates:
            async for state in updates:
                if self.seat is None:
                    break
                if game := self._begun_game():
                    return game
                waiting = state.status == lobby_pb2.TABLE_STATUS_WAITING and state.commitment
                if waiting and not state.seats[self.seat].ready:
                    try:
                        await self.press_start()
                    except ConflictError as error:
                        if error.reason not in _OVERTAKEN:
                            raise
        raise TableClosedError(f"table {self.id} has closed, or has no seat for this player")

    def _begun_game(self) -> Game | None:
        state, game = self.state, self._game
        if state.status != lobby_pb2.TABLE_STATUS_PLAYING:
            return None
        if game is None or game.id != state.game_id:
            game = self._game = Game(self._transport, state.game_id, self._pledge)
            self._pledge = None
        # The lobby hears of a game's end a moment after its players do.
        return None if game.latest and game.latest.game_over else game

    def _keep(self, state: lobby_pb2.Table) -> lobby_pb2.Table:
        if state.version >= self.state.version:
            self.state = state
        return self.state
