import os

# Before gRPC loads. Its fork handlers can crash a child that is only on its way to exec, such as PostgreSQL.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"

import pytest
from hypothesis import HealthCheck, settings

from tests.support.databases import fresh_database, postgres_server

pytest_plugins = [f"tests.support.{name}" for name in ("stacks", "processes", "raw_games", "sdk_games", "studio_api")]

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=50, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def postgres_url():
    """The PostgreSQL server of this test run."""
    with postgres_server() as url:
        yield url


@pytest.fixture
def database_url(postgres_url):
    """An empty database that only this test uses."""
    with fresh_database(postgres_url) as url:
        yield url
