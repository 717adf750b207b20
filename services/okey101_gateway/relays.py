"""The gateway's relays: one gRPC stream to each engine, which carries all the sessions there."""

import asyncio
import contextlib
import random
import time
from collections import Counter, deque
from collections.abc import Callable
from typing import Any

import grpc

from okey101.wire.channels import is_cancelled_by_channel
from okey101_runtime.internal.relay_pb2 import RelayRequest, RelayResponse
from okey101_runtime.internal.relay_pb2_grpc import RelayServiceStub
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.sessions import FULL_BYTES, MAX_RELAY_ITEMS, MAX_WAITING_CALLS, RELAY_HEARTBEAT_SECONDS

# Takes a session's item, or None when its relay has ended.
Receiver = Callable[[RelayResponse.Item | None], None]
# gRPC's limit of 1 MiB must hold a message and the rest of its batch.
MAX_RELAYED_BYTES = 1024 * 1024 - 2 * FULL_BYTES
_SEARCH_SECONDS = 30.0
_MIN_SEARCH_SECONDS = 0.1
_GREETING_SECONDS = 2.0
_LEAST_WEIGHT = 2048
# After this, new sessions get a new relay. An engine that limits its connections' age then cuts a part at a time.
_RELAY_SECONDS = 240.0
# An engine that is silent for this long has lost its games, at the default lease.
_MISSED_HEARTBEATS = 4


class Relay:
    """One stream to one engine."""

    def __init__(self, call: Any, engine_id: str) -> None:
        self.call = call
        self.engine_id = engine_id
        self.replace_at = time.monotonic() + _RELAY_SECONDS
        self.receivers: dict[int, Receiver] = {}  # by session
        self.unsent_by_session: Counter[int] = Counter()  # in bytes, as `_weight` counts them
        self.silent_checks = 0
        self._unsent: deque[RelayRequest.Item] = deque()
        self._has_unsent = asyncio.Event()

    def is_behind(self, session: int) -> bool:
        """Whether a session has queued all that it may."""
        return self.unsent_by_session[session] >= MAX_WAITING_CALLS * _LEAST_WEIGHT

    def send(self, item: RelayRequest.Item) -> None:
        """Queues an item for the next batch."""
        self._unsent.append(item)
        self.unsent_by_session[item.session] += _weight(item)
        self._has_unsent.set()

    async def run(self) -> None:
        """Passes batches both ways until the stream ends."""
        writer = asyncio.create_task(self._write_batches())
        try:
            while batch := await _read(self.call):
                self.silent_checks = 0
                for item in batch.items:
                    if receive := self.receivers.get(item.session):
                        receive(item)
        finally:
            writer.cancel()
            self.call.cancel()

    async def _write_batches(self) -> None:
        with contextlib.suppress(grpc.aio.BaseError, asyncio.InvalidStateError):  # The reader learns of it too.
            while await self._has_unsent.wait():
                items: list[RelayRequest.Item] = []
                size = 0
                while self._unsent and len(items) < MAX_RELAY_ITEMS and size < FULL_BYTES:
                    item = self._unsent.popleft()
                    self.unsent_by_session[item.session] -= _weight(item)
                    if item.closed or item.session in self.receivers:
                        items.append(item)
                        size += item.ByteSize()
                if not self._unsent:
                    self._has_unsent.clear()
                    self.unsent_by_session.clear()
                await self.call.write(RelayRequest(items=items))


class Relays:
    """Keeps a relay to each engine that a channel reaches. The channel must serve nothing else."""

    def __init__(self, channel: grpc.aio.Channel, jobs: Jobs) -> None:
        self._stub = RelayServiceStub(channel)
        self._jobs = jobs
        self._open: set[Relay] = set()
        self._by_engine: dict[str, Relay] = {}  # those that take new sessions
        self._search_now = asyncio.Event()

    async def start(self) -> None:
        """Connects to the engines that are up, and keeps looking for more."""
        await self._search()
        self._jobs.keep_running(_SEARCH_SECONDS, "the search for engines", self._search_after_pause, self._search_now)
        self._jobs.every(RELAY_HEARTBEAT_SECONDS, "relays' heartbeats", self._cut_silent_and_spent)

    def to_any_engine(self) -> Relay | None:
        """Returns a relay, if there is one."""
        return self.to_engine(random.choice(list(self._by_engine) or [""]))

    def to_engine(self, engine_id: str) -> Relay | None:
        """Returns the relay to that engine. If there is none, it is searched for."""
        if engine_id not in self._by_engine:
            self._search_now.set()
        return self._by_engine.get(engine_id)

    async def _search_after_pause(self) -> None:
        await asyncio.sleep(_MIN_SEARCH_SECONDS)
        await self._search()
        if not self._by_engine:
            self._search_now.set()

    async def _search(self) -> None:
        """The channel gives each new stream to its next engine, so all have been met once one comes again."""
        met: set[str] = set()
        while (engine_id := await self._connect()) not in met:
            met.add(engine_id)
        # An engine that lost its lease has a new id, so nothing replaces the relay under the old one.
        overdue = time.monotonic() - _RELAY_SECONDS
        self._by_engine = {known: relay for known, relay in self._by_engine.items() if relay.replace_at > overdue}

    async def _connect(self) -> str:
        """Opens a stream, and keeps it if its engine needs one. Returns the engine's id, or "" if none answered."""
        call, engine_id = self._stub.Relay(), ""
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_GREETING_SECONDS):
                    engine_id = (await _read(call) or RelayResponse()).engine_id
        finally:
            known = self._by_engine.get(engine_id)
            if engine_id and (known is None or known.replace_at < time.monotonic()):
                self._by_engine[engine_id] = relay = Relay(call, engine_id)
                self._open.add(relay)
                self._jobs.spawn_long_running(self._run(relay))
            else:
                call.cancel()
        return engine_id

    async def _run(self, relay: Relay) -> None:
        try:
            await relay.run()
        finally:
            self._open.remove(relay)
            if self._by_engine.get(relay.engine_id) is relay:
                del self._by_engine[relay.engine_id]
                self._search_now.set()
            for receive in list(relay.receivers.values()):
                receive(None)

    async def _cut_silent_and_spent(self) -> None:
        for relay in self._open:
            relay.silent_checks += 1  # Not seconds, or a pause of this process would cut them all.
            is_spent = not relay.receivers and self._by_engine.get(relay.engine_id) is not relay
            if is_spent or relay.silent_checks > _MISSED_HEARTBEATS:
                relay.call.cancel()


def _weight(item: RelayRequest.Item) -> int:
    return max(_LEAST_WEIGHT, item.ByteSize())


async def _read(call: Any) -> RelayResponse | None:
    """Returns None once the stream has ended, however it did."""
    try:
        batch = await call.read()
    except (grpc.aio.AioRpcError, grpc.aio.UsageError, asyncio.CancelledError):
        if not is_cancelled_by_channel():
            raise
        return None
    return batch if isinstance(batch, RelayResponse) else None
