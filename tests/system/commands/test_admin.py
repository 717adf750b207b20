import asyncio
import json
import stat

import pytest
from typer.testing import CliRunner

from okey101_cli.admin import session
from okey101_cli.main import build_app
from tests.support.processes import Processes
from tests.support.studio_api import KEY, USERS


@pytest.fixture
def admin(studio_api, monkeypatch):
    """Runs the command in a thread, which spares each call an interpreter's start."""

    async def unsupervised(work):
        await work  # Only the main thread can take signals.

    monkeypatch.setattr("okey101_cli.running._supervise", unsupervised)
    # The runner's own capture would take in the log of the servers in this process.
    printed = {False: [], True: []}
    monkeypatch.setattr("typer.echo", lambda text, err=False: printed[err].append(f"{text}\n"))

    async def run(*arguments, status=0, key=KEY):
        printed.update({False: [], True: []})
        line = ["admin", "--server", studio_api.stack.address("lobby"), "--actor", "Deniz", *arguments]
        result = await asyncio.to_thread(
            CliRunner().invoke,
            build_app(["admin"]),
            line,
            env={session.KEY_VARIABLE: key},
            catch_exceptions=False,
        )
        assert result.exit_code == status, printed
        return result.stderr if status == 2 else "".join(printed[bool(status)])

    return run


async def test_the_terminal_does_what_the_api_does(studio_api, admin):
    assert "refresh token" in await admin("sign-in", USERS[0], "--name", "Ayşe", "--metadata", "tier=gold")
    rude, hurt, who = await studio_api.user(USERS[0]), await studio_api.user(USERS[1]), f"@{USERS[0]}"
    reserve = ("reserve", who, hurt.id, "bot", "bot", "--reference", "cup-1", "--rule", "rounds=2")
    await admin("cancel-table", (await admin(*reserve)).strip())
    table = (await rude.GetTable(table_id=json.loads(await admin("--json", *reserve))["table_id"])).table
    for player in (rude, hurt):
        await player.start(table)
    await rude.SendChat(table_id=table.id, text="[bold]rude[/bold]")
    await hurt.ReportChat(table_id=table.id, chat_line_id=1)
    assert "> Ayşe: [bold]rude[/bold]" in await admin("reports", "--player", who)
    await admin("mute", who, "--for", "2h", "--reason", "red \x1b[31m")
    await admin("ban", rude.id, "--for", "ever", "--reason", "worse")
    shown = await admin("player", who)
    assert all(part in shown for part in ("tier=gold", "banned with no end: worse", "muted until", "red \ufffd[31m"))
    await admin("unmute", who)
    await admin("unban", who)
    assert json.loads(await admin("--json", "games", "--running"))["rules"]["rounds"] == 2
    assert "aborted" in await admin("end-game", table.game_id)
    assert await admin("sweep", "--dry-run") == "Wins that would be struck: 0\n"
    assert [line.split()[2] for line in (await admin("events", "--after", "0")).splitlines()] == [
        "table_cancelled", "game_started", "chat_reported", "player_left", "game_ended",
    ]  # fmt: skip
    acts = (await admin("acts", "--limit", "6")).splitlines()
    assert [line.split()[1] for line in acts] == ["dry_sweep", "end_game", "unban", "unmute", "ban", "mute"]
    assert all("by Deniz" in line for line in acts)


async def test_mistakes_get_one_line_that_names_the_cause(admin, tmp_path):
    assert "does not accept this studio key" in await admin("games", key="wrong", status=1)
    assert "cannot read the studio key" in await admin("--key-file", str(tmp_path / "none"), "games", status=1)
    assert await admin("player", "@nobody", status=1) == "okey101: there is no such player\n"
    assert "not valid UTF-8" in await admin("player", "@\udcff", status=1)
    assert "30m" in await admin("ban", "@a", "--for", "soon", "--reason", "x", status=2)
    assert "no such rule" in await admin("reserve", "bot", "--rule", "colour=red", status=2)


async def test_up_keeps_a_key_that_admin_finds(tmp_path, database_url):
    async with Processes(tmp_path) as processes:
        up = processes.start("up", "--port", 0, database_url=database_url)
        await up.says(".okey101/studio.key")
        key_file, address = tmp_path / ".okey101" / "studio.key", up.stdout.split("listening on ")[1].split()[0]
        assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
        signed_in = processes.start("admin", "--server", address, "sign-in", "ayse")
        assert await signed_in.wait() == 0, signed_in.stderr
        assert key_file.read_text().strip() not in up.stdout + up.stderr
