"""Game sessions over WebSockets. uvicorn hands a connection over at its upgrade.

It is an asyncio protocol and no ASGI application, so that an update goes to its socket with no task in between.
"""

import asyncio
import time
from collections.abc import Collection
from typing import Any

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import reason_name
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.rpc.sessions import (
    FULL_BYTES,
    MAX_UNSENT_BYTES,
    Session,
    SessionOpener,
    error_response,
    reader_too_slow,
)

SESSION_PATH = "/okey101.v1.EngineService/GameSession"
# The close code is this plus the gRPC status code. RFC 6455 leaves the range to applications.
_ERROR_CLOSE_CODES = 4000
_CLOSING_SECONDS = 2.0
# Pings and fragments cost CPU too, but the session's limits never see them.
_MAX_OTHER_FRAMES_A_SECOND = 200
_BYTES_PARSED_AT_ONCE = 4096
_CHECKS_AT_ONCE = 32


class GameSocket(asyncio.Protocol):
    """One WebSocket, as the link of one session. `bound` gives the class to pass to uvicorn."""

    open_session: SessionOpener
    cors_origins: Collection[str]
    max_request_bytes: int
    # The connections that have yet to send a message, among which the server makes room.
    waiting: dict[Any, None]

    @classmethod
    def bound(cls, **shared: object) -> type["GameSocket"]:
        """Returns a subclass whose instances share these attributes."""
        return type("BoundGameSocket", (cls,), {name: staticmethod(value) for name, value in shared.items()})  # type: ignore[arg-type]

    def __init__(self, server_state: Any, **_: object) -> None:
        self._connections = server_state.connections
        self._protocol = ServerProtocol(max_size=self.max_request_bytes)
        self._session: Session | None = None
        self._fragments = b""
        self._closing = False
        self._has_room: asyncio.Future[None] | None = None
        self._second = self._other_frames = self._silent_checks = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Counts toward the server's connections."""
        self._transport = transport
        transport.set_write_buffer_limits(FULL_BYTES)
        self._connections.add(self)
        self.waiting[self] = None

    def data_received(self, data: bytes) -> None:
        """Handles the handshake, and then messages."""
        self._silent_checks = 0
        for start in range(0, len(data), _BYTES_PARSED_AT_ONCE):
            self._protocol.receive_data(data[start : start + _BYTES_PARSED_AT_ONCE])
            for event in self._protocol.events_received():
                if isinstance(event, Frame):
                    self._receive_frame(event)
                elif isinstance(event, Request):
                    self._shake_hands(event)
            if self._other_frames > _MAX_OTHER_FRAMES_A_SECOND:
                self.drop()
                return
        self._write()

    def connection_lost(self, error: Exception | None) -> None:
        """Ends the session."""
        self._connections.discard(self)
        self.waiting.pop(self, None)
        self._end_session(None)
        # The protocol refers to itself, so a half-read message would stay until a full garbage collection.
        self._protocol.reader.discard()
        self._fragments = b""

    def pause_writing(self) -> None:
        """Has bursts wait."""
        self._has_room = asyncio.get_running_loop().create_future()

    def resume_writing(self) -> None:
        """Lets bursts go on."""
        has_room, self._has_room = self._has_room, None
        if has_room:
            has_room.set_result(None)

    def shutdown(self) -> None:
        """Tells the client to resume elsewhere. uvicorn calls it at a stop."""
        self._end_session(unavailable("this gateway is stopping: resume at another"))

    def check_alive(self) -> None:
        """Pings a client that has been silent since the last check, and drops one that has not answered by the next.

        A proxy that hangs leaves its connections open, and the engine must learn that their players are gone.
        """
        self._silent_checks += 1
        if self._silent_checks > 2:
            self.drop()
        elif self._silent_checks == 2 and self._protocol.state is State.OPEN:
            self._protocol.send_ping(b"")
            self._write()

    def drop(self) -> None:
        """Cuts the connection."""
        self._connections.discard(self)
        self.waiting.pop(self, None)
        self._transport.abort()

    def send(self, message: bytes) -> None:
        """Sends one binary message, or drops a reader that is too far behind."""
        if self._has_room and self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self._end_session(reader_too_slow())
            self._transport.abort()
        elif self._protocol.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(Frame(Opcode.BINARY, message).serialize(mask=False))

    async def wait_for_room(self) -> None:
        """Returns once little is left unsent."""
        if self._has_room:
            await asyncio.wait([self._has_room])

    def close(self, error: ApiError | None) -> None:
        """Sends the error, if any, and closes."""
        self._session = None
        if self._protocol.state is State.OPEN and not self._transport.is_closing():
            if error:
                self._protocol.send_binary(error_response(error))
                self._protocol.send_close(_ERROR_CLOSE_CODES + error.code.value[0], reason_name(error.reason))
            else:
                self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._write()

    def _shake_hands(self, request: Request) -> None:
        response = self._refusal(request) or self._protocol.accept(request)
        self._protocol.send_response(response)
        if self._protocol.state is State.OPEN:
            # No header is passed on. A token comes as a message, so no cookie or proxy can sign a page in.
            self._session = self.open_session(self, {})

    def _refusal(self, request: Request) -> Response | None:
        if request.path.partition("?")[0] != SESSION_PATH:
            return self._protocol.reject(404, f"The only WebSocket is at {SESSION_PATH}.\n")
        hosts = [host.lower() for host in request.headers.get_all("host")]
        for origin in request.headers.get_all("origin"):  # Only browsers send one.
            is_listed = origin in self.cors_origins or "*" in self.cors_origins
            if not is_listed and origin.partition("://")[2].lower() not in hosts:
                return self._protocol.reject(403, "Pages of that origin are not in OKEY101_CORS_ORIGINS.\n")
        return None

    def _receive_frame(self, frame: Frame) -> None:
        if frame.opcode is Opcode.TEXT:
            self._end_session(ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "send binary messages, not text"))
        elif self._session and frame.opcode in (Opcode.BINARY, Opcode.CONT):
            self._fragments += frame.data  # The library keeps the sum within the limit.
            if frame.fin:
                message, self._fragments = self._fragments, b""
                self.waiting.pop(self, None)
                self._session.receive(message)
                return
        second = int(time.monotonic())
        self._second, self._other_frames = second, self._other_frames + 1 if second == self._second else 1

    def _end_session(self, error: ApiError | None) -> None:
        if session := self._session:
            self._session = None
            session.close(error)

    def _write(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:
                # Closing at once could reset the connection, and lose what the client has yet to read.
                self._transport.write_eof()
        if self._protocol.close_expected() and not self._closing:
            self._closing = True
            self._end_session(None)
            asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._transport.abort)


async def check_sockets(connections: Collection[object]) -> None:
    """Calls `check_alive` on the WebSockets among a server's connections, a few at a time."""
    for index, connection in enumerate(list(connections)):
        if isinstance(connection, GameSocket):
            connection.check_alive()
        if index % _CHECKS_AT_ONCE == 0:
            await asyncio.sleep(0)
