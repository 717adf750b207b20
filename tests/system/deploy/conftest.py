import pytest

from tests.system.deploy.network import Names


@pytest.fixture
def names():
    with Names().served() as served:
        yield served
