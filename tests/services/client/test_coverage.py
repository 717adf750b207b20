"""Every public method of the SDK is called on a transport that only notes which RPCs it is given."""

import asyncio
import contextlib
import importlib
import inspect
import pkgutil

from google.protobuf.timestamp_pb2 import Timestamp

import okey101.v1
from okey101.client import Client, Studio, TableClosedError, Transport
from okey101.v1 import lobby_pb2

METHODS = {
    f"/{service.full_name}/{method.name}"
    for module in pkgutil.iter_modules(okey101.v1.__path__)
    if module.name.endswith("_pb2")
    for service in importlib.import_module(f"okey101.v1.{module.name}").DESCRIPTOR.services_by_name.values()
    if service.name not in ("BotService", "TestingService")  # The engine calls one, and okey101.testing the other.
    for method in service.methods
}
ME = {"id": "me"}
TABLE = {"id": "table", "status": lobby_pb2.TABLE_STATUS_WAITING, "commitment": b"x", "seats": [{"player": ME}]}
ANSWERS = {"okey101.v1.Player": ME, "okey101.v1.Table": TABLE, "okey101.v1.RatingChange": {}, "okey101.v1.Review": {}}
# By parameter, where a string will not do.
ARGUMENTS = {
    "player_ids": ["me"],
    "phrase": "hello",
    "rack": "R1",
    "seats": ["me"],
    "until": None,
    "fields": {},
    "moment": Timestamp(),
    **dict.fromkeys(
        ("seat", "chat_line_id", "round_number", "turn_number", "report_id", "admission_id", "key_id", "points"), 1
    ),
    "role": "viewer",
    "resolution": "upheld",
    "definition": None,
    "end": None,
}


class Recorder(Transport):
    def __init__(self):
        self.called = set()

    async def call(self, method, request, token, timeout):
        self.called.add(method.path)
        if method.name == "StartGame":
            self.seal = request.entropy_seal
        fields = {
            field.name: [ANSWERS[name]] if field.is_repeated else ANSWERS[name]
            for field in method.response_type.DESCRIPTOR.fields
            if field.message_type and (name := field.message_type.full_name) in ANSWERS
        }
        return method.response_type(**fields)

    async def stream(self, method, request, token):
        self.seal = None
        yield await self.call(method, request, token, 0)
        if self.seal:
            fixed = TABLE | {"version": 1, "status": lobby_pb2.TABLE_STATUS_STARTING, "entropy_seals": [self.seal]}
            yield lobby_pb2.WatchTableResponse(table=fixed)

    def open_session(self, token):
        self.called.add("/okey101.v1.EngineService/GameSession")


async def call_everything(target, before_each=lambda: asyncio.sleep(0)):
    for name, method in inspect.getmembers(type(target), inspect.isfunction):
        if name.startswith("_") or name in ("close", "settlements"):  # The second never ends.
            continue
        await before_each()
        _, *parameters = inspect.signature(method).parameters.values()
        required = [it.name for it in parameters if it.default is it.empty and "VAR" not in it.kind.name]
        result = method(target, **{it: ARGUMENTS.get(it, "text") for it in required})
        with contextlib.suppress(TableClosedError):  # The table's stream ends before any game begins.
            if inspect.isasyncgen(result):
                [item async for item in result]
            elif inspect.iscoroutine(result):
                await result


async def test_the_sdk_calls_every_public_rpc():
    recorder = Recorder()
    async with Client(transport=recorder) as client, Studio(key="key", transport=recorder) as studio:
        await call_everything(client, before_each=client.sign_in_as_guest)
        for target in (await client.create_table(), client.game("game"), client.ratings, client.friends, studio):
            await call_everything(target)
    assert recorder.called == METHODS
