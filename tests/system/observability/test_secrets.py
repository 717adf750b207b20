"""Settings errors and logs say what happened, and hold no secret."""

import json
import subprocess
import sys
import traceback

import pytest

from okey101_runtime.db.migrations import migrate
from okey101_runtime.errors import StartupError
from okey101_runtime.settings import DatabaseSettings, HostSettings, load_section
from okey101_runtime.thresholds import RatingThresholds
from tests.support.paths import ROOT
from tests.support.stacks import SERVICE_TOKEN, SETTINGS, TOKEN_SECRET, reserve_port
from tests.support.stub_service import schema_in
from tests.system.observability.logged_calls import FORGED, SECRET


class Everything(HostSettings, RatingThresholds):
    listed: tuple[str, ...] = ()


def shown(caught):
    return "".join(traceback.format_exception(caught.value))


def test_secrets_have_no_default(monkeypatch):
    monkeypatch.delenv("OKEY101_TOKEN_KEYS", raising=False)
    monkeypatch.setenv("OKEY101_SERVICE_TOKEN", "")
    with pytest.raises(StartupError, match="OKEY101_TOKEN_KEYS: must be set; OKEY101_SERVICE_TOKEN: must be set"):
        load_section(HostSettings, {})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TOKEN_KEYS", f"short:{SECRET}"),
        ("TOKEN_KEYS", SECRET * 2),
        ("TOKEN_KEYS", f":{SECRET * 2}"),
        ("TOKEN_KEYS", f"twice:{SECRET * 2},twice:{SECRET * 3}"),
        ("SERVICE_TOKEN", SECRET),
        ("SERVICE_TOKEN", f"{SECRET * 2},"),
        ("SERVICE_TOKEN", f"{SECRET * 2}ğ"),
        ("PORT", SECRET),
        ("REQUESTS_PER_SECOND", "nan"),
        ("TRUSTED_PROXIES", SECRET),
        ("REDUCED_GAIN_THRESHOLD", SECRET),
        ("LISTED", SECRET),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(monkeypatch, name, value):
    monkeypatch.setenv("OKEY101_TOKEN_KEYS", SETTINGS["token_keys"])
    monkeypatch.setenv("OKEY101_SERVICE_TOKEN", SERVICE_TOKEN)
    monkeypatch.setenv(f"OKEY101_{name}", value)
    with pytest.raises(StartupError, match=f"^OKEY101_{name}: ") as caught:
        load_section(Everything, {})
    assert SECRET not in shown(caught)


def test_printed_settings_hide_their_secrets():
    text = repr([load_section(HostSettings, SETTINGS), DatabaseSettings(database_url=SECRET)])
    assert not any(secret in text for secret in (SECRET, TOKEN_SECRET, SERVICE_TOKEN))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://me:{secret}@127.0.0.1:{port}/okey", "is not a postgresql:// URL"),
        ("postgresql://me:{secret}@127.0.0.1:{secret}/okey", "is not a postgresql:// URL"),
        ("postgresql://me:{secret}@127.0.0.1:{port}/okey", "cannot reach the engine database: timed out"),
    ],
)
async def test_a_bad_database_url_is_explained_without_its_password(tmp_path, url, cause):
    with reserve_port() as silent:
        silent.listen()
        url = url.format(secret=SECRET, port=silent.getsockname()[1])
        settings = DatabaseSettings(database_url=url, database_timeout_seconds=0.1)
        with pytest.raises(StartupError, match=cause) as caught:
            await migrate(schema_in(tmp_path, m0001_first="SELECT 1"), settings)
    assert SECRET not in shown(caught)


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_logs_show_calls_and_faults_but_no_secret_and_no_forged_line(empty_database_url, tmp_path, log_format):
    command = [
        sys.executable,
        "-m",
        "tests.system.observability.logged_calls",
        log_format,
        empty_database_url,
        tmp_path,
    ]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, timeout=60)
    for hidden in (SECRET, TOKEN_SECRET, SERVICE_TOKEN, run.stdout.strip(), FORGED):
        assert hidden not in run.stderr
    for told in ("TOKEN_INVALID", "CheckViolationError", "short", "RuntimeError", "in forging", "forged line"):
        assert told in run.stderr
    if log_format == "json":
        lines = [json.loads(line) for line in run.stderr.splitlines()]
        first, *rest = [line for line in lines if line["event"] == "call"]
        assert first.items() >= {"rpc": "EngineService/GetGame", "code": "OK", "caller": "a", "game_id": "g1"}.items()
        assert [line["code"] for line in rest] == ["UNAUTHENTICATED"] + ["INTERNAL"] * 4
