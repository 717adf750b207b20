"""Turns any exception, and any other service's answer, into the ApiError that the caller is told."""

import asyncpg
import grpc

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import WireError, reason_named, unpack_details
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.telemetry.logs import log


def from_peer(error: grpc.aio.AioRpcError, peer: str) -> ApiError:
    """Returns another service's refusal as it is, and any other failure as that service being unavailable."""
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
    """Returns what to tell the caller. A bug of ours is logged here, and its text is withheld."""
    match error:
        case ApiError():
            return error
        case WireError():
            return ApiError(reasons.ERROR_REASON_INVALID_FIELD, str(error), field=error.field)
        case asyncpg.CharacterNotInRepertoireError():
            return ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "text may not hold the NUL character")
        case DatabaseUnavailable():
            log.warning("a call failed", error=str(error))
            return unavailable("the database cannot be reached")
    log.error("unexpected failure", exc_info=error)
    return ApiError(reasons.ERROR_REASON_INTERNAL, "the server failed; it has logged why")
