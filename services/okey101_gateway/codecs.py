"""Codecs that leave binary messages as they are, and decode only what must become JSON."""

from typing import Any, NamedTuple

from connectrpc.codec import Codec
from google.protobuf import json_format
from google.protobuf.message import Message

from okey101.v1.errors_pb2 import ERROR_REASON_MALFORMED_REQUEST, ERROR_REASON_REQUEST_TOO_LARGE
from okey101_gateway.errors import refusal

# JSON is parsed on the event loop, before any token is checked, and costs by the value rather than by the byte.
_MAX_JSON_VALUES = 1000


class Encoded(NamedTuple):
    """A protobuf message that is still encoded, and its type."""

    data: bytes
    type: type[Message]


class _Binary:
    """The codec of binary protobuf."""

    def name(self) -> str:
        return "proto"

    def encode(self, message: Encoded) -> bytes:
        return message.data

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Encoded:
        return Encoded(bytes(data), message_class)


class _Json:
    """The codec of protobuf's JSON."""

    def name(self) -> str:
        return "json"

    def encode(self, message: Encoded) -> bytes:
        return json_format.MessageToJson(message.type.FromString(message.data), indent=None).encode()

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Encoded:
        if (values := data.count(b",") + data.count(b"{")) > _MAX_JSON_VALUES:
            message = f"the request has {values} commas and braces; the limit for JSON is {_MAX_JSON_VALUES}"
            raise refusal(ERROR_REASON_REQUEST_TOO_LARGE, message)
        # Strict, or a misspelt field or enum value would silently mean the default.
        try:
            return Encoded(json_format.Parse(bytes(data), message_class()).SerializeToString(), message_class)
        except (json_format.ParseError, ValueError) as error:
            problem = str(error).partition("\n")[0][:200]
            raise refusal(ERROR_REASON_MALFORMED_REQUEST, f"the request is not this call's JSON: {problem}") from None


CODECS: list[Codec[Any, Any]] = [_Binary(), _Json()]
