"""URLs as managed services hand them out, and what is said of one that cannot work."""

import asyncio
from urllib.parse import quote

import pytest

from okey101_cli.local.stacks import throwaway_database
from okey101_rating.service import SCHEMA
from okey101_runtime.db.connections import Connector
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.db.migrations import migrate
from okey101_runtime.db.urls import for_libpq, read_url
from okey101_runtime.errors import StartupError
from okey101_runtime.settings import DatabaseSettings
from tests.support.databases import fetch_value, query
from tests.support.raw_api import RawApi, reason
from tests.support.stacks import reserve_port
from tests.system.databases.servers import PASSWORD, managed_server, open_folder


class Managed:
    def __init__(self, cluster, address, certificate):
        self.admin, self.address, self.certificate = cluster.url, address, certificate
        self.url = f"postgresql://app:{quote(PASSWORD, safe='')}@{address}/app"


@pytest.fixture(scope="module")
def server():
    with open_folder() as folder, managed_server(folder, pytest.MonkeyPatch()) as parts:
        yield Managed(*parts)


@pytest.fixture
def managed(server):
    query(server.admin, f"CREATE ROLE app LOGIN PASSWORD '{PASSWORD}'")
    query(server.admin, "CREATE DATABASE app OWNER app")
    yield server
    query(server.admin, "DROP DATABASE app WITH (FORCE)")
    query(server.admin, "DROP ROLE app")


async def refusal_of(url):
    with pytest.raises(StartupError) as caught:
        await migrate(SCHEMA, DatabaseSettings(database_url=url))
    assert "ss/word" not in str(caught.value) and "ss%2F" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    "parameters",
    [
        "sslmode=require&channel_binding=require",
        "sslmode=require&connect_timeout=10&keepalives=1&keepalives_idle=30&gssencmode=disable",
        "sslrootcert=system",
        "sslmode=verify-full&sslrootcert=system&target_session_attrs=read-write&options=-c%20work_mem%3D8MB",
    ],
)
async def test_libpqs_parameters_work(managed, monkeypatch, parameters):
    monkeypatch.setenv("SSL_CERT_FILE", str(managed.certificate))
    assert await migrate(SCHEMA, DatabaseSettings(database_url=f"{managed.url}?{parameters}"))


