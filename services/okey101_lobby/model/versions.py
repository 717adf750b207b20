"""The versions of client apps."""

import re

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import WireError
from okey101_runtime.errors import ApiError

_ALWAYS_CURRENT = "*"
_VERSION = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9}){0,3})(?:[-+][!-~]{1,64})?")


def read_version(field: str, text: str) -> tuple[int, ...]:
    """Returns a version's four numbers, which order it. Raises WireError."""
    if not (found := _VERSION.fullmatch(text.strip())):
        raise WireError(field, "must be up to four numbers with dots, such as 2.10.1")
    return (*map(int, found[1].split(".")), 0, 0, 0)[:4]


def is_too_old(version: str, lowest: str) -> bool:
    """Whether a client is below the lowest version, as one that gives none is. Raises WireError if it is no version."""
    if version == _ALWAYS_CURRENT:
        return False
    own = read_version("client_version", version) if version else ()
    return bool(lowest) and own < read_version("min_client_version", lowest)


def client_too_old(lowest: str) -> ApiError:
    """Returns the refusal of such a client."""
    message = f"this app is too old: update it to version {lowest} or later"
    return ApiError(reasons.ERROR_REASON_CLIENT_TOO_OLD, message, min_version=lowest)
