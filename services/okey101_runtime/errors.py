"""The one error that handlers raise, and how every other exception becomes one."""

from datetime import datetime

import asyncpg
import grpc

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.errors_pb2 import ErrorReason
from okey101.wire.errors import WireError, code_of, reason_named, unpack_details
from okey101_runtime.telemetry.logs import log

# What is raised when the database is down, slow, restarting, read-only after a failover, or chose us to lose a race.
OUTAGES = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ObjectNotInPrerequisiteStateError,  # closed to connections for maintenance
    asyncpg.InternalClientError,
    asyncpg.InterfaceError,
)


class ApiError(Exception):
    """A failure that the caller is told of. The reason decides the status code."""

    def __init__(self, reason: ErrorReason.ValueType, message: str, /, **metadata: object) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.metadata = {name: str(value) for name, value in metadata.items()}

    @property
    def code(self) -> grpc.StatusCode:
        return code_of(self.reason)

    @property
    def is_refusal(self) -> bool:
        """False if the call may or may not have taken effect."""
        return self.code not in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.INTERNAL)


def unavailable(message: str) -> ApiError:
    return ApiError(reasons.ERROR_REASON_UNAVAILABLE, message)


def sanctioned(reason: ErrorReason.ValueType, state: str, end: datetime | None) -> ApiError:
    """The refusal of a player who is `state`, banned or muted, until `end` or for good."""
    if end is None:
        return ApiError(reason, f"this account is {state}")
    until = end.isoformat().replace("+00:00", "Z")
    return ApiError(reason, f"this account is {state} until {until}", until=until)


def from_peer(error: grpc.aio.AioRpcError, peer: str) -> ApiError:
    """Another service's refusal as it was meant; anything else as that service being unavailable."""
    name, metadata = unpack_details(error)
    if error.code() is grpc.StatusCode.UNAUTHENTICATED:
        log.error("a service refused our service token", peer=peer)
    elif name:
        try:
            return ApiError(reason_named(name), error.details() or "", **metadata)
        except ValueError:
            log.warning("a service gave a reason that this version does not know", peer=peer, reason=name)
    return unavailable(f"the {peer} service cannot be reached")


def as_api_error(error: Exception) -> ApiError:
    """What to tell the caller. Faults of our own are logged here, and their text is withheld."""
    match error:
        case ApiError():
            return error
        case WireError():
            return ApiError(reasons.ERROR_REASON_INVALID_FIELD, str(error), field=error.field)
        case asyncpg.CharacterNotInRepertoireError():
            return ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "text may not hold the NUL character")
    # asyncpg has one type for a closed connection and for a query given the wrong number of arguments.
    if isinstance(error, OUTAGES) and not str(error).startswith("the server expects"):
        log.warning("the database is unavailable", error=type(error).__name__)
        return unavailable("the database cannot be reached")
    log.error("unexpected failure", exc_info=error)
    return ApiError(reasons.ERROR_REASON_INTERNAL, "the server failed; it has logged why")
