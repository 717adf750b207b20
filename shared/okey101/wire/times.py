"""Unix seconds to timestamps and back."""

from google.protobuf.timestamp_pb2 import Timestamp


def time_to_wire(seconds: float) -> Timestamp:
    whole, microseconds = divmod(round(seconds * 1_000_000), 1_000_000)
    return Timestamp(seconds=whole, nanos=microseconds * 1_000)


def time_from_wire(time: Timestamp) -> float:
    return time.seconds + time.nanos / 1e9
