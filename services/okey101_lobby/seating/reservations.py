"""Tables at which the studio seats its players, for one game."""

import contextlib
from collections.abc import Iterator
from datetime import timedelta

from okey101.rules.tiles import SEATS
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101.wire.table_rules import bot_level_from_wire, complete_rules
from okey101_lobby.model.salons import Salons
from okey101_lobby.model.tables import Status, table_not_found
from okey101_lobby.model.texts import check_line
from okey101_lobby.seating.seats import open_table, prepare_to_sit
from okey101_lobby.stores import act_store, player_store, table_store
from okey101_lobby.studio.refs import MAX_LABEL_LENGTH, player_not_found, resolve
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import Command, RemoteLookups
from okey101_lobby.transactions.studio_requests import Requests
from okey101_lobby.transactions.tables import TableTransaction
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.peers import Peer

_MAX_START_SECONDS = 86_400


class Reservations:
    def __init__(
        self, requests: Requests, games: IntentRunner, rating_service: Peer, salons: Salons, start_seconds: int
    ) -> None:
        self._requests = requests
        self._games = games
        self._rating_service = rating_service
        self._salons = salons
        self._start_seconds = start_seconds

    async def create(self, request: pb.CreateReservedTableRequest) -> str:
        _check(request)
        lookups = RemoteLookups("", self._games, self._rating_service)

        async def create(transaction: TableTransaction) -> str:
            salon = self._salons.get(request.salon_id) if request.salon_id else next(iter(self._salons))
            player_ids = await _free_players(transaction, request, lookups)
            table = open_table(transaction, salon, request.rules, private=True)
            for index, seat in enumerate(request.seats):
                if index in player_ids:
                    table.sit(player_ids[index], index, transaction.now)
                else:
                    table.add_bot(
                        index, bot_level_from_wire(seat.bot_level, f"seats[{index}].bot_level"), transaction.now
                    )
            table.reserved_ids, table.reference = list(player_ids.values()), request.reference
            table.start_by = transaction.now + timedelta(seconds=request.start_seconds or self._start_seconds)
            return table.id

        table_id = await self._requests.run(request, create)
        # The seats are committed, so no refusal may follow. A late repeat finds the table pruned.
        with contextlib.suppress(ApiError):
            await self._games.advance(table_id)
        return table_id

    async def cancel(self, request: pb.CancelReservedTableRequest) -> None:
        async def cancel(transaction: TableTransaction) -> str:
            [table] = await transaction.lock(request.table_id)
            if table is None or not table.reserved:
                raise table_not_found()
            if table.status is not Status.CLOSED or table.last_game_id:
                table.require_waiting()
                table.cancellation = pb.CANCELLATION_STUDIO
            return await act_store.add(transaction, pb.ACT_KIND_CANCEL_TABLE, request, table_id=table.id)

        await self._requests.run(request, cancel)


def _check(request: pb.CreateReservedTableRequest) -> None:
    if request.reference:
        check_line("reference", request.reference, 1, MAX_LABEL_LENGTH)
    complete_rules(request.rules)
    if not 0 <= request.start_seconds <= _MAX_START_SECONDS:
        raise WireError("start_seconds", f"must be 0 to {_MAX_START_SECONDS}, not {request.start_seconds}")
    occupants = [seat.WhichOneof("occupant") for seat in request.seats]
    if len(occupants) != SEATS or None in occupants or "player" not in occupants:
        raise WireError("seats", f"must be {SEATS}, each a player's or a bot's, and at least one a player's")


async def _free_players(
    transaction: TableTransaction, request: pb.CreateReservedTableRequest, lookups: RemoteLookups
) -> dict[int, str]:
    """The players' ids by seat, once each is locked and has passed the gate that every new seat has."""
    connection, ids, commands = transaction.connection, {}, {}
    for index, seat in enumerate(request.seats):
        if seat.HasField("player"):
            with _about_seat(index):
                ids[index] = await resolve(connection, seat.player, f"seats[{index}].player")
    if len(set(ids.values())) < len(ids):
        raise WireError("seats", "holds one player twice")
    for index in sorted(ids, key=ids.__getitem__):
        with _about_seat(index):
            player = await player_store.lock(connection, ids[index])
            if player is None:
                raise player_not_found()
            commands[index] = Command(transaction, player, lookups)
    tables = await transaction.lock(*[await table_store.id_seating(connection, it) for it in ids.values()])
    for (index, player_id), own in zip(ids.items(), tables, strict=True):
        with _about_seat(index):
            await prepare_to_sit(commands[index], own if own and own.seat_of(player_id) is not None else None)
    return ids


@contextlib.contextmanager
def _about_seat(index: int) -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        message = f"the player for seat {index} was refused: {error.message}"
        raise ApiError(error.reason, message, **error.metadata, seat=index) from None
