"""The handler that computes a player's hints for the engine."""

from okey101.solver.assistance import hints_for
from okey101.wire.assistance import hints_to_wire
from okey101.wire.views import view_from_wire
from okey101_bot.workers import Workers
from okey101_runtime.internal import assistant_pb2 as api
from okey101_runtime.rpc.calls import Call

ASSISTANT_SERVICE = api.DESCRIPTOR.services_by_name["AssistantService"]


class AssistantHandlers:
    """Serves AssistantService."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def Assist(self, request: api.AssistRequest, call: Call) -> api.AssistResponse:
        """Returns the hints for a view."""
        hints = await self._workers.run(hints_for, view_from_wire(request.view))
        return api.AssistResponse(hints=hints_to_wire(hints))
