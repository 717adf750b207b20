"""The floor: a bare grpc.aio server that answers one call and writes one ready-made message to four streams.

python -m okey101_cli.bench.floor PORT MESSAGE_BYTES
"""

import asyncio
import sys
from collections import defaultdict
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2_grpc

from okey101.v1.engine_pb2 import PlayRequest, PlayResponse, WatchGameRequest, WatchGameResponse
from okey101_cli.running import run
from okey101_runtime.rpc.ports import SERVER_OPTIONS


async def serve(port: int, size: int) -> None:
    """Serves `Play` and `WatchGame` with messages of `size` bytes, until it is cancelled."""
    message = WatchGameResponse(update={"request_id": "x" * size}).SerializeToString()  # type: ignore[arg-type]
    answer = PlayResponse(sequence=1).SerializeToString()
    streams: dict[str, list[asyncio.Queue[bytes]]] = defaultdict(list)

    async def play(request: PlayRequest, context: Any) -> bytes:
        for queue in streams[request.game_id]:
            queue.put_nowait(message)
        return answer

    async def watch(request: WatchGameRequest, context: Any) -> None:
        queue: asyncio.Queue[bytes] = asyncio.Queue()
        streams[request.game_id].append(queue)
        await context.write(message)
        while True:
            await context.write(await queue.get())

    handlers: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
        "Play": grpc.unary_unary_rpc_method_handler(play, PlayRequest.FromString),
        "WatchGame": grpc.unary_stream_rpc_method_handler(watch, WatchGameRequest.FromString),
    }
    server = grpc.aio.server(options=SERVER_OPTIONS)
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("okey101.v1.EngineService", handlers)])
    health_pb2_grpc.add_HealthServicer_to_server(health.aio.HealthServicer(), server)
    server.add_insecure_port(f"127.0.0.1:{port}")
    await server.start()
    try:
        await asyncio.Event().wait()
    finally:
        await server.stop(0)


if __name__ == "__main__":
    run(serve(int(sys.argv[1]), int(sys.argv[2])), until_stopped=True)
