"""Every public method of the SDK is called on a server that only notes which RPCs arrive."""

import asyncio
import contextlib
import importlib
import inspect
import pkgutil

import grpc
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.timestamp_pb2 import Timestamp

import okey101.v1
from okey101.client import Client, Studio, TableClosedError
from okey101.v1 import lobby_pb2
from okey101.v1.engine_pb2 import GameSessionResponse

METHODS = {
    f"/{service.full_name}/{method.name}": method
    for module in pkgutil.iter_modules(okey101.v1.__path__)
    if module.name.endswith("_pb2")
    for service in importlib.import_module(f"okey101.v1.{module.name}").DESCRIPTOR.services_by_name.values()
    if service.name not in ("BotService", "TestingService")  # The engine calls one, and okey101.testing the other.
    for method in service.methods
    if method.name != "WatchGame"  # The SDK watches in a session.
}
ME = {"id": "me"}
TABLE = {"id": "table", "status": lobby_pb2.TABLE_STATUS_WAITING, "commitment": b"x", "seats": [{"player": ME}]}
ANSWERS = {"okey101.v1.Player": ME, "okey101.v1.Table": TABLE, "okey101.v1.RatingChange": {}}
# By parameter, where a string will not do.
ARGUMENTS = {
    "player_ids": ["me"],
    "phrase": "hello",
    "rack": "R1",
    "seats": ["me"],
    "until": None,
    "moment": Timestamp(),
    **dict.fromkeys(("seat", "chat_line_id", "round_number", "report_id", "admission_id", "points"), 1),
}


class Recorder(grpc.GenericRpcHandler):
    def __init__(self):
        self.called, self.has_started = set(), asyncio.Event()

    def service(self, details):
        method = METHODS[details.method]
        self.called.add(details.method)
        fields = {
            field.name: [ANSWERS[name]] if field.is_repeated else ANSWERS[name]
            for field in method.output_type.fields
            if field.message_type and (name := field.message_type.full_name) in ANSWERS
        }
        encoded = GetMessageClass(method.output_type)(**fields).SerializeToString()

        async def answer(request, context):
            if method.name == "StartGame":
                self.seal = lobby_pb2.StartGameRequest.FromString(request).entropy_seal
                self.has_started.set()
            return encoded

        async def stream(request, context):
            self.has_started.clear()
            yield encoded
            if method.name == "WatchTable" and "/okey101.v1.LobbyService/RevealEntropy" not in self.called:
                await self.has_started.wait()
                fixed = TABLE | {"version": 1, "status": lobby_pb2.TABLE_STATUS_STARTING, "entropy_seals": [self.seal]}
                yield lobby_pb2.WatchTableResponse(table=fixed).SerializeToString()

        async def session(requests, context):
            yield GameSessionResponse(watch={}).SerializeToString()

        if method.client_streaming:
            return grpc.stream_stream_rpc_method_handler(session)
        if method.server_streaming:
            return grpc.unary_stream_rpc_method_handler(stream)
        return grpc.unary_unary_rpc_method_handler(answer)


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
    server = grpc.aio.server(handlers=[recorder])
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        async with Client(address) as client, Studio(address, key="key") as studio:
            await call_everything(client, before_each=client.sign_in_as_guest)
            for target in (await client.create_table(), client.game("game"), client.ratings, client.friends, studio):
                await call_everything(target)
    finally:
        await server.stop(0)
    assert recorder.called == set(METHODS)
