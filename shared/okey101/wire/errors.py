"""Errors as they travel: a status code with a google.rpc.ErrorInfo."""

from collections.abc import Mapping

import grpc
from google.protobuf.message import DecodeError
from google.rpc.error_details_pb2 import ErrorInfo
from google.rpc.status_pb2 import Status

from okey101.v1.errors_pb2 import ErrorReason

DOMAIN = "okey101"
DETAILS_KEY = "grpc-status-details-bin"
_PREFIX = "ERROR_REASON_"
STATUS_CODES = {code.value[0]: code for code in grpc.StatusCode}


class WireError(ValueError):
    """A field that is missing, malformed or out of range."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field} {problem}")
        self.field = field
        self.problem = problem

    def __reduce__(self) -> tuple[type["WireError"], tuple[str, str]]:
        return WireError, (self.field, self.problem)


def reason_name(reason: ErrorReason.ValueType) -> str:
    """Returns a reason's stable name, such as NOT_YOUR_TURN."""
    return ErrorReason.Name(reason).removeprefix(_PREFIX)


def reason_named(name: str) -> ErrorReason.ValueType:
    """Returns the reason with that name. Raises ValueError if this version does not know it."""
    return ErrorReason.Value(_PREFIX + name)


def code_of(reason: ErrorReason.ValueType) -> grpc.StatusCode:
    """Returns a reason's status code, which is its number divided by 100."""
    return STATUS_CODES[reason // 100]


def pack_details(reason: ErrorReason.ValueType, message: str, metadata: Mapping[str, str]) -> bytes:
    """Encodes an error's details, for the trailer DETAILS_KEY."""
    status = Status(code=reason // 100, message=message)
    status.details.add().Pack(ErrorInfo(reason=reason_name(reason), domain=DOMAIN, metadata=metadata))
    return bytes(status.SerializeToString())


def unpack_details(error: grpc.aio.AioRpcError) -> tuple[str, dict[str, str]]:
    """The reason and metadata of a failed call. The reason is empty if the error is not one of ours."""
    packed = error.trailing_metadata().get(DETAILS_KEY) if error.trailing_metadata() else None
    info = ErrorInfo()
    try:
        details = Status.FromString(packed).details if isinstance(packed, bytes) else []
        if any(detail.Unpack(info) and info.domain == DOMAIN for detail in details):
            return info.reason, dict(info.metadata)
    except DecodeError:
        pass
    return "", {}
