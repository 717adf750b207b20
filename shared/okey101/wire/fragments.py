"""Builds encoded messages from encoded parts.

Two encodings of a message type, joined, decode as their merge. Most of a view is the same for all seats and from move
to move, so joining cached parts is several times cheaper than building four messages.
"""

_LENGTH_DELIMITED = 2


def nested(field_number: int, encoded: bytes) -> bytes:
    """The encoding of a message whose only field is the message `encoded`."""
    return _varint(field_number << 3 | _LENGTH_DELIMITED) + _varint(len(encoded)) + encoded


def _varint(value: int) -> bytes:
    if value < 0x80:
        return _ONE_BYTE[value]
    return _ONE_BYTE[value & 0x7F | 0x80] + _varint(value >> 7)


_ONE_BYTE = [bytes([value]) for value in range(256)]
