"""The engine's end of a relay: one stream that carries all the sessions of a gateway in another process."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from okey101.v1 import errors_pb2 as reasons
from okey101_engine.api.session import Sessions
from okey101_engine.storage.leases import Lease
from okey101_runtime.errors import ApiError
from okey101_runtime.internal import relay_pb2
from okey101_runtime.internal.relay_pb2 import RelayRequest, RelayResponse
from okey101_runtime.rpc.guard import decoded
from okey101_runtime.rpc.sessions import MAX_RELAY_ITEMS, Link, replica_stopping, session_error

RELAY_METHOD = relay_pb2.DESCRIPTOR.services_by_name["RelayService"].methods_by_name["Relay"]


class Relays:
    """Opens relays, and keeps the open ones."""

    def __init__(self, sessions: Sessions, lease: Lease) -> None:
        self._sessions = sessions
        self._lease = lease
        self._open: set[Relay] = set()

    def open(self, link: Link, headers: Mapping[str, Any]) -> "Relay":
        """Returns a new relay, which has told the gateway which engine this is."""
        relay = Relay(link, self._sessions, self._open)
        if self._lease.is_draining:
            relay.close(replica_stopping())
        else:
            self._open.add(relay)
            link.send(RelayResponse(engine_id=self._lease.replica_id).SerializeToString())
        return relay

    async def send_heartbeats(self) -> None:
        """Tells each gateway that this engine is not frozen."""
        for relay in list(self._open):
            relay.link.send(b"")

    def stop(self) -> None:
        """Ends every relay, and with it its sessions."""
        for relay in list(self._open):
            relay.close(replica_stopping())


class Relay:
    """Hands each item of the gateway's batches to its session."""

    def __init__(self, link: Link, sessions: Sessions, open_relays: set["Relay"]) -> None:
        self.link = link
        self.by_number: dict[int, _RelayedLink] = {}
        self._sessions = sessions
        self._open_relays = open_relays

    def receive(self, message: bytes) -> None:
        """Takes a batch. One that is malformed ends the relay."""
        try:
            items = decoded(RelayRequest, message).items
            if len(items) > MAX_RELAY_ITEMS:
                problem = f"a batch may have {MAX_RELAY_ITEMS} items"
                raise ApiError(reasons.ERROR_REASON_REQUEST_TOO_LARGE, problem, limit=MAX_RELAY_ITEMS)
        except ApiError as error:
            self.close(error)
            return
        for item in items:
            kind, link = item.WhichOneof("kind"), self.by_number.get(item.session)
            if link is None:  # Unless it is new, it has ended, and the gateway has yet to hear of that.
                if kind == "first_message" and self in self._open_relays:
                    self.by_number[item.session] = link = _RelayedLink(self, item.session, self._sessions)
                    link.receive(item.first_message)
            elif kind == "message":
                link.receive(item.message)
            elif kind == "stays":
                link.stays.set()
            elif kind == "closed":
                link.session.close()

    def end_input(self) -> None:
        """Ends the relay."""
        self.close()

    def close(self, error: ApiError | None = None) -> None:
        """Ends the relay and its sessions."""
        self._open_relays.discard(self)
        links, self.by_number = self.by_number, {}
        for link in links.values():
            link.session.close(error)
        self.link.close(error)


class _RelayedLink:
    """One session's share of a relay. The gateway drops a slow reader, so that it holds up no other."""

    queued = 0

    def __init__(self, relay: Relay, number: int, sessions: Sessions) -> None:
        self._relay = relay
        self._number = number
        self._received = 0
        self.stays = asyncio.Event()
        self.session = sessions.open(self, {}, self._redirect)

    def receive(self, message: bytes) -> None:
        self._received += 1
        self.session.receive(message)

    def send(self, message: bytes) -> None:
        self._send_item(message=message)

    async def wait_for_room(self) -> None:
        await self._relay.link.wait_for_room()

    def close(self, error: ApiError | None) -> None:
        if self._relay.by_number.pop(self._number, None) and error:
            self._send_item(ended=session_error(error))

    async def _redirect(self, engine_id: str, messages: Sequence[bytes]) -> None:
        self.stays.clear()
        self._send_item(redirect={"engine_id": engine_id, "received": self._received, "messages": messages})
        await self.stays.wait()

    def _send_item(self, **kind: Any) -> None:
        batch = RelayResponse()
        batch.items.add(session=self._number, **kind)
        self._relay.link.send(batch.SerializeToString())
