"""One rule for players' and studios' request ids: a repeat must have the same kind and fields as the first."""

import hashlib
from typing import Protocol

from google.protobuf.descriptor import Descriptor

from okey101.wire.errors import WireError


class Request(Protocol):
    request_id: str

    @property
    def DESCRIPTOR(self) -> Descriptor: ...

    def SerializeToString(self, *, deterministic: bool = ...) -> bytes: ...


def request_digest(request: Request) -> bytes:
    """It is stored with an accepted request, so the way to compute it may not change."""
    return hashlib.sha256(request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)).digest()


def request_id_reused() -> WireError:
    return WireError("request_id", "was already used for another request")
