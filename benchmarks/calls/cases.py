"""What a case is. A case makes, untimed, whatever its calls need, and yields each call that is to be timed."""

from collections.abc import AsyncGenerator, Callable
from typing import Any

from benchmarks.calls.data import Data
from benchmarks.calls.world import Person, World


class Call:
    """One call to time. `size` describes its input. The response is sent back to the case, as the value of `yield`."""

    def __init__(self, method: str, caller: Person, size: str = "", /, **fields: Any) -> None:
        self.method, self.caller, self.size, self.fields = method, caller, size, fields


Calls = AsyncGenerator[Call, Any]
Case = Callable[[World, Data], Calls]
