"""Sets the fields that the studio shows everyone about a salon."""

from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import Salon
from okey101_lobby.model.public_fields import FieldLimits
from okey101_lobby.model.salons import Salons
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import salon_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction


@dataclass
class SalonFields:
    """Changes salons' public fields."""

    requests: RequestRunner
    salons: Salons
    queries: LobbyQueries
    limits: FieldLimits

    async def change(self, request: pb.SetSalonFieldsRequest) -> Salon:
        """Sets and removes the given keys, and returns the salon as it is now. Raises SALON_NOT_FOUND."""
        salon = self.salons.get(salon_id := request.salon_id, or_closed=True)

        async def change(transaction: Transaction) -> None:
            connection = transaction.connection
            fields = self.limits.merge(await salon_store.lock_public_fields(connection, salon_id), request.fields)
            await salon_store.save_public_fields(connection, salon_id, fields)
            shown = ", ".join(f"{key}={value}" for key, value in sorted(fields.items()))
            detail = f"{salon_id}: {shown or 'no fields'}"
            await act_store.add(connection, pb.ACT_KIND_SET_SALON_FIELDS, request, transaction.now, detail=detail)

        await self.requests.run(RequestKey.of_studio(request), change)
        return (await self.queries.salons([salon]))[0]
