"""All that is held about a player, as one document."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import cast

from okey101.v1 import studio_pb2 as pb
from okey101_lobby.me.games import list_games
from okey101_lobby.stores.accounts import export_store, profile_store, sign_in_store
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import admission_store
from okey101_lobby.stores.social import block_store, friend_store, player_event_store
from okey101_lobby.studio.json_text import array_parts, as_dict, value_text
from okey101_lobby.studio.players import StudioPlayers
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import unavailable
from okey101_runtime.paging import Item, read_position

# A page takes a few milliseconds, and the event loop is free between pages. In `okey101 up`, tables share it.
_PAGE_SIZE = 50
_RATING_PAGE_SIZE = 100  # A rating change is far smaller than a game.
_PAUSE_SECONDS = 0.005  # A move needs several passes of the event loop, so `sleep(0)` would be too short.
_Pages = AsyncIterator[Sequence[object]]


@dataclass
class PlayerExports:
    """Gathers a player's data from the lobby and the rating service. It gives all of it, or fails."""

    requests: RequestRunner
    players: StudioPlayers

    async def export(self, request: pb.ExportPlayerRequest) -> pb.ExportPlayerResponse:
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
        player.ClearField("former_names")  # They have a list of their own.
        # The parts are encoded as they come. Encoding megabytes at the end would hold up the event loop.
        parts = [value_text(as_dict(player), "\n").removesuffix("\n}").encode()]
        for name, pages in self._lists(player_id).items():
            parts.append(f',\n "{name}": '.encode())
            parts += [text.encode() async for text in array_parts(pages, "\n ")]
        # Joining, filling the response and sending it each copy the whole document, so tables get a turn in between.
        document = b"".join([*parts, b"\n}"])
        await asyncio.sleep(_PAUSE_SECONDS)
        response = pb.ExportPlayerResponse(document=cast(str, document))  # A string field also takes UTF-8 bytes.
        await asyncio.sleep(_PAUSE_SECONDS)
        return response

    def _lists(self, player_id: str) -> dict[str, _Pages]:
        """Returns the pages of each list, in the document's order. A page is read only when it is asked for."""
        database = self.players.database
        return {name: self._rows(name, player_id) for name in export_store.PARTS} | {
            "sign_ins": self._sign_ins(player_id),
            "friends": self._friends(player_id),
            "blocked": _by_position(lambda before: block_store.page(database, player_id, before, _PAGE_SIZE)),
            "games": self._games(player_id),
            "rating_history": self._rating_history(player_id),
            "admissions": _by_id(
                lambda before: admission_store.page(database, _PAGE_SIZE, before, player_id, only_open=False)
            ),
            "acts": _by_id(lambda before: act_store.page(database, _PAGE_SIZE, before, player_id)),
            "events": self._events(player_id),
            "messages_to_players": self._events(player_id, sent=True),
        }

    async def _rows(self, part: str, player_id: str) -> _Pages:
        rows = await export_store.rows_of(self.players.database, part, player_id)
        for start in range(0, len(rows), _PAGE_SIZE):
            yield [json.loads(row) for row in rows[start : start + _PAGE_SIZE]]

    async def _sign_ins(self, player_id: str) -> _Pages:
        yield await sign_in_store.of_player(self.players.database, player_id, self.players.clock.datetime())

    async def _friends(self, player_id: str) -> _Pages:
        database = self.players.database
        async for friends in _by_position(lambda before: friend_store.page(database, player_id, before, _PAGE_SIZE)):
            for friend in friends:
                friend.ClearField("activity")
            yield friends

    async def _games(self, player_id: str) -> _Pages:
        token = ""
        while True:
            page = await list_games(self.players.database, player_id, read_position(token), _PAGE_SIZE)
            yield page.games
            if not (token := page.next_page_token):
                return

    async def _rating_history(self, player_id: str) -> _Pages:
        token = ""
        while True:
            page = await self.players.ratings.history(player_id, _RATING_PAGE_SIZE, token)
            yield page.changes
            if not (token := page.next_page_token):
                return

    async def _events(self, player_id: str, *, sent: bool = False) -> _Pages:
        database, after_id = self.players.database, 0
        while events := await player_event_store.page(database, player_id, after_id, _PAGE_SIZE, sent=sent):
            yield events
            after_id = events[-1].id


async def _by_id(read: Callable[[int], Awaitable[Sequence[pb.Act | pb.Admission]]]) -> _Pages:
    """Yields the pages of a list that runs from high ids to low. `read` returns the page below an id."""
    before = read_position("")
    while items := await read(before):
        yield items
        before = items[-1].id


async def _by_position(read: Callable[[int], Awaitable[Sequence[tuple[int, Item]]]]) -> AsyncIterator[list[Item]]:
    """As `_by_id`, for a list whose items come with their positions."""
    before = read_position("")
    while found := await read(before):
        yield [item for _, item in found]
        before = found[-1][0]
