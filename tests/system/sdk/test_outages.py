"""The SDK and the terminal client while a game waits, through a long outage, and when a leave is refused."""

import asyncio

import pytest

from okey101.client import ConflictError, TransportError
from okey101.client import client as client_module
from okey101.solver import timeout_move
from okey101_cli.terminal.commands import Commands
from okey101_cli.terminal.game_display import GameDisplay
from okey101_cli.terminal.screen import Screen
from okey101_cli.terminal.session import TableSession
from tests.support.proxies import Proxy
from tests.support.raw_games import RawGame
from tests.support.sdk_games import cut_off, seat_together, start_all


async def test_a_wait_says_for_whom_and_for_how_long(stack, guest, capsys):
    clients = [await guest(stack, name) for name in ("Ayşe", "Bora", "Cem", "Derya")]
    tables = await seat_together(clients)
    games = await start_all(tables)
    first = await games[0].fetch()
    assert (first.waiting_for, first.wait_seconds_left) == (None, None)
    turn = first.view.public.turn.seat
    own, name = (turn + 1) % 4, clients[turn].player.name
    display = GameDisplay(screen := Screen())
    following = asyncio.create_task(display.follow(games[own]))
    await display.until(lambda update: True)

    raw = RawGame(stack, games[0].id, [client.player.id for client in clients], 0)
    await cut_off(raw, [player_id for seat, player_id in enumerate(raw.players) if seat != own])
    await display.until(lambda update: update.waiting_for == turn)
    assert 0 < display.shown.wait_seconds_left < display.shown.seconds_left
    assert Commands(tables[own], display, screen, None).prompt().startswith(f"waiting for {name}, ")

    back = raw.watch(raw.players[turn])
    await back.next()
    await display.until(lambda update: update.waiting_for is None)
    following.cancel()
    shown = capsys.readouterr().out
    assert f"{name} is cut off" in shown and f"The game waits for {name}, for " in shown and "goes on" in shown


async def test_a_game_outlasts_an_outage_that_ends_other_calls(new_stack, guest, monkeypatch):
    monkeypatch.setattr(client_module, "RETRY_SECONDS", 0.2)
    stack = await new_stack(access_token_seconds=20).start()
    async with Proxy(stack.address("lobby")) as lobby, Proxy(stack.address("engine")) as engine:
        clients = [await guest(stack, lobby=lobby.address, engine=engine.address) for _ in range(4)]
        games = await start_all(await seat_together(clients))
        seat = (await games[0].fetch()).view.public.turn.seat
        impatient = await guest(stack, engine=engine.address, retry_for=0.2)
        updates = games[seat].updates()
        view = (await anext(updates)).view

        with lobby.disconnected():
            with engine.disconnected():
                reading = asyncio.create_task(anext(updates))
                playing = asyncio.create_task(games[seat].play(timeout_move(view)))
                with pytest.raises(TransportError):
                    await anext(impatient.game(games[seat].id).updates())
                stack.clock.advance(21)
            # The engine is back but the token has expired, and the lobby cannot renew it yet.
            for _ in range(10):
                with pytest.raises(TransportError):
                    await clients[seat].my_table()
        assert await playing >= (await reading).sequence
        await updates.aclose()


async def test_a_leave_that_crosses_the_start_is_refused_and_only_a_new_one_counts(stack, guest):
    clients = [await guest(stack) for _ in range(4)]
    tables = await seat_together(clients)
    games = await start_all(tables)
    with pytest.raises(ConflictError) as refused:
        await tables[0].leave()
    assert refused.value.reason == "GAME_JUST_BEGAN"
    assert (await games[0].fetch()).view.hand
    await tables[0].leave()
    assert await clients[0].banned_until()


class Quitter(Screen):
    """Types quit at once, and then waits for the test."""

    def __init__(self):
        super().__init__()
        self.interactive, self.typed, self.told = False, asyncio.Queue(), asyncio.Queue()
        self.typed.put_nowait("quit")

    async def lines(self, prompt):
        while True:
            yield await self.typed.get()

    def show(self, *things):
        for thing in things:
            self.told.put_nowait(str(getattr(thing, "title", thing)))

    async def until_told(self, text):
        async with asyncio.timeout(30):
            while text not in await self.told.get():
                pass


async def test_the_terminal_shows_the_game_after_a_refused_quit(stack, guest):
    clients = [await guest(stack) for _ in range(4)]
    tables = await seat_together(clients)
    await start_all(tables)
    screen = Quitter()
    session = asyncio.create_task(TableSession(clients[0], tables[0], screen, "normal").run())
    await screen.until_told("so you keep your seat")
    await screen.until_told("Round 1 of 1")
    assert await clients[0].my_table()
    screen.typed.put_nowait("quit")
    await session
    assert await clients[0].banned_until()
