"""The two distributions, installed in new environments as their users would."""

import json
import re
import subprocess
import sys
import tomllib

import httpx
import pytest

from tests.support.clones import copy_clone
from tests.support.paths import ROOT

UV = [sys.executable, "-m", "uv", "--quiet"]
PLAY_WITH_A_BOT = """
import asyncio, sys
from okey101.bots import choose_moves
from okey101.client import Client
from okey101.records import Record, verify

async def main():
    async with Client(sys.argv[1]) as client:
        await client.sign_in_as_guest()
        game = await client.quick_play(rounds=1, bots_after=0)
        async for update in game.updates():
            if update.my_turn:
                await game.play(choose_moves(update.view, "hard"))
        verify(Record.from_json(await game.export()))
        print(game.verified_rounds, min(seat.place for seat in update.state.seats))

asyncio.run(main())
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=240, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def python(tmp_path):
    """The interpreter of an empty environment."""
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    return tmp_path / "venv/bin/python"


@pytest.fixture
def git_url(tmp_path):
    """A repository of the files as they are now, committed or not."""
    clone = copy_clone(tmp_path / "clone")
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message=copy", cwd=clone)
    return f"git+{clone.as_uri()}"


def pip(python, *arguments):
    return run(sys.executable, "-m", "pip", "--python", python, *arguments, cwd=python.parent)


def install_lowest(python, project):
    """Installs a project with each of its own dependencies at exactly its declared lower bound."""
    declared = tomllib.loads((project / "pyproject.toml").read_text())["project"]["dependencies"]
    run(*UV, "pip", "install", "--python", python, project, *[it.replace(">=", "==") for it in declared if ">=" in it])


def test_the_whole_product_installs_from_git_with_one_command(python, git_url):
    pip(python, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", git_url)
    result = json.loads(run(python.parent / "okey101", "demo", "--rounds", 1, "--json", cwd=python.parent))
    assert result["penalties"] == result["rounds"][0]
    assert result["ratings_before"] == [1400] * 4


@pytest.mark.parametrize("versions", ["newest, from git", "oldest"])
async def test_the_sdk_alone_is_light_and_plays_a_game_with_its_bots(
    python, git_url, processes, database_url, versions
):
    up = processes.start("up", "--port", 0, database_url=database_url, bot_pause_seconds=0)
    if versions != "oldest":
        pip(python, "install", f"{git_url}#subdirectory=shared")
    elif sys.version_info[:2] == (3, 11):
        install_lowest(python, ROOT / "shared")
    else:
        pytest.skip("the oldest grpcio has wheels for Python 3.11 only")
    installed = [it["name"] for it in json.loads(pip(python, "list", "--format=json"))]
    assert "okey101-sdk" in installed and len(installed) <= 10
    await up.says("listening")
    address = re.search(r"listening on (\S+)", up.stdout)[1]
    assert run(python, "-c", PLAY_WITH_A_BOT, address, cwd=python.parent) == "[1] 1\n"


@pytest.mark.skipif(
    sys.version_info[:2] != (3, 11), reason="some of the oldest versions lack wheels for a later Python"
)
async def test_the_services_run_on_the_oldest_libraries_that_they_declare(python, processes, database_url):
    install_lowest(python, ROOT)
    up = processes.start(
        "up", "--port", 0, python=python, database_url=database_url, log_level="info", log_format="json"
    )
    await up.says("browser")
    run(python.parent / "okey101", "demo", "--rounds", 1, "--server", re.search(r"listening on (\S+)", up.stdout)[1])
    assert json.loads(run(python.parent / "okey101", "rate", ROOT / "tests/cases/results.jsonl").splitlines()[0])[
        "changes"
    ]
    async with httpx.AsyncClient(base_url=re.search(r"http://\S+", up.stdout)[0], trust_env=False) as web:
        assert (await web.post("/okey101.v1.AccountService/SignInAsGuest", json={})).json()["accessToken"]
        stale = {"if-none-match": '"older"', "if-modified-since": (await web.get("/")).headers["last-modified"]}
        assert (await web.get("/", headers=stale)).status_code == 200
    assert await up.stop() == 0
    assert {json.loads(line)["level"] for line in up.stderr.splitlines()} <= {"info", "warning"}
