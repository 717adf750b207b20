"""Asks the service that keeps the accounts for players' names."""

from collections.abc import Sequence

from okey101_runtime.errors import ApiError
from okey101_runtime.internal.names_pb2 import GetNamesRequest
from okey101_runtime.internal.names_pb2_grpc import NameServiceStub
from okey101_runtime.rpc.peers import Peer

# Short, because an answer without names is better than a late one.
LOOKUP_SECONDS = 1.0


class NameClient:
    """Calls NameService."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._stub = NameServiceStub(peer.channel)

    async def names(self, player_ids: Sequence[str]) -> dict[str, str]:
        """Returns each player's name, which is empty if they were deleted. Without an answer it returns no entries."""
        request = GetNamesRequest(player_ids=player_ids)
        try:
            answer = await self._peer.call(self._stub.GetNames, request, timeout=LOOKUP_SECONDS)
        except ApiError:
            return {}
        return dict(zip(player_ids, answer.names, strict=True))
