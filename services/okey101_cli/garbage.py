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
# A full collection walks every game, so it waits until memory has grown by this factor.
_GROWTH = 1.5
_NEVER = 2**31 - 1


async def collect_garbage() -> None:
    """Collects new objects often, and all of them when memory has grown. It runs until it is cancelled."""
    gc.freeze()  # The modules are here to stay.
    gc.set_threshold(3_000, 1, _NEVER)
    least = sys.getallocatedblocks()
    for count in itertools.count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1)
        if count % _YOUNG_PER_CHECK == 0:
            least = min(least, blocks := sys.getallocatedblocks())
            if blocks >= _GROWTH * least:
                gc.collect()
                least = sys.getallocatedblocks()
