"""The async Python SDK. docs/python.md is its guide."""

from okey101.client.client import Client
from okey101.client.errors import (
    AuthenticationError,
    ClosedError,
    ConflictError,
    DealMismatchError,
    DealWarning,
    ForbiddenError,
    IllegalMoveError,
    InvalidRequestError,
    LimitError,
    NotFoundError,
    Okey101Error,
    RefusedError,
    ServerError,
    StartUndoneError,
    TableClosedError,
    TransportError,
    error_from_status,
)
from okey101.client.friends import Friends
from okey101.client.games import TriedTurn, Update
from okey101.client.grpc_transport import GrpcTransport
from okey101.client.me import MyUpdate
from okey101.client.ratings import Ratings
from okey101.client.settlements import Settlements
from okey101.client.studio import Bot, Studio
from okey101.client.tables import Game, Table
from okey101.client.transport import SessionStream, StreamMethod, Transport, UnaryMethod

__all__ = [
    "AuthenticationError", "Bot", "Client", "ClosedError", "ConflictError", "DealMismatchError", "DealWarning",
    "ForbiddenError", "Friends", "Game", "GrpcTransport", "IllegalMoveError", "InvalidRequestError", "LimitError",
    "MyUpdate", "NotFoundError", "Okey101Error", "Ratings", "RefusedError", "ServerError", "SessionStream",
    "Settlements", "StartUndoneError", "StreamMethod", "Studio", "Table", "TableClosedError", "Transport",
    "TransportError", "TriedTurn", "UnaryMethod", "Update", "error_from_status",
]  # fmt: skip
