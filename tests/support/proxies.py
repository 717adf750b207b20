"""A bad network between a client and one of the test's own servers."""

import asyncio
import contextlib


class Proxy:
    def __init__(self, target):
        self._host, _, self._port = target.rpartition(":")
        self._writers = set()
        self._tasks = set()
        self.deaf = False  # What the server sends is lost.
        self._down = False
        self._flowing = asyncio.Event()
        self._flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0, backlog=1024)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def cut(self):
        """Breaks every connection. New ones work."""
        self.deaf = False
        while self._writers:
            self._writers.pop().transport.abort()

    @contextlib.contextmanager
    def stalled(self):
        """Holds back what the server sends, and delivers all of it when the block ends."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    @contextlib.contextmanager
    def disconnected(self):
        """Breaks every connection, and takes no new one until the block ends."""
        self._down = True
        self.cut()
        try:
            yield
        finally:
            self._down = False

    async def _connect(self, reader, writer):
        if self._down:
            writer.close()
            return
        self._tasks.add(asyncio.current_task())
        self._writers.add(writer)
        try:
            far_reader, far_writer = await asyncio.open_connection(self._host, self._port)
        except OSError:  # The server is down.
            writer.close()
            return
        self._writers.add(far_writer)
        await asyncio.gather(self._pump(reader, far_writer, False), self._pump(far_reader, writer, True))

    async def _pump(self, reader, writer, from_server):
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            while data := await reader.read(65536):
                if from_server:
                    await self._flowing.wait()
                if not (from_server and self.deaf) and not writer.is_closing():
                    writer.write(data)
