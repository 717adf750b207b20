"""Tables at which the studio seats its players, for one game."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from okey101.rules.tiles import SEATS
from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_STUDIO
from okey101.wire.errors import WireError
from okey101.wire.table_rules import bot_level_from_wire, complete_rules
from okey101_lobby.model.salons import Salons
from okey101_lobby.model.tables import Status, Table, new_table, table_not_found
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_line
from okey101_lobby.seating.entry import refuse_unless_may_sit
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.accounts.profile_store import lock_named, resolve_player
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import maintenance_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError

_MAX_START_SECONDS = 86_400


@dataclass
class Reservations:
    """Makes and cancels reserved tables, and frees the players for them."""

    requests: RequestRunner
    salons: Salons
    start_seconds: int

    async def create(self, request: pb.CreateReservedTableRequest) -> str:
        """Seats all four or none, and returns the table's id."""
        _check(request)
        key = RequestKey.of_studio(request)

        async def create(transaction: Transaction) -> str:
            now = transaction.now
            await maintenance_store.refuse_if_paused(transaction.connection)
            salon = self.salons.get(request.salon_id) if request.salon_id else next(iter(self.salons))
            player_ids = await _prepare_players(transaction, request)
            transaction.add(table := new_table(salon, request.rules, now, private=True))
            for index, seat in enumerate(request.seats):
                if index in player_ids:
                    table.sit(player_ids[index], index, now)
                else:
                    table.add_bot(index, bot_level_from_wire(seat.bot_level, f"seats[{index}].bot_level"), now)
            table.reserved_ids, table.reference = list(player_ids.values()), request.reference
            table.no_show_bot_level = request.no_show_bot_level
            table.start_by = now + timedelta(seconds=request.start_seconds or self.start_seconds)
            return table.id

        table_id = await self.requests.run_with_result(
            str, key, create, reconcile=[seat.player for seat in request.seats]
        )
        await self.requests.intents.advance_if_kept(table_id)
        return table_id

    async def cancel(self, request: pb.CancelReservedTableRequest) -> None:
        """Closes a reserved table whose game has not begun."""

        async def cancel(transaction: Transaction) -> None:
            [table] = await transaction.lock(request.table_id)
            if table is None or not table.reserved_ids:
                raise table_not_found()
            if table.status is not Status.CLOSED or table.last_game_id:
                table.require_open()
                table.cancellation = pb.CANCELLATION_STUDIO
            await act_store.add(
                transaction.connection,
                pb.ACT_KIND_CANCEL_TABLE,
                request,
                transaction.now,
                table_id=table.id,
                table_player_ids=table.reserved_ids,
            )

        await self.requests.run(RequestKey.of_studio(request), cancel)

    async def unseat(self, request: pb.UnseatPlayerRequest) -> None:
        """Frees a player's seat at a waiting table, if they have one."""

        async def unseat(transaction: Transaction) -> None:
            player_id = (await lock_named(transaction.connection, request.player)).player.id
            [own] = await transaction.lock_players_tables([player_id])
            await _unseat(transaction, own, player_id, request)

        await self.requests.run(RequestKey.of_studio(request), unseat, reconcile=[request.player])


def _check(request: pb.CreateReservedTableRequest) -> None:
    if request.reference:
        check_line("reference", request.reference, 1, MAX_LABEL_LENGTH)
    complete_rules(request.rules)
    bot_level_from_wire(request.no_show_bot_level, "no_show_bot_level")
    if not 0 <= request.start_seconds <= _MAX_START_SECONDS:
        raise WireError("start_seconds", f"must be 0 to {_MAX_START_SECONDS}, not {request.start_seconds}")
    occupants = [seat.WhichOneof("occupant") for seat in request.seats]
    if len(occupants) != SEATS or None in occupants or "player" not in occupants:
        raise WireError("seats", f"must be {SEATS}, each a player's or a bot's, and at least one a player's")


async def _prepare_players(transaction: Transaction, request: pb.CreateReservedTableRequest) -> dict[int, str]:
    """Locks the players, checks that each may take a new seat, and returns their ids by seat."""
    connection, ids = transaction.connection, {}
    for index, seat in enumerate(request.seats):
        if seat.HasField("player"):
            with _about_seat(index):
                ids[index] = await resolve_player(connection, seat.player, f"seats[{index}].player")
    if len(set(ids.values())) < len(ids):
        raise WireError("seats", "holds one player twice")
    for index in sorted(ids, key=ids.__getitem__):
        with _about_seat(index):
            await player_store.lock(connection, ids[index])
    tables = await transaction.lock_players_tables(list(ids.values()))
    for (index, player_id), own in zip(ids.items(), tables, strict=True):
        with _about_seat(index):
            if request.unseat and own and own.is_open and own.has_active_seat(player_id):
                await _unseat(transaction, own, player_id, pb.UnseatPlayerRequest(actor=request.actor))
            await refuse_unless_may_sit(transaction, player_id)
            if own and own.seat_of(player_id) is not None:
                own.give_up_seat(player_id)
    return ids


async def _unseat(transaction: Transaction, own: Table | None, player_id: str, request: pb.UnseatPlayerRequest) -> None:
    if own:
        own.require_open()
        own.vacate(own.require_seat(player_id), SEAT_LOSS_CAUSE_STUDIO)
        if own.reserved_ids and not (own.no_show_bot_level and own.player_ids):
            own.cancellation = pb.CANCELLATION_STUDIO
    table_id = own.id if own else ""
    await act_store.add(
        transaction.connection, pb.ACT_KIND_UNSEAT, request, transaction.now, player_id=player_id, table_id=table_id
    )


@contextlib.contextmanager
def _about_seat(index: int) -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        message = f"the player for seat {index} was refused: {error.message}"
        raise ApiError(error.reason, message, **error.metadata, seat=index) from None
