"""One rule for players' and studios' request ids: a repeat must have the same kind and fields as the first."""

import hashlib
from typing import Protocol

from google.protobuf.descriptor import Descriptor

from okey101.wire.errors import WireError


class Request(Protocol):
    """Any protobuf request that has a request id."""

    request_id: str

    @property
    def DESCRIPTOR(self) -> Descriptor:
        """Its type."""

    def SerializeToString(self, *, deterministic: bool = ...) -> bytes:
        """Encodes it."""


def request_digest(request: Request) -> bytes:
    """Returns a hash of the request's type and fields. It is stored, so the way to compute it may not change."""
    return hashlib.sha256(request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)).digest()


def request_id_reused() -> WireError:
    """Returns the error for an id that another request has used."""
    return WireError("request_id", "was already used for another request")
