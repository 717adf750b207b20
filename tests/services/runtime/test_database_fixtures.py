import asyncpg
import pytest

from tests.support.databases import fresh_database, postgres_server, query

TABLES = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"


def test_databases_do_not_see_each_others_tables(postgres_url, database_url):
    query(database_url, "CREATE TABLE tiles (name text)")
    with fresh_database(postgres_url) as other:
        assert (query(database_url, TABLES), query(other, TABLES)) == (1, 0)


async def test_a_database_is_dropped_even_with_a_connection_open(postgres_url):
    with fresh_database(postgres_url) as url:
        forgotten = await asyncpg.connect(url)
    forgotten.terminate()
    with pytest.raises(asyncpg.InvalidCatalogNameError):
        await asyncpg.connect(url)


def test_a_named_server_is_used_with_its_url_options(postgres_url, monkeypatch):
    named = postgres_url + ("&" if "?" in postgres_url else "?") + "application_name=named"
    monkeypatch.setenv("OKEY101_DATABASE_URL", named)
    with postgres_server() as server, fresh_database(server) as url:
        assert query(url, "SHOW application_name") == "named"