@pytest.mark.parametrize(
    ("parameters", "said"),
    [
        ("sslmode=require&channel_binding=require", "In place of channel_binding"),
        ("sslrootcert=system", "certificate is not trusted"),
        ("sslrootcert=system&sslmode=require", "needs sslmode=verify-full"),
        ("sslmode=verify-full", "no sslrootcert"),
        ("sslmode=verify-full&sslrootcert=/no/such/file", "does not exist"),
        ("gssencmode=require", "gssencmode"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("connect_timeout=soon", "connect_timeout"),
        ("sslmdoe=require", "sslmdoe"),
    ],
)
async def test_what_cannot_be_honoured_is_named(managed, monkeypatch, tmp_path, parameters, said):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert said in await refusal_of(f"{managed.url}?{parameters}")


@pytest.mark.parametrize("password", ["p@ssword", "pass/word", "pass#word", "p@ss/word"])
async def test_a_raw_sign_in_the_password_is_named(password):
    assert "%40" in await refusal_of(f"postgresql://app:{password}@127.0.0.1:1/app")


async def test_a_silent_host_does_not_keep_the_next_from_being_tried(managed):
    with reserve_port() as silent:
        silent.listen()
        url = managed.url.replace("@", f"@127.0.0.1:{silent.getsockname()[1]},")
        connector = Connector("rating", DatabaseSettings(database_url=f"{url}?connect_timeout=9999"))
        connection = await connector.connect()
    assert managed.address in connector.url_of_primary
    assert await connection.fetchval("SELECT current_user") == "app"
    await connection.close()


@pytest.mark.parametrize(
    ("url", "read"),
    [("u@a/d?sslmode=prefer&requiressl=1", "u@a/d?sslmode=require&"), ("u:p@a/d@x", "u:p@a/d@x?")],
)
def test_a_demand_for_tls_and_an_odd_name_are_kept(url, read):
    assert read_url(f"postgresql://{url}").by_host == [f"postgresql://{read}target_session_attrs=any"]


@pytest.mark.parametrize(
    ("url", "read"),
    [
        ("u@localhost/d?host=/sql/a:b", ["u@%2Fsql%2Fa%3Ab/d"]),
        ("u@a:1/d?port=2", ["u@a:2/d"]),
        ("u@a:1/d?host=b,::1", ["u@b:1/d", "u@[::1]:1/d"]),
        ("u@[::1],[::2]:7/d", ["u@[::1]/d", "u@[::2]:7/d"]),
        ("u:p@a/d?user=v&password=q%40&dbname=e", ["v:q%40@a/e"]),
        ("u@a/d?password=a+b", ["u:a%2Bb@a/d"]),
        ("u@a", ["u@a"]),
    ],
)
def test_a_parameter_outranks_the_same_thing_before_it(url, read):
    assert [it.partition("?")[0] for it in read_url(f"postgresql://{url}").by_host] == [
        f"postgresql://{it}" for it in read
    ]


async def test_a_throwaway_database_is_never_the_one_that_the_url_names(managed, monkeypatch):
    monkeypatch.setenv("OKEY101_DATABASE_URL", f"{managed.admin}?connect_timeout=9&dbname=app")
    async with throwaway_database() as made:
        connection = await Connector("rating", DatabaseSettings(database_url=made.url)).connect()
        assert (await connection.fetchval("SELECT current_database()")).startswith("okey101_throwaway_")
        await connection.close()


async def test_a_host_among_the_parameters_is_the_one_that_is_called(managed):
    url = managed.url.replace(managed.address, "127.0.0.1:1") + f"?host={managed.address}&port=5432"
    assert await migrate(SCHEMA, DatabaseSettings(database_url=url))


@pytest.mark.parametrize(
    "url", ["u:a%40b@h/d?sslmode=require", "u@h/d?password=a%40b&sslpassword=x&work_mem=8MB&sslmode=require"]
)
def test_postgresqls_own_programs_get_no_secret_in_their_url_and_nothing_that_they_refuse(url):
    assert for_libpq(read_url(f"postgresql://{url}").by_host[0]) == ("postgresql://u@h/d?sslmode=require", "a@b")


async def test_a_database_in_latin_1_is_refused(managed):
    await fetch_value(managed.admin, "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'")
    assert "encoding is LATIN1" in await refusal_of(managed.url.removesuffix("app") + "latin")


async def test_each_missing_grant_is_given_as_the_statement_that_mends_it(managed):
    owner = managed.admin.removesuffix("postgres") + "app"
    await migrate(SCHEMA, DatabaseSettings(database_url=owner))
    for _ in range(2):
        await fetch_value(owner, (await refusal_of(managed.url)).partition("run: ")[2])
    assert await migrate(SCHEMA, DatabaseSettings(database_url=managed.url)) == []


async def test_a_changed_password_is_an_outage_with_its_cause(managed, stack_on):
    api = RawApi(await stack_on(managed.url).start("lobby"))
    await fetch_value(managed.admin, "ALTER ROLE app PASSWORD 'another'")
    await fetch_value(
        managed.admin, "SELECT count(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity WHERE usename = 'app'"
    )
    assert set(await asyncio.gather(*(reason(api.guest()) for _ in range(5)))) == {"UNAVAILABLE"}
    with pytest.raises(DatabaseUnavailable, match="refuses our user or password"):
        await next(iter(api.stack.hosts["lobby", 0].pollers)).connect()


async def test_an_engine_that_has_no_connection_to_commit_on_does_not_start(managed, stack_on):
    await fetch_value(managed.admin, "ALTER ROLE app CONNECTION LIMIT 3")
    with pytest.raises(DatabaseUnavailable, match="max_connections"):
        await stack_on(managed.url).start("engine")
