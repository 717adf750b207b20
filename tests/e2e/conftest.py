import pytest

from tests.support.processes import Processes


@pytest.fixture
async def processes(tmp_path):
    async with Processes(tmp_path) as started:
        yield started
