"""Read-only queries for salons, tables and the caller's seat."""

from collections.abc import Iterable

from okey101.v1 import lobby_pb2 as pb
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.filters import Filter
from okey101_lobby.model.salons import Salon, Salons
from okey101_lobby.model.tables import Table, table_not_found
from okey101_lobby.model.views import table_view
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.play import salon_store, table_store
from okey101_lobby.stores.play.table_store import SalonCounts
from okey101_lobby.transactions.tables import Transactions
from okey101_runtime.paging import page_token


class LobbyQueries:
    """Reads without locks, and shows only what the viewer may see."""

    def __init__(self, transactions: Transactions, salons: Salons) -> None:
        self._database = transactions.database
        self._deadlines = transactions.deadlines
        self._clock = transactions.clock
        self._salons = salons

    def view(self, table: Table, viewer_id: str = "", code: str = "") -> pb.Table:
        """Returns the table as that viewer may see it."""
        return table_view(table, self._deadlines, viewer_id, code)

    async def table(self, table_id: str, viewer_id: str, code: str) -> Table:
        """Returns the table that the id stands for. Raises TABLE_NOT_FOUND unless the viewer may see it."""
        table = await table_store.load(self._database, table_id)
        if table is None or not table.visible_to(viewer_id, code):
            raise table_not_found()
        return table

    def narrowed(self, wanted: Filter) -> Filter:
        """Returns a filter for bots' seats without the salons that allow no substitutes, and any other as it is."""
        excluded = tuple(salon.id for salon in self._salons.with_closed() if wanted.bot_seat and not salon.substitutes)
        return wanted._replace(excluded_salon_ids=excluded)

    async def page(
        self, wanted: Filter, size: int, viewer_id: str, before_number: int | None = None
    ) -> pb.ListTablesResponse:
        """Returns a page of the public tables that fit and that the viewer may see, newest first."""
        tables = await self.newest(wanted, size + 1, before_number, viewer_id)
        token = page_token(tables[size - 1].number) if len(tables) > size else ""
        return pb.ListTablesResponse(tables=map(self.view, tables[:size]), next_page_token=token)

    async def newest(
        self, wanted: Filter, count: int, before_number: int | None = None, viewer_id: str = ""
    ) -> list[Table]:
        """Returns so many of the public tables that fit, newest first. Raises SALON_NOT_FOUND."""
        if wanted.salon_id:
            self._salons.get(wanted.salon_id, or_closed=True)
        return await table_store.page(self._database, wanted, before_number, count, viewer_id)

    async def salons(self, wanted: Iterable[Salon] | None = None) -> list[pb.Salon]:
        """Returns those salons, or else the open ones, with their numbers of players and tables."""
        salons = list(wanted or self._salons)
        counted = await table_store.count_by_salon(self._database)
        public_fields = await salon_store.public_fields(self._database)
        return [
            pb.Salon(
                id=salon.id,
                name=salon.name or salon.id,
                default_rules=salon.default_rules,
                min_rating=salon.min_rating,
                max_rating=salon.max_rating,
                studio_only=salon.studio_only,
                admission=salon.admission,
                locked=salon.locked,
                bots=salon.bots,
                substitutes=salon.substitutes,
                private_tables=salon.private_tables,
                rated_private_tables=salon.rated_private_tables,
                player_count=counts.players,
                waiting_table_count=counts.waiting,
                playing_table_count=counts.playing,
                public_fields=public_fields.get(salon.id),
            )
            for salon in salons
            for counts in [counted.get(salon.id, SalonCounts())]
        ]

    async def seat_of(self, player_id: str) -> pb.GetMySeatResponse:
        """Returns the player's table and seat, or else the end of their leaver's ban."""
        if table := await table_store.load_seated(self._database, player_id):
            return pb.GetMySeatResponse(table=self.view(table, player_id), seat=table.seat_of(player_id))
        ban_end = await player_store.leaver_ban_end(self._database, player_id, self._clock.datetime())
        return pb.GetMySeatResponse(ban_end_time=datetime_to_wire(ban_end))
