"""A session that an engine in another process serves. Its messages pass through a relay, and are not decoded."""

import itertools
from collections.abc import Mapping
from typing import Any

from okey101.v1.engine_pb2 import SessionError
from okey101.wire.errors import reason_named
from okey101_gateway.relays import Relay, Relays
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.relay_pb2 import RelayRequest, RelayResponse
from okey101_runtime.rpc.sessions import Link, start_first_message_deadline, too_many_calls

_numbers = itertools.count()


class ForwardedSession:
    """Opens at any engine with its first message, and follows a redirect to the engine that owns its game."""

    def __init__(self, relays: Relays, link: Link, headers: Mapping[str, Any]) -> None:
        self._relays = relays
        self._link = link
        self._relay: Relay | None = None
        self._number = self._sent = 0  # on that relay
        self._may_follow = True  # Once for each of the client's messages, or it could go round in circles.
        self._deadline = start_first_message_deadline(self)

    def receive(self, message: bytes) -> None:
        """Passes a request on."""
        self._deadline.cancel()
        self._may_follow = True
        relay = self._relay or self._relays.to_any_engine()
        if relay is None:
            self.close(_no_engine())
        elif self._relay and relay.is_behind(self._number):
            self.close(too_many_calls())
        else:
            self._send(relay, message)

    def close(self, error: ApiError | None = None) -> None:
        """Ends the session at the engine, and closes the link."""
        self._deadline.cancel()
        self._leave_relay()
        self._link.close(error)

    def _send(self, relay: Relay, message: bytes) -> None:
        if self._relay is None:
            self._relay, self._number, self._sent = relay, next(_numbers), 0
            relay.receivers[self._number] = self._receive_item
            relay.send(RelayRequest.Item(session=self._number, first_message=message))
        else:
            relay.send(RelayRequest.Item(session=self._number, message=message))
        self._sent += 1

    def _leave_relay(self) -> None:
        relay, self._relay = self._relay, None
        if relay:
            del relay.receivers[self._number]
            relay.send(RelayRequest.Item(session=self._number, closed=True))

    def _receive_item(self, item: RelayResponse.Item | None) -> None:
        if item is None:
            self.close(_no_engine())
        elif (kind := item.WhichOneof("kind")) == "message":
            self._link.send(item.message)
        elif kind == "ended":
            self.close(_as_api_error(item.ended))
        elif kind == "redirect":
            self._follow(item.redirect)

    def _follow(self, redirect: RelayResponse.Redirect) -> None:
        owner = self._relays.to_engine(redirect.engine_id)
        if owner and self._may_follow and redirect.received == self._sent:
            self._may_follow = False
            self._leave_relay()
            for message in redirect.messages:
                self._send(owner, message)
        elif self._relay:
            self._relay.send(RelayRequest.Item(session=self._number, stays=True))


def _no_engine() -> ApiError:
    return unavailable("the engine service cannot be reached")


def _as_api_error(error: SessionError) -> ApiError:
    try:
        return ApiError(reason_named(error.reason), error.message, **error.metadata)
    except ValueError:  # The reason is a newer engine's.
        return _no_engine()
