"""The async Python SDK. docs/clients.md is its guide."""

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
)
from okey101.client.friends import Friends
from okey101.client.games import Game, Update
from okey101.client.me import MyUpdate
from okey101.client.ratings import Ratings
from okey101.client.settlements import Settlements
from okey101.client.studio import Bot, Studio
from okey101.client.tables import Table

__all__ = [
    "AuthenticationError", "Bot", "Client", "ClosedError", "ConflictError", "DealMismatchError", "DealWarning",
    "ForbiddenError",
    "Friends", "Game", "IllegalMoveError", "InvalidRequestError", "LimitError", "MyUpdate", "NotFoundError",
    "Okey101Error", "Ratings", "RefusedError", "ServerError", "Settlements", "StartUndoneError", "Studio", "Table",
    "TableClosedError", "TransportError", "Update",
]  # fmt: skip
