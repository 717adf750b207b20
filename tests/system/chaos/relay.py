"""A stretch of network, as a process: `python relay.py HOST:PORT TARGET`, where TARGET may be a Unix socket.

Frozen, it is a partition that later heals. At SIGUSR1 its connections fall silent for good, with no reset, while new
ones work.
"""

import asyncio
import contextlib
import signal
import sys

import uvloop


async def main(address, target):
    live = set()

    def silence():
        live.clear()
        print("silenced", flush=True)

    async def pump(reader, writer, connection):
        with contextlib.suppress(OSError, RuntimeError):
            while data := await reader.read(65536):
                if connection in live:
                    writer.write(data)
        if connection in live:
            writer.close()

    async def carry(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            is_path = target.startswith("/")
            opening = asyncio.open_unix_connection(target) if is_path else asyncio.open_connection(*target.split(":"))
            far_reader, far_writer = await opening
            live.add(writer)
            with contextlib.closing(far_writer):
                await asyncio.gather(pump(reader, far_writer, writer), pump(far_reader, writer, writer))
        live.discard(writer)

    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, silence)
    server = await asyncio.start_server(carry, *address.split(":"), backlog=1024)
    print("listening", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
