"""One player's connection to a server."""

from collections.abc import AsyncGenerator, Iterable
from typing import Self, Unpack

import grpc

from okey101.client.choices import Rules, rules_to_wire
from okey101.client.games import Game
from okey101.client.pages import batches, pages
from okey101.client.ratings import Ratings
from okey101.client.tables import Table
from okey101.client.transport import Addresses, Patience, Transport
from okey101.v1 import accounts_pb2, lobby_pb2
from okey101.v1.accounts_pb2 import Player

DEFAULT_ADDRESS = "127.0.0.1:50101"


class Client:
    """Use it as `async with Client(address) as client`, and sign in first.

    An address is `HOST:PORT`, or several `IP:PORT` with commas. `engine` and `rating` are for services that do not
    share the lobby's address, and `credentials` turns on TLS. Each try of a call may take `timeout` seconds. Failures
    that will pass are retried for `retry_for` seconds, but only for `connect_for` if no server has ever answered.
    """

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        engine: str | None = None,
        rating: str | None = None,
        credentials: grpc.ChannelCredentials | None = None,
        timeout: float = 5,
        retry_for: float = 120,
        connect_for: float = 10,
    ) -> None:
        addresses = Addresses(address, engine or address, rating or address)
        self._transport = Transport(addresses, credentials, Patience(timeout, retry_for, connect_for))
        self.ratings = Ratings(self._transport)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Ends all calls and streams. The player stays signed in, and keeps their seat."""
        await self._transport.close()

    @property
    def player(self) -> Player:
        """Who is signed in."""
        return self._transport.signed_in_player()

    @property
    def refresh_token(self) -> str:
        """Keep it as you would a password, and give it to `restore` when the app is opened again."""
        self._transport.signed_in_player()
        return self._transport.refresh_token

    async def sign_in_as_guest(self, name: str = "") -> Player:
        """Makes a new player. The server makes up a name if none is given."""
        request = accounts_pb2.SignInAsGuestRequest(name=name)
        guest = await self._transport.call(self._transport.accounts.SignInAsGuest, request, signed=False)
        self._transport.hold(guest.player, guest.access_token, guest.refresh_token)
        return guest.player

    async def restore(self, refresh_token: str) -> Player:
        """Carries on as the player who was signed in with `refresh_token`."""
        fresh = await self._transport.refresh(refresh_token)
        self._transport.hold(fresh.player, fresh.access_token, refresh_token)
        return fresh.player

    async def players(self, player_ids: Iterable[str]) -> dict[str, Player]:
        """The players behind ids. Unknown and deleted ones are left out."""
        found: dict[str, Player] = {}
        for batch in batches(player_ids):
            request = accounts_pb2.BatchGetPlayersRequest(player_ids=batch)
            response = await self._transport.call(self._transport.accounts.BatchGetPlayers, request)
            found |= {player.id: player for player in response.players}
        return found

    async def create_table(self, *, seat: int | None = None, **rules: Unpack[Rules]) -> Table:
        """Opens a table, and sits down as its host."""
        request = lobby_pb2.CreateTableRequest(rules=rules_to_wire(rules), seat=seat)
        return Table(self._transport, (await self._transport.call(self._transport.lobby.CreateTable, request)).table)

    async def join_table(self, table_id: str, *, seat: int | None = None) -> Table:
        request = lobby_pb2.JoinTableRequest(table_id=table_id, seat=seat)
        return Table(self._transport, (await self._transport.call(self._transport.lobby.JoinTable, request)).table)

    async def table(self, table_id: str) -> Table:
        """Looks at a table, without sitting down."""
        request = lobby_pb2.GetTableRequest(table_id=table_id)
        return Table(self._transport, (await self._transport.call(self._transport.lobby.GetTable, request)).table)

    async def tables(self) -> AsyncGenerator[Table, None]:
        """Public tables, newest first, fetched a page at a time."""
        async for page in pages(self._transport, self._transport.lobby.ListTables, lobby_pb2.ListTablesRequest()):
            for state in page.tables:
                yield Table(self._transport, state)

    def game(self, game_id: str) -> Game:
        """A handle on a game: to carry on after reopening the app, to watch, or to look back."""
        return Game(self._transport, game_id)
