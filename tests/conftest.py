import os

# Before gRPC loads. Its fork handlers can crash a child that is only on its way to exec, such as PostgreSQL.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"

import asyncio
import functools
import gc
from concurrent.futures import ThreadPoolExecutor

import argon2
import pytest
from hypothesis import HealthCheck, settings

from okey101.testing import running_server
from okey101_cli.services import load_services
from okey101_runtime.db.migrations import migrate
from okey101_runtime.settings import DatabaseSettings
from tests.support.databases import fresh_database, postgres_server

pytest_plugins = [
    f"tests.support.{name}"
    for name in ("stacks", "processes", "raw_games", "raw_api", "sdk_games", "sessions", "studio_api")
]

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=50, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")


def pytest_collection_finish():
    """As the `okey101` command does. A full collection that walked all modules would pause the services."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def cheap_password_hashes():
    """For services in the tests' own process. Those in processes of their own hash at full cost."""
    with pytest.MonkeyPatch.context() as patch:
        cheap = functools.partial(argon2.PasswordHasher.__init__, time_cost=1, memory_cost=8, parallelism=1)
        patch.setattr(argon2.PasswordHasher, "__init__", lambda hasher: cheap(hasher))
        yield


@pytest.fixture(scope="session")
def postgres_url():
    """The PostgreSQL server of this test run."""
    with postgres_server() as url:
        yield url


@pytest.fixture(scope="session")
def template_url(postgres_url):
    """A database with every service's schema. Copying it is quicker than migrating."""
    with fresh_database(postgres_url) as url, ThreadPoolExecutor(1) as thread:
        for service in load_services():
            if service.schema:
                thread.submit(asyncio.run, migrate(service.schema, DatabaseSettings(database_url=url))).result()
        yield url


@pytest.fixture
def database_url(postgres_url, template_url):
    """A migrated database that only this test uses."""
    with fresh_database(postgres_url, template_url) as url:
        yield url


@pytest.fixture
def empty_database_url(postgres_url):
    """An empty database that only this test uses."""
    with fresh_database(postgres_url) as url:
        yield url


@pytest.fixture(scope="session")
def okey101_server(postgres_url):
    """For the `okey` fixture: this checkout's code, not an image's, with a lease that a busy machine cannot miss."""
    with fresh_database(postgres_url) as url, running_server(image="", database_url=url, lease_seconds=60) as server:
        yield server
