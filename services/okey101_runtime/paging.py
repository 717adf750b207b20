"""Page sizes and tokens. A token is unsigned, and holds only a position."""

import base64
import struct
from collections.abc import Sequence, Sized
from typing import TypeVar

from okey101.wire.errors import WireError

Item = TypeVar("Item")
DEFAULT_PAGE_SIZE = 20
# The API promises batches of this size. A client cannot learn of a lower limit, as it can from a short page.
_PROMISED_BATCH_SIZE = 100


def page_size(asked: int, limit: int) -> int:
    """Returns the size of a page: the default if none was asked for, and never above `limit`."""
    if asked < 0:
        raise WireError("page_size", "may not be negative")
    return min(asked or DEFAULT_PAGE_SIZE, limit)


def check_batch(field: str, items: Sized, max_page_size: int) -> None:
    """Raises WireError if a batch has too many items."""
    limit = max(max_page_size, _PROMISED_BATCH_SIZE)
    if len(items) > limit:
        raise WireError(field, f"has {len(items)} items; the limit is {limit}")


def page_token(*position: int) -> str:
    """Encodes a position in a list."""
    return base64.urlsafe_b64encode(struct.pack(f">{len(position)}q", *position)).decode()


def read_page_token(token: str, length: int = 1, field: str = "page_token") -> tuple[int, ...] | None:
    """The position in a token, as 64-bit numbers; None for the first page."""
    if not token:
        return None
    try:
        return struct.unpack(f">{length}q", base64.b64decode(token, altchars=b"-_", validate=True))
    except (ValueError, struct.error):
        raise WireError(field, "is not one that this call gave out") from None


def read_position(token: str) -> int:
    """Returns the position in a token of a list that runs from high to low. The first page begins above them all."""
    return (read_page_token(token) or (2**63 - 1,))[0]


def cut_page(found: Sequence[tuple[int, Item]], size: int) -> tuple[list[Item], str]:
    """Returns a page and the next one's token, from up to `size + 1` items with their positions."""
    return [item for _, item in found[:size]], page_token(found[size - 1][0]) if len(found) > size else ""
