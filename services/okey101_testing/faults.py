"""Fails chosen calls of chosen players."""

from typing import NamedTuple

from okey101_runtime.errors import unavailable
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.guard import CallHooks


class Fault(NamedTuple):
    """A failure that waits for its call. An empty `method` fits any."""

    method: str
    lose_answer: bool


class CallFaults(CallHooks):
    """Fails one call for each fault that a player was given."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[Fault]] = {}

    def add(self, player_id: str, fault: Fault) -> None:
        """Queues a fault."""
        self._waiting.setdefault(player_id, []).append(fault)

    def before(self, call: Call, method: str) -> None:
        """Fails a call that is to have no effect."""
        self._fail_if_due(call, method, lose_answer=False)

    def after(self, call: Call, method: str) -> None:
        """Fails a call whose answer is to be lost."""
        self._fail_if_due(call, method, lose_answer=True)

    def _fail_if_due(self, call: Call, method: str, lose_answer: bool) -> None:
        faults = [] if call.internal else self._waiting.get(call.player_id, [])
        fault = next((it for it in faults if it.method in ("", method)), None)
        if fault and fault.lose_answer == lose_answer:
            faults.remove(fault)
            raise unavailable("a test made this call fail: retry with the same request id, or resume")
