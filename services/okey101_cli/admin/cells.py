"""The small pieces of the lines that `okey101 admin` prints."""

from google.protobuf.descriptor import EnumDescriptor
from google.protobuf.timestamp_pb2 import Timestamp

from okey101.client.options import enum_words
from okey101.v1.studio_pb2 import PlayerRef


def who(named: PlayerRef) -> str:
    """Names a player as the commands take them."""
    return external(named.external_id) or named.player_id


def external(external_id: str) -> str:
    """Puts @ in front of an external id, unless it is empty."""
    return external_id and f"@{external_id}"


def until(end: Timestamp) -> str:
    """Says when something ends."""
    return f"until {time_text(end)}" if end.seconds else "with no end"


def time_text(time: Timestamp) -> str:
    """Gives a time in UTC."""
    return f"{time.ToDatetime():%Y-%m-%dT%H:%M:%SZ}"


def word(enum: EnumDescriptor, number: int) -> str:
    """Gives an enum's value as a word, or as its number if it is unknown."""
    return next((name for name, value in enum_words(enum).items() if value == number), str(number))


def row(*cells: str) -> str:
    """Joins the cells that are not empty."""
    return "  ".join(filter(None, cells))
