"""Unix seconds to timestamps and back."""

from datetime import datetime

from google.protobuf.timestamp_pb2 import Timestamp


def time_to_wire(seconds: float) -> Timestamp:
    """Converts Unix seconds, to the microsecond."""
    set_time(time := Timestamp(), seconds)
    return time


def set_time(field: Timestamp, seconds: float) -> None:
    """Sets a message's field to Unix seconds, which costs less than building a Timestamp for it."""
    field.seconds, microseconds = divmod(round(seconds * 1_000_000), 1_000_000)
    field.nanos = microseconds * 1_000


def time_from_wire(time: Timestamp) -> float:
    """Converts to Unix seconds."""
    return time.seconds + time.nanos / 1e9


def datetime_to_wire(time: datetime | None) -> Timestamp | None:
    """Converts a datetime. None stays None, which leaves a message's field unset."""
    return None if time is None else time_to_wire(time.timestamp())
