import pytest

from okey101_runtime.settings import database_settings


@pytest.mark.parametrize("variable", ["OKEY101_LOBBY_DATABASE_URL", "okey101_lobby_database_url"])
def test_a_services_own_database_wins_in_any_letter_case(variable, monkeypatch):
    monkeypatch.setenv("OKEY101_DATABASE_URL", "postgresql:///shared")
    monkeypatch.setenv(variable, "postgresql:///own")
    assert [database_settings(name, {}).url for name in ("lobby", "engine")] == [
        "postgresql:///own",
        "postgresql:///shared",
    ]
