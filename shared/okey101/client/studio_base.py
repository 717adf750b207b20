"""The studio's connection, and its ways of naming a player."""

import grpc

from okey101.client.client import DEFAULT_ADDRESS
from okey101.client.errors import Okey101Error
from okey101.client.retries import Backoff
from okey101.client.transport import Addresses, Connected, RetryPolicy, Transport
from okey101.v1 import studio_pb2 as pb
from okey101.v1.accounts_pb2 import Player
from okey101.v1.studio_pb2_grpc import StudioServiceStub

PlayerLike = str | Player | pb.PlayerRef
"""The studio's own id for a user, or a player as the server sent them."""


class KeyedTransport(Transport):
    """A transport that sends the studio's key in place of a player's token."""

    def __init__(
        self, address: str, key: str, credentials: grpc.ChannelCredentials | None, policy: RetryPolicy
    ) -> None:
        super().__init__(Addresses(address, address, address), credentials, policy)
        self._key = key
        self.channel = self._channels[address]

    def _token(self) -> str:
        return self._key

    async def _recover(self, error: Okey101Error, token: str, backoff: Backoff, retry_for: float | None = None) -> None:
        await super()._recover(error, "", backoff, retry_for)  # A key cannot be refreshed.


class StudioBase(Connected):
    """What the parts of `Studio` share."""

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        key: str,
        actor: str = "",
        credentials: grpc.ChannelCredentials | None = None,
        timeout: float = 5,
        retry_for: float = 120,
        connect_for: float = 10,
    ) -> None:
        key = key.strip()
        if not (key and key.isascii() and key.isprintable()):
            raise ValueError("a studio key is one line of printable ASCII")
        transport = KeyedTransport(address, key, credentials, RetryPolicy(timeout, retry_for, connect_for))
        super().__init__(transport)
        self._stub = StudioServiceStub(transport.channel)
        self._actor = actor


def player_ref(player: PlayerLike | None) -> pb.PlayerRef | None:
    """Converts any way of naming a player."""
    if isinstance(player, str):
        return pb.PlayerRef(external_id=player)
    if isinstance(player, Player):
        return pb.PlayerRef(player_id=player.id)
    return pb.PlayerRef(player_id=player.player_id) if player is not None and player.player_id else player
