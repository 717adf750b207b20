"""The handler of the facts that the lobby delivers."""

from okey101.wire.errors import WireError
from okey101_runtime.db.pool import Database
from okey101_runtime.db.revocations import store_revocations
from okey101_runtime.internal import facts_pb2 as api
from okey101_runtime.rpc.calls import Call

INBOX_SERVICE = api.DESCRIPTOR.services_by_name["EngineInboxService"]


class InboxHandlers:
    """Serves EngineInboxService."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def DeliverToEngine(self, request: api.DeliverToEngineRequest, call: Call) -> api.DeliverToEngineResponse:
        """Stores revocations, which every replica then loads."""
        if not all(fact.HasField("revocation") for fact in request.facts):
            raise WireError("facts", "holds a kind of fact that this version does not know")
        async with self._database.transaction() as connection:
            await store_revocations(connection, *(fact.revocation for fact in request.facts))
        return api.DeliverToEngineResponse()
