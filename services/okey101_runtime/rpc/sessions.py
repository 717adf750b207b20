"""What a session and its transport know of each other. A session carries many calls on one two-way connection."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.engine_pb2 import GameSessionResponse, SessionError
from okey101.wire.errors import reason_name
from okey101_runtime.errors import ApiError, unavailable

FIRST_MESSAGE_SECONDS = 10.0
MAX_WAITING_CALLS = 64
# A relay carries many sessions on one stream, in batches.
MAX_RELAY_ITEMS = 64
RELAY_HEARTBEAT_SECONDS = 1.0
# A transport drops a reader that is this far behind.
MAX_UNSENT_BYTES = 512 * 1024
# Past this, a sender that can wait does.
FULL_BYTES = 64 * 1024


class Link(Protocol):
    """The transport's side."""

    @property
    def queued(self) -> int:
        """The messages that wait in a queue. It stays 0 for a transport that hands them on at once."""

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


def start_first_message_deadline(session: Session) -> asyncio.TimerHandle:
    """Returns a timer that closes a session which stays silent."""
    message = f"send access_token first, within {FIRST_MESSAGE_SECONDS:g} seconds"
    late = ApiError(reasons.ERROR_REASON_TOKEN_MISSING, message)
    return asyncio.get_running_loop().call_later(FIRST_MESSAGE_SECONDS, session.close, late)


def session_error(error: ApiError, call: str = "") -> SessionError:
    """Returns an error as a session carries it."""
    (message, figures), code = error.shortened(), error.code.value[0]
    return SessionError(reason=reason_name(error.reason), message=message, metadata=figures, code=code, call=call)


def error_response(error: ApiError, call: str = "", call_id: int = 0) -> bytes:
    """Returns the encoded message that tells a session's client of an error."""
    return GameSessionResponse(call_id=call_id, error=session_error(error, call)).SerializeToString(deterministic=True)


def too_many_calls() -> ApiError:
    """Returns the error for a client that sends calls faster than they are served."""
    message = f"a session may have {MAX_WAITING_CALLS} calls under way"
    return ApiError(reasons.ERROR_REASON_RATE_LIMITED, message, limit=MAX_WAITING_CALLS, retry_after_ms=1000)


def replica_stopping() -> ApiError:
    """Returns the error with which a stop ends streams and sessions."""
    return unavailable("this replica is stopping: resume at another")


def reader_too_slow() -> ApiError:
    """Returns the error for a client that does not read what it is sent."""
    message = f"you fell {MAX_UNSENT_BYTES} bytes behind: resume from the last update that you read"
    return ApiError(reasons.ERROR_REASON_READER_TOO_SLOW, message, limit=MAX_UNSENT_BYTES)
