"""Builds encoded messages from encoded parts, for the views that the engine sends with each move.

Two encodings of a message type, joined, decode as their merge. Most of a view is the same for all seats and from move
to move, so joining cached parts is far cheaper than building four messages: `python -m benchmarks.views` shows it.
"""

from functools import lru_cache

_LENGTH_DELIMITED = 2


def nested(field_number: int, encoded: bytes) -> bytes:
    """The encoding of a message whose only field is the message `encoded`."""
    return _head(field_number, len(encoded)) + encoded


@lru_cache(maxsize=16384)
def _head(field_number: int, size: int) -> bytes:
    return _varint(field_number << 3 | _LENGTH_DELIMITED) + _varint(size)


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
