"""Runs a request once, however often it is sent."""

import asyncio
import functools
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from okey101.wire.errors import WireError
from okey101_runtime.jobs import Jobs
from okey101_runtime.request_ids import Request, request_digest, request_id_reused
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.errors import as_api_error

_REMEMBERED = 10_000


class RecentRequests:
    """The latest requests' answers. They are in memory, so a restart forgets them."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._by_id: dict[str, tuple[bytes, asyncio.Task[Any]]] = {}

    async def answer(self, request: Request, work: Callable[[], Coroutine[Any, Any, Any]]) -> Any:
        """Returns the answer of the request's first try that did not fail. It runs on if its caller hangs up."""
        digest = request_digest(request)
        first_digest, task = self._by_id.get(request.request_id, (digest, None))
        if task is None or (task.done() and task.exception()):
            # Long running, because AdvanceClock waits for all other tasks and would wait for itself.
            task = self._jobs.spawn_long_running(_with_api_errors(work()))
            if request.request_id:
                self._by_id[request.request_id] = (digest, task)
            if len(self._by_id) > _REMEMBERED:
                del self._by_id[next(iter(self._by_id))]
        elif first_digest != digest:
            raise request_id_reused()
        return await asyncio.shield(task)


async def _with_api_errors(work: Coroutine[Any, Any, Any]) -> Any:
    """A task's bad input would otherwise be logged as a bug."""
    try:
        return await work
    except WireError as error:
        raise as_api_error(error) from None


class _Handlers(Protocol):
    requests: RecentRequests


def once(handler: Callable[..., Coroutine[Any, Any, Any]]) -> Callable[..., Coroutine[Any, Any, Any]]:
    """Makes a handler answer a repeated request without running again."""

    @functools.wraps(handler)
    async def handle(self: _Handlers, request: Request, call: Call) -> Any:
        return await self.requests.answer(request, lambda: handler(self, request, call))

    return handle
