"""Lets the studio make and change salons, and keeps this replica's copy of them up to date."""

import asyncio
import json

import pydantic
from google.protobuf import json_format

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.salons_pb2 import SalonDefinition, SetSalonRequest, StudioSalon
from okey101.v1.studio_pb2 import ACT_KIND_SET_SALON
from okey101.wire.errors import WireError
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model.salons import Salons, StoredSalon
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_shown_line
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import salon_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.polls import Poller
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError


class SalonDefinitions:
    """Stores salons, and loads them into `Salons`."""

    def __init__(
        self, database: Database, requests: RequestRunner, salons: Salons, queries: LobbyQueries, limit: int
    ) -> None:
        self._database = database
        self._requests = requests
        self._salons = salons
        self._queries = queries
        self._limit = limit
        self._loading = asyncio.Lock()  # so that an older load cannot overwrite a newer one
        self._version = 0

    async def start(self, poller: Poller) -> None:
        """Loads the salons, and then follows their changes."""
        await self._load()
        poller.run_when(salon_store.CHANGED_SINCE, "salons", self._load, argument=lambda: self._version)

    async def load_if_missing(self, salon_id: str) -> None:
        """Lets the studio use a salon that it has just opened on another replica."""
        if salon_id and all(salon.id != salon_id for salon in self._salons):
            await self._load()

    async def all(self) -> list[StudioSalon]:
        """Returns all salons as they are stored now, closed ones too."""
        await self._load()
        salons = self._salons.with_closed()
        return [
            StudioSalon(
                definition=json_format.ParseDict(salon.model_dump(), SalonDefinition()),
                from_settings=salon.id in self._salons.from_settings,
                salon=shown,
            )
            for salon, shown in zip(salons, await self._queries.salons(salons), strict=True)
        ]

    async def change(self, request: SetSalonRequest) -> StudioSalon:
        """Makes a salon or replaces its definition, and returns it."""
        salon = _checked(request.salon)
        if salon.id in self._salons.from_settings:
            message = f"salon {salon.id} comes from OKEY101_SALONS: change it there, or choose another id"
            raise ApiError(reasons.ERROR_REASON_SALON_FROM_SETTINGS, message)

        async def change(transaction: Transaction) -> None:
            connection = transaction.connection
            stored = {other.id: other for other in await salon_store.lock_all(connection)}
            if salon.id not in stored and len(stored) >= self._limit:
                message = f"there may be at most {self._limit} salons beside those from the settings"
                raise ApiError(reasons.ERROR_REASON_TOO_MANY_SALONS, message, limit=self._limit)
            if stored.get(salon.id, salon).admission != salon.admission:
                raise WireError("salon.admission", "cannot be changed: close this salon, and make another")
            await salon_store.save(connection, salon)
            detail = json.dumps(salon.model_dump(exclude_defaults=True), ensure_ascii=False)
            await act_store.add(connection, ACT_KIND_SET_SALON, request, transaction.now, detail=detail)

        await self._requests.run(RequestKey.of_studio(request), change)
        return next(found for found in await self.all() if found.definition.id == salon.id)

    async def _load(self) -> None:
        async with self._loading:
            self._version, stored = await salon_store.load_all(self._database)
            self._salons.replace_stored(stored)


def _checked(definition: SalonDefinition) -> StoredSalon:
    complete_rules(definition.rules)  # It also refuses unknown fields, which the conversion below would drop.
    if definition.name:
        check_shown_line("salon.name", definition.name, 1, MAX_LABEL_LENGTH)
    try:
        return StoredSalon(**json_format.MessageToDict(definition, preserving_proto_field_name=True))
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(["salon", *map(str, problem["loc"])])
        raise WireError(field, f"is not valid: {problem['msg'].removeprefix('Value error, ')}") from None
