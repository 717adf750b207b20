"""What a session and its transport know of each other. A session carries many calls on one two-way connection."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.engine_pb2 import GameSessionResponse, SessionError
from okey101.wire.errors import reason_name
from okey101_runtime.errors import ApiError

# A transport drops a reader that is this far behind.
MAX_UNSENT_BYTES = 512 * 1024
# Past this, a sender that can wait does.
FULL_BYTES = 64 * 1024


class Link(Protocol):
    """The transport's side."""

    def send(self, message: bytes) -> None:
        """Sends a message to the client, without waiting."""

    async def wait_for_room(self) -> None:
        """Returns once little is left unsent. Await it between the messages of a burst."""

    def close(self, error: ApiError | None) -> None:
        """Ends the connection, and tells the client why."""


class Session(Protocol):
    """The service's side. No method waits."""

    def receive(self, message: bytes) -> None:
        """Takes a message from the client."""

    def close(self, error: ApiError | None = None) -> None:
        """Ends the session, and closes its link. With no error, the client has gone."""


class ServedSession(Session, Protocol):
    """A session that this process serves itself."""

    def end_input(self) -> None:
        """Says that no more will come. The session closes once its calls have ended."""


# Makes a session, given its link and its connection's headers.
SessionOpener = Callable[[Link, Mapping[str, Any]], Session]
ServedSessionOpener = Callable[[Link, Mapping[str, Any]], ServedSession]


def error_response(error: ApiError, call: str = "", call_id: int = 0) -> bytes:
    """Returns the encoded message that tells a session's client of an error."""
    message, figures = error.shortened()
    code = error.code.value[0]
    wire = SessionError(reason=reason_name(error.reason), message=message, metadata=figures, code=code, call=call)
    return GameSessionResponse(call_id=call_id, error=wire).SerializeToString(deterministic=True)


def reader_too_slow() -> ApiError:
    """Returns the error for a client that does not read what it is sent."""
    message = f"you fell {MAX_UNSENT_BYTES} bytes behind: resume from the last update that you read"
    return ApiError(reasons.ERROR_REASON_READER_TOO_SLOW, message, limit=MAX_UNSENT_BYTES)
