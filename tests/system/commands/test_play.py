"""`okey101 play`, with its input from a pipe and from a terminal."""

import contextlib
import os
import pty
import re
import signal
import subprocess
import sys

import pytest

from okey101.client import Client
from okey101_cli.sanitize import sanitize
from tests.support.processes import OKEY101
from tests.support.sdk_games import fix_deals
from tests.support.stacks import eventually


def flags(stack):
    named = {"--server": "lobby", "--engine-server": "engine", "--rating-server": "rating"}
    return [f"{flag}={stack.address(name)}" for flag, name in named.items()]


@pytest.fixture
async def client(stack):
    async with Client(stack.address("lobby"), engine=stack.address("engine")) as opened:
        yield opened


async def play_on(player):
    """Plays until the game is over."""
    while True:
        hints = player.stdout.count("Best melds")
        player.type("draw", "finish", "open", "layoff", "finish", "hint")

        async def answered(hints=hints):
            return player.stdout.count("Best melds") > hints or "The game is over" in player.stdout

        await player.until(answered)
        if "The game is over" in player.stdout:
            return
        player.type("discard " + re.findall(r"Hand +(\S+)", player.stdout)[-1])


async def test_a_whole_game_against_bots(processes, stack):
    player = processes.start("play", "--rounds", 1, "--name", "Ayşe", *flags(stack))
    player.type("help", "discard Z9", "fly", "add 99999999999 R1", "return", "scores")
    await play_on(player)
    assert (await player.wait(), player.stderr) == (0, "")
    for said in (
        "lay run R1 R2 R3, group R9 B9 K9",
        "Unknown tile 'z9'",
        "Unknown move 'fly'",
        "Refused: ",
        "Round 1 of 1",
        "Ayşe (you)",
        "Round 1 is over",
        "│ Penalty │",
        "The deals match",
    ):
        assert said in player.stdout


async def test_a_friends_name_and_chat_stay_text(processes, stack, client):
    host = processes.start("play", "--friends", 1, *flags(stack), environment={"FORCE_COLOR": "1"})
    await host.says("Waiting for 1 more")
    await client.sign_in_as_guest("[/x][red]:cat:")
    table = await client.join_table(invitation_code=re.search(r"--join (\w+)", host.stdout)[1])
    game = await table.start()
    await table.say("[link=x]{0}[/] :cat:")
    host.type("scores", "say Merhaba, [b]İyi oyunlar")
    await host.says("[link=x]{0}[/] :cat:")
    await host.says("[/x][red]:cat:", times=3)  # At the table, in the chat and on the sheet.
    await host.says("Merhaba, [b]İyi oyunlar")

    host.end_input()
    assert (await host.wait(), host.stderr) == (0, "")
    assert (await game.fetch()).state.seats[0].bot_level


@pytest.mark.parametrize("text", ["\x1b[2J", "\x9b2J", "\r", "\n", "\x07", "\u202e", "\u2028", "\udc80"])
def test_what_would_steer_a_terminal_is_replaced(text):
    assert sanitize(f"a{text}") == f"a\ufffd{text[1:]}"


def test_scripts_and_emoji_are_kept():
    assert sanitize(text := "İı مرحبا می\u200cشود 👩\u200d👩\u200d👧") == text


async def test_a_player_who_is_away_is_told_how_to_come_back(processes, stack, monkeypatch):
    fix_deals(monkeypatch)
    player = processes.start("play", "--turn-seconds", 10, *flags(stack))
    for turn in range(1, 4):
        await player.says("Your turn", times=turn)
        stack.clock.advance(21)
    await player.says("a bot plays for you. Type back.")
    player.type("draw", "back")
    await player.says("type back first")
    await player.says("The seat is yours")
    assert (await player.stop(signal.SIGINT), player.stderr) == (130, "")
    assert "You have left the table" in player.stdout


async def test_closed_input_is_the_end_of_input(processes, stack):
    closing = "import os, sys; os.close(0); os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
    player = processes.start("play", *flags(stack), program=("-c", closing, *OKEY101))
    assert (await player.wait(), player.stderr) == (0, "")
    assert "You have left the table" in player.stdout


async def test_on_a_terminal_it_is_coloured_and_ctrl_c_leaves_nothing_behind(tmp_path):
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "TMPDIR": str(tmp_path), "LANG": "C.UTF-8"}
    shown = bytearray()

    async def shows(text):
        with contextlib.suppress(BlockingIOError):
            shown.extend(os.read(ours, 65536))
        return text in shown

    async def ended():
        await shows(b"")
        return child.poll() is not None

    command = [sys.executable, *OKEY101, "play"]
    child = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)  # noqa: ASYNC220
    try:
        await eventually(lambda: shows(b"Indicator"), 60)
        os.write(ours, b"help\r")
        await eventually(lambda: shows(b"put the taken tile back"))
        os.write(ours, b"\x03")
        await eventually(ended, 30)
    finally:
        child.terminate()
        await eventually(ended, 30)
        os.close(ours)
        os.close(theirs)
    assert child.returncode == 130
    assert b"48;5;231" in shown
    assert b"Traceback" not in shown
    assert os.listdir(tmp_path) == []  # noqa: PTH208


async def test_a_bot_that_the_host_seats_waits_for_the_players_word(processes, stack, client):
    await client.sign_in_as_guest()
    table = await client.create_table(private=True)
    friend = processes.start("play", "--join", table.state.invitation_code, *flags(stack))

    async def is_ready():
        return (await table.fetch()).seats[1].ready

    await friend.until(is_ready)
    await table.add_bot()
    await friend.says("Type start, or quit")
    assert not await is_ready()
    friend.type("start")
    await friend.until(is_ready)
