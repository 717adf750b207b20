import importlib
import pkgutil
import re
from pathlib import Path

import okey101.client
import okey101.v1

# The engine calls bots, and the operator the studio, with keys that no player has.
NOT_FOR_PLAYERS = {"BotService", "StudioService"}


def public_rpcs():
    for module in pkgutil.iter_modules(okey101.v1.__path__):
        if module.name.endswith("_pb2"):
            for service in importlib.import_module(f"okey101.v1.{module.name}").DESCRIPTOR.services_by_name.values():
                if service.name not in NOT_FOR_PLAYERS:
                    yield from (method.name for method in service.methods)


def test_the_sdk_calls_every_public_rpc():
    source = "".join(path.read_text() for path in Path(okey101.client.__file__).parent.glob("*.py"))
    assert set(re.findall(r"\.(?:accounts|lobby|engine|rating)\.([A-Z]\w+)", source)) == set(public_rpcs())
