"""Runs Python's cycle collector so that its pauses stay short.

Python collects by objects made less objects freed. A move frees about as many as it makes, so new objects would pile up
for seconds, and the collection that walks them would pause every table.
"""

import asyncio
import gc
import itertools
import sys

_YOUNG_SECONDS = 0.1
_YOUNG_PER_CHECK = 100
# A full collection walks every game. It waits ten minutes and for some growth, unless memory grows by a great deal.
_CHECKS_BETWEEN_FULL = 60
_SOME_GROWTH = 1.25
_GREAT_GROWTH_BLOCKS = 2_000_000  # about 200 MB of small objects
_NEVER = 2**31 - 1


async def collect_garbage() -> None:
    """Collects new objects often, and all of them when memory has grown. It runs until it is cancelled."""
    gc.freeze()  # The modules are here to stay.
    gc.set_threshold(3_000, 1, _NEVER)
    while True:
        await _until_memory_has_grown()
        gc.collect()


async def _until_memory_has_grown() -> None:
    least = sys.getallocatedblocks()
    for check in itertools.count(1):
        for _ in range(_YOUNG_PER_CHECK):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        least = min(least, blocks := sys.getallocatedblocks())
        if blocks >= (_SOME_GROWTH * least if check >= _CHECKS_BETWEEN_FULL else least + _GREAT_GROWTH_BLOCKS):
            return
