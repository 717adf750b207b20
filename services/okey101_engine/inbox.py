"""okey101.internal.v1.EngineInboxService."""

from okey101.internal.v1 import facts_pb2 as api
from okey101.runtime.calls import Call
from okey101.runtime.database import Database
from okey101.runtime.revocation_store import RevocationStore
from okey101.wire.errors import WireError

INBOX_SERVICE = api.DESCRIPTOR.services_by_name["EngineInboxService"]


class InboxHandlers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def DeliverToEngine(self, request: api.DeliverToEngineRequest, call: Call) -> api.DeliverToEngineResponse:
        if not all(fact.HasField("revocation") for fact in request.facts):
            raise WireError("facts", "holds a kind of fact that this version does not know")
        async with self._database.transaction() as connection:
            await RevocationStore.add(connection, *(fact.revocation for fact in request.facts))
        return api.DeliverToEngineResponse()
