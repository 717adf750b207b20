import pytest

from tests.system.deploy.network import Names


@pytest.fixture
def names():
    with Names().served() as served:
        yield served


@pytest.fixture
def database_url(empty_database_url):
    """A deployment migrates its own database."""
    return empty_database_url
