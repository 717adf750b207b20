import subprocess
import sys

# In a process of its own, because the collector's settings are the whole interpreter's.
PROGRAM = """
import asyncio, gc, sys, weakref
from okey101_cli import garbage

class Node:
    pass

async def checks(count):
    for _ in range(count * garbage._YOUNG_PER_CHECK):
        await asyncio.sleep(0)

async def main():
    garbage._YOUNG_SECONDS = 0
    collector = asyncio.create_task(garbage.collect_garbage())
    await checks(1)
    young, old = Node(), Node()
    young.itself, old.itself = young, old
    young = weakref.ref(young)
    await checks(1)
    old = weakref.ref(old)
    await checks(70)
    print(young() is None, old() is None)
    kept = [Node() for _ in range(sys.getallocatedblocks())]
    await checks(2)
    print(old() is None)

    old = Node()
    old.itself = old
    await checks(1)
    old = weakref.ref(old)
    for more in (sys.getallocatedblocks(), garbage._GREAT_GROWTH_BLOCKS):
        kept += [float(it) for it in range(more)]
        await checks(2)
        print(old() is None)

asyncio.run(main())
"""


def test_new_cycles_go_at_once_and_old_ones_when_memory_has_grown():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True", "False", "True", "False", "True"]
