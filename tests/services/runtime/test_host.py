"""Starting, health, reflection, jobs and stopping."""

import asyncio
import contextlib
from urllib.parse import urlsplit

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from grpc import StatusCode
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

from okey101_runtime import host
from okey101_runtime.errors import StartupError, unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.ports import LIVENESS
from tests.support.databases import fetch_value
from tests.support.stacks import SETTINGS, eventually, refusal, reserve_port
from tests.support.stub_service import ENGINE, StubService, schema_in


async def is_serving(service, name="", internal=False):
    health = HealthStub(service.stack.channel("engine", internal=internal))
    return (await health.Check(HealthCheckRequest(service=name))).status == HealthCheckResponse.SERVING


@pytest.fixture
async def stored(new_stack, tmp_path, monkeypatch):
    """A service with a database."""
    monkeypatch.setattr(host, "_HEALTH_SECONDS", 0.05)
    return await StubService(schema_in(tmp_path, m0001_notes="CREATE TABLE notes (text text)")).start(new_stack())


async def test_without_its_database_a_replica_is_alive_but_not_ready_and_then_recovers(stored, postgres_url):
    name = urlsplit(stored.stack.database_url).path[1:]
    stored.on_call = lambda request: stored.database.execute("SELECT 1")
    assert await is_serving(stored)
    await fetch_value(postgres_url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await fetch_value(
        postgres_url, "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = $1", name
    )

    async def not_ready():
        return not await is_serving(stored)

    await eventually(not_ready)
    assert not await is_serving(stored, ENGINE.full_name, internal=True)
    assert await is_serving(stored, LIVENESS)
    assert await refusal(stored.get()) == (StatusCode.UNAVAILABLE, "UNAVAILABLE", {})
    await fetch_value(postgres_url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await eventually(lambda: is_serving(stored))
    await stored.get()


async def test_a_transaction_whose_caller_hangs_up_is_rolled_back(stored):
    written = asyncio.Event()

    async def write_and_hang(request):
        async with stored.database.transaction() as connection:
            await connection.execute("INSERT INTO notes VALUES ('lost')")
            written.set()
            await connection.execute("SELECT pg_sleep(60)")

    stored.on_call = write_and_hang
    call = stored.get()
    await written.wait()
    call.cancel()
    async with stored.database.transaction() as connection:
        await connection.execute("LOCK TABLE notes")
        assert await connection.fetchval("SELECT count(*) FROM notes") == 0


@pytest.mark.parametrize(
    ("statement", "argument", "reason"),
    [
        ("INSERT INTO notes VALUES ($1)", "a\0", "MALFORMED_REQUEST"),
        ("INSERT INTO notes VALUES ($1)", 7, "INTERNAL"),
        ("INSERT INTO notes VALUES ($1), ($2)", "one too few", "INTERNAL"),
        ("SELECT pg_terminate_backend(pg_backend_pid()), $1::text", "", "UNAVAILABLE"),
    ],
)
async def test_bad_text_our_own_mistakes_and_outages_are_told_apart(stored, statement, argument, reason):
    stored.on_call = lambda request: stored.database.execute(statement, argument)
    assert (await refusal(stored.get()))[1] == reason


async def test_reflection_lists_and_describes_the_services_without_a_token(service):
    requests = [
        ServerReflectionRequest(list_services=""),
        ServerReflectionRequest(file_containing_symbol=ENGINE.full_name),
    ]
    listed, described = [it async for it in ServerReflectionStub(service.channel).ServerReflectionInfo(iter(requests))]
    assert {ENGINE.full_name, "grpc.health.v1.Health"} < {it.name for it in listed.list_services_response.service}
    file = FileDescriptorProto.FromString(described.file_descriptor_response.file_descriptor_proto[0])
    assert [service.name for service in file.service] == ["EngineService"]


@pytest.mark.parametrize("taken", ["port", "internal_port"])
async def test_a_port_in_use_is_named_and_the_other_is_let_go(service, taken):
    with reserve_port() as holder:
        free = holder.getsockname()[1]
        ports = {"port": free, "internal_port": free, taken: service.host.public.number}
        with pytest.raises(StartupError, match=f"cannot listen on {service.host.public.address}"):
            async with host.serving([], SETTINGS | ports):
                pass
        async with host.serving([], SETTINGS | {"port": free, "internal_port": 0}) as second:
            assert second.public.number == free


async def test_a_failed_start_names_its_cause_and_lets_go_of_its_ports():
    async def install(host):
        host.peer("rating")

    with reserve_port() as holder:
        settings = SETTINGS | {"port": holder.getsockname()[1], "internal_port": 0}
        with pytest.raises(StartupError, match="OKEY101_RATING_ADDRESS: must be set"):
            async with host.serving([host.Service("lobby", install)], settings):
                pass
        async with host.serving([host.Service("rating", install)], settings) as together:
            assert together.public.number == settings["port"]


async def test_a_stop_drains_while_not_ready_and_lets_running_calls_finish(service):
    entered, release, seen = asyncio.Event(), asyncio.Event(), []

    async def slow(request):
        entered.set()
        await release.wait()

    async def drain():
        seen.append(await is_serving(service))
        asyncio.get_running_loop().call_later(0.05, release.set)

    service.on_call = slow
    service.host.on_drain(drain)
    call = service.get()
    await entered.wait()
    await service.stack.stop()
    assert (seen, await call.code()) == ([False], StatusCode.OK)


@pytest.mark.parametrize("failure", [unavailable("the peer is down"), KeyError("a bug"), TimeoutError()])
async def test_a_failed_drain_does_not_cut_the_stop_short(service, failure):
    cleaned = []

    async def drain():
        raise failure

    service.host.on_drain(drain)
    service.host.cleanup.callback(cleaned.append, True)
    await service.stack.stop()
    assert cleaned == [True]


async def test_a_job_outlives_its_failures_and_a_wake_during_a_run_is_not_lost():
    jobs, failures, done = Jobs(), [unavailable("down"), ConnectionError(), KeyError("a bug")], asyncio.Event()

    async def work():
        if failures:
            wake.set()
            raise failures.pop()
        done.set()

    wake = asyncio.Event()
    jobs.every(3600, "test", work, wake)
    await asyncio.wait_for(done.wait(), 10)
    await jobs.stop()
    assert failures == []


@pytest.mark.parametrize("error", [FileNotFoundError(2, "a bug"), PermissionError(13, "a bug")])
@pytest.mark.parametrize("in_transaction", [False, True])
async def test_an_os_error_that_is_not_the_databases_is_no_outage(stored, error, in_transaction):
    async def fail(request):
        async with stored.database.transaction() if in_transaction else contextlib.nullcontext():
            raise error

    stored.on_call = fail
    assert (await refusal(stored.get()))[1] == "INTERNAL"
