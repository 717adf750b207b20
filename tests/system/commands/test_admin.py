import asyncio
import json
import stat

import pytest
from typer.testing import CliRunner

from okey101.v1.lobby_pb2 import REPORT_KIND_NAME
from okey101_cli.admin import session
from okey101_cli.main import build_app
from tests.support.processes import Processes
from tests.support.raw_api import next_of
from tests.support.stacks import eventually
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
    wanted = ["table_cancelled", "game_started", "chat_reported", "player_left", "game_ended"]
    only = [f"--kind={it}" for it in wanted]
    assert [line.split()[2] for line in (await admin("events", "--after", "0", *only)).splitlines()] == wanted
    assert "seat 0  banned" in await admin("events")
    acts = (await admin("acts", "--limit", "6")).splitlines()
    assert [line.split()[1] for line in acts] == ["dry_sweep", "end_game", "unban", "unmute", "ban", "mute"]
    assert all("by Deniz" in line for line in acts)


async def test_the_terminal_sets_public_fields_and_sends_messages(studio_api, admin):
    ayse, can = await studio_api.user("ayse", name="Ayşe"), await studio_api.user("can")
    await admin("set-player-fields", "@ayse", "level=6", "badge=gold")
    assert await admin("set-player-fields", "@ayse", "level=7", "badge=") == f"{ayse.id}  Ayşe\n  public level=7\n"
    assert "public level=7" in await admin("player", "@ayse")
    salon = json.loads(await admin("--json", "set-salon-fields", "main", "stake=100"))
    assert salon["public_fields"] == {"stake": "100"}
    assert "set_salon_fields  main: stake=100  by Deniz" in await admin("acts")
    assert "NAME=VALUE" in await admin("set-player-fields", "@ayse", "level", status=2)

    table, gift = await ayse.create(), ("send-message", "gift", "--player", "@ayse", "--sender", "@can")
    assert "is sent" in await admin(*gift, "--table", table.id, "--text", "Afiyet olsun", "--data", "item=tea")
    message = (await next_of(ayse.WatchTable(table_id=table.id), "chat_line")).studio_message
    assert (message.text, message.data, message.sender_player_id) == ("Afiyet olsun", {"item": "tea"}, can.id)
    await ayse.BlockPlayer(player_id=can.id)
    assert "has blocked the sender" in await admin(*gift)
    assert "--table" in await admin("send-message", "gift", status=2)


async def test_the_terminal_serves_a_support_desk(studio_api, admin):
    table, players = await studio_api.reserved_game()
    who, guest = f"@{USERS[0]}", await studio_api.guest("Misafir")
    assert f"seat 0 at {table.id}" in await admin("player", who)
    await studio_api.engine(table).throw_to(players[0].id)
    await players[0].history(1)
    assert json.loads(await admin("record", table.game_id))["status"] == "finished"
    assert "voided" in await admin("void-game", table.game_id, "--reason", "collusion")
    assert "rating 1380" in await admin("correct-rating", who, "--points", "-20", "--reason", "ticket 7")
    assert "adjusted -20 to 1380  by Deniz  ticket 7" in await admin("history", who)
    assert "Ayşe" in await admin("rename", who, "Ayşe") and USERS[0] in await admin("search", "AYŞ")
    assert "new-user" in await admin("link", guest.id, "new-user")
    assert json.loads(await admin("export", who))["player"]["name"] == "Ayşe"
    assert await admin("season") == ""
    await admin("unban", who, "--only-leaver-ban")
    await admin("unseat", who)
    await admin("delete", who, status=1)
    assert await admin("delete", who, "--yes") == f"{who} is erased.\n"
    assert "round 1: " in await admin("events", "--kind", "round_ended")
    assert [line.split()[1] for line in (await admin("acts")).splitlines()] == [
        "delete", "unseat", "lift_leaver_ban", "export", "link", "rename", "correct_rating", "void_game",
    ]  # fmt: skip


