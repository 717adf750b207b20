import pytest

from tests.runtime.probe import Probe
from tests.support.stacks import Stack


@pytest.fixture
async def new_probe():
    """Starts a probe that has no database."""
    stacks = []

    async def start(**settings):
        stacks.append(Stack(None, **settings))
        return await Probe().start(stacks[-1])

    yield start
    for stack in stacks:
        await stack.close()


@pytest.fixture
async def probe(new_probe):
    return await new_probe()
