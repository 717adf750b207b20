"""Run by test_secrets.py, as a process of its own because logs are configured once: FORMAT DATABASE_URL FOLDER."""

import asyncio
import contextlib
import sys
from pathlib import Path

import grpc

from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs
from tests.support.stacks import Stack, bearer
from tests.support.stub_service import StubService, schema_in

SECRET = "hunter2-is-a-password"
FORGED = "\nforged line"


async def main(database_url, folder):
    schema = schema_in(folder, m0001_notes="CREATE TABLE notes (text text CONSTRAINT short CHECK (length(text) < 5))")
    stack = Stack(database_url)
    service = await StubService(schema).start(stack)

    async def wrapped(request):
        try:
            await service.database.execute("SELECT $1::text::int", SECRET)
        except Exception as error:
            raise ExceptionGroup("several", [RuntimeError("wrapped")]) from error

    async def forging(request):
        password = SECRET  # noqa: F841
        raise ValueError(FORGED)

    for on_call, headers in [
        (None, None),
        (None, bearer(SECRET)),
        (lambda request: service.database.execute("INSERT INTO notes VALUES ($1)", SECRET), None),
        (lambda request: service.database.execute("SELECT $1::int", SECRET), None),
        (wrapped, None),
        (forging, None),
    ]:
        service.on_call = on_call
        with contextlib.suppress(grpc.aio.AioRpcError):
            await service.get(headers, game_id="g1")
    print(stack.token("a"))
    await stack.close()


if __name__ == "__main__":
    configure_logs(LogSettings(log_format=sys.argv[1], log_level="debug"))
    asyncio.run(main(sys.argv[2], Path(sys.argv[3])))