async def test_the_terminal_gives_an_account_back_and_shows_a_closed_one(studio_api, admin):
    guest = await studio_api.guest()
    assert await admin("sign-out", guest.id) == f"{guest.id} is signed out.\n"
    code = (await admin("reset-code", guest.id)).split()[0]
    back = studio_api.person(await studio_api.nobody.ResetPassword(reset_code=code, new_password="correct horse"))
    await admin("mute", guest.id, "--for", "ever", "--reason", "abuse")
    await back.DeleteAccount(password="correct horse")
    assert "closed, to be erased at 20" in await admin("player", guest.id)
    muted, closed = (await admin("events", "--after", "0")).splitlines()
    assert muted.endswith(f"player_muted  {guest.id}  with no end") and f"{guest.id}  to be erased at 20" in closed
    assert [line.split()[1] for line in (await admin("acts")).splitlines()] == ["mute", "create_reset_code", "sign_out"]


async def test_the_terminal_admits_players_and_runs_maintenance(studio_api, admin):
    await studio_api.restart_lobby(salons=[{"id": "main"}, {"id": "stakes", "admission": True}])
    table, _ = await studio_api.reserved_game()
    admission_id = (await admin("admit", f"@{USERS[0]}", "stakes", "--reference", "r-1", "--for", "5m")).split()[0]
    assert "stakes  r-1  open until" in await admin("admissions", "--salon", "stakes")
    assert "withdrawn" in await admin("withdraw", admission_id)
    assert "admit " in await admin("acts", "--admissions") and "admit " not in await admin("acts")
    shown = await admin("maintenance", "--notice", "tr=Bakım, 03.00", "--pause", "--min-version", "2.1")
    assert all(it in shown for it in ("paused", "running games: 1", "version: 2.1", "notice tr: Bakım, 03.00"))
    waiting = asyncio.create_task(admin("maintenance", "--wait", "--no-notice"))
    await eventually(lambda: studio_api.sql("SELECT notice = '{}' FROM lobby.maintenance"))
    await studio_api.end_game(table)
    assert "running games: 0" in await waiting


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


async def test_the_terminal_makes_keys_and_salons_and_works_through_reports(studio_api, admin, tmp_path):
    secret = (await admin("create-key", "Ayşe", "--role", "support")).split()[-1]
    assert "KEY_ROLE_ADMIN" in await admin("keys", key=secret, status=1)
    rude, hurt = await studio_api.guests(2)
    await hurt.ReportPlayer(player_id=rude.id, kind=REPORT_KIND_NAME)
    assert "claimed by Ayşe" in await admin("claim-report", "1", key=secret)
    assert "somebody else owns" in await admin("resolve-report", "1", "upheld", status=1)
    await admin("resolve-report", "1", "dismissed", "--reason", "harmless", key=secret)
    assert "dismissed by Ayşe  harmless" in await admin("reports", "--status", "resolved")
    assert len((await admin("acts", "--key", "Ayşe")).splitlines()) == 2
    assert "revoked" in await admin("revoke-key", (await admin("keys")).split()[0])
    assert "does not accept" in await admin("reports", key=secret, status=1)

    shown = await admin("set-salon", '{"id": "gold", "name": "Altın", "admission": true}')
    assert shown == await admin("set-salon", shown) and shown in await admin("salons")
    assert "stake" in await admin("set-salon", '{"id": "gold", "stake": 5}', status=2)
    await studio_api.run_jobs()
    assert "0 active players, 2 new" in await admin("figures")
    await admin("figures", "--csv", str(tmp_path / "figures.csv"), "--semicolons")
    assert (tmp_path / "figures.csv").read_text(encoding="utf-8").startswith('\ufeff"date";')


async def test_the_terminal_voids_games_only_after_yes(studio_api, admin):
    table, (cheat, *_) = await studio_api.game()
    await studio_api.end_game(table)
    assert "(not listed)" in await admin("evidence", cheat.id)
    assert "1 games would be void" in await admin("void-games", cheat.id, "--reason", "a farm")
    assert "0 games are void" in await admin("void-games", cheat.id, "--reason", "x", "--until", "2020-01-01", "--yes")
    assert not (await studio_api.studio.game(table.game_id)).voided
    await admin("void-games", cheat.id, "--reason", "a farm", "--yes")
    assert (await studio_api.studio.game(table.game_id)).voided
