import pytest


@pytest.fixture
async def lobby(new_studio_api):
    """The lobby alone."""
    return await new_studio_api()
