"""A game session: one stream that brings a game's updates and carries the player's calls."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any

import grpc
from google.protobuf.message import Message

from okey101.client.errors import Okey101Error, TransportError, from_rpc_error, from_status
from okey101.v1.engine_pb2 import GameSessionRequest, GameSessionResponse, SessionError, WatchGameRequest
from okey101.wire.channels import is_cancelled_by_channel
from okey101.wire.errors import STATUS_CODES

# Past this many unread updates the session is closed. The reader resumes from the last one that it reads.
_MAX_UNREAD = 1000


class Session:
    """One try at following a game. It is read like a `WatchGame` call, and never reconnects by itself.

    `stream` is a two-way gRPC call that was opened with `token`, and `current_token` gives the one to renew it with.
    """

    def __init__(self, stream: Any, watch: WatchGameRequest, token: str, current_token: Callable[[], str]) -> None:
        self._stream = stream
        self._token = token
        self._current_token = current_token
        self._call_ids = itertools.count(1)
        self._writing = asyncio.Lock()
        self._answers: dict[int, asyncio.Future[GameSessionResponse | None]] = {}
        self._unread: asyncio.Queue[Any] = asyncio.Queue()
        self._ended = False
        self._reader = asyncio.create_task(self._read_all(watch))

    @property
    def takes_calls(self) -> bool:
        """Whether it is open, under the client's current token."""
        return not self._ended and self._token == self._current_token()

    async def read(self) -> Any:
        """Returns the next update or heartbeat, or EOF once there are no more. Raises Okey101Error."""
        message = await self._unread.get()
        if isinstance(message, Okey101Error):
            raise message
        return message

    async def call(self, kind: str, request: Message, timeout: float) -> Any:
        """Makes one call, such as `play`, and returns its answer. Raises Okey101Error."""
        call_id = next(self._call_ids)
        answer = self._answers[call_id] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(timeout):
                await self._write(call_id=call_id, **{kind: request})
                response = await answer
        except TimeoutError:
            self._end(TransportError("a call went unanswered"))  # Its server may be frozen, so another is tried.
            response = None
        finally:
            del self._answers[call_id]
        if response is None:
            raise TransportError("the session broke before the answer came")
        if response.HasField("error"):
            raise _error(response.error)
        return getattr(response, kind)

    def cancel(self) -> None:
        """Closes it."""
        self._end(TransportError("the session was closed"))

    async def _read_all(self, watch: WatchGameRequest) -> None:
        try:
            await self._write(call_id=next(self._call_ids), watch=watch)
            while (response := await self._stream.read()) is not grpc.aio.EOF and self._unread.qsize() < _MAX_UNREAD:
                self._dispatch(response)
                if (token := self._current_token()) and token != self._token:
                    await self._write(access_token=token)
                    self._token = token
        except grpc.aio.AioRpcError as error:
            self._end(from_rpc_error(error))
        finally:
            self.cancel()

    def _dispatch(self, response: GameSessionResponse) -> None:
        kind = response.WhichOneof("kind")
        if answer := self._answers.get(response.call_id):
            if not answer.done():
                answer.set_result(response)
        elif kind in ("update", "heartbeat"):
            self._unread.put_nowait(response)
        elif kind == "watch":
            self._unread.put_nowait(grpc.aio.EOF)  # It stays open, because a move's answer may still be on its way.
        elif kind == "error" and response.error.call in ("watch", ""):
            self._end(_error(response.error))

    async def _write(self, **fields: Any) -> None:
        # If the stream has ended, the reader learns why.
        async with self._writing:
            try:
                if not self._ended:
                    await self._stream.write(GameSessionRequest(**fields))
            except (grpc.aio.AioRpcError, asyncio.InvalidStateError):
                pass
            except asyncio.CancelledError:
                if not is_cancelled_by_channel():
                    raise

    def _end(self, error: Okey101Error) -> None:
        if not self._ended:
            self._ended = True
            self._unread.put_nowait(error)
            for answer in self._answers.values():
                if not answer.done():
                    answer.set_result(None)
            self._stream.cancel()
            self._reader.cancel()


def _error(wire: SessionError) -> Okey101Error:
    return from_status(STATUS_CODES.get(wire.code, grpc.StatusCode.UNKNOWN), wire.reason, wire.message, wire.metadata)
