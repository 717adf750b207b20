"""The errors that a service raises on purpose."""

from datetime import datetime

import grpc

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.errors_pb2 import ErrorReason
from okey101.wire.errors import code_of


class StartupError(Exception):
    """The process cannot start, or cannot go on. The message tells the operator why."""


class ExpectedError(Exception):
    """A failure that is no bug. Its message is safe to log, and it needs no traceback."""


class ApiError(ExpectedError):
    """A failure that the caller is told of. The reason decides the status code."""

    def __init__(self, reason: ErrorReason.ValueType, message: str, /, **metadata: object) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.metadata = {name: str(value) for name, value in metadata.items()}

    @property
    def code(self) -> grpc.StatusCode:
        """The gRPC status code of its reason."""
        return code_of(self.reason)

    def shortened(self) -> tuple[str, dict[str, str]]:
        """Returns its message and figures, cut to fit gRPC's trailers, which clients drop above 8 KiB."""
        return _cut(self.message, 1000), {name: _cut(value, 200) for name, value in self.metadata.items()}

    @property
    def is_refusal(self) -> bool:
        """Whether the call surely had no effect. If not, it may or may not have."""
        return self.code not in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.INTERNAL)


def _cut(text: str, max_bytes: int) -> str:
    return text.encode(errors="replace")[:max_bytes].decode(errors="ignore")


def unavailable(message: str) -> ApiError:
    """Returns the error for a failure that will pass, so that the caller tries again."""
    return ApiError(reasons.ERROR_REASON_UNAVAILABLE, message)


def sanction_error(reason: ErrorReason.ValueType, state: str, end: datetime | None) -> ApiError:
    """Returns the refusal of a player who is `state`, banned or muted, until `end` or for good."""
    if end is None:
        return ApiError(reason, f"this account is {state}")
    until = end.isoformat().replace("+00:00", "Z")
    return ApiError(reason, f"this account is {state} until {until}", until=until)
