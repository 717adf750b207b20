"""The services that the command line can run."""

import importlib
from collections.abc import Iterable
from enum import StrEnum

from okey101_runtime.host import Service


class ServiceName(StrEnum):
    """A service's name on the command line."""

    LOBBY = "lobby"
    ENGINE = "engine"
    RATING = "rating"
    BOT = "bot"
    GATEWAY = "gateway"


GRPC_SERVICES = tuple(name for name in ServiceName if name is not ServiceName.GATEWAY)


def load_services(names: Iterable[ServiceName] = GRPC_SERVICES) -> list[Service]:
    """Imports the named services, and returns each once."""
    return [importlib.import_module(f"okey101_{name}.service").SERVICE for name in dict.fromkeys(names)]
