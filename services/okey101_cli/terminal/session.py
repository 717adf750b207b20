"""One person's stay at a table, from sitting down to leaving."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable

from rich.text import Text

from okey101.client import Client, Game, Okey101Error, RefusedError, StartUndoneError, Table, TransportError
from okey101.client.options import Level, enum_words
from okey101.rules import SEATS
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED
from okey101.v1.lobby_pb2 import TABLE_STATUS_WAITING, Phrase
from okey101_cli.sanitize import sanitize
from okey101_cli.terminal.commands import Commands
from okey101_cli.terminal.game_display import GameDisplay
from okey101_cli.terminal.screen import Screen

_RATING_SECONDS = 10
_LEAVING_SECONDS = 3
_PHRASES = {number: word.replace("_", " ") for word, number in enum_words(Phrase.DESCRIPTOR).items()}


class TableSession:
    """Runs the game, the typed commands and the chat side by side."""

    def __init__(self, client: Client, table: Table, screen: Screen, level: Level) -> None:
        self._client = client
        self._table = table
        self._screen = screen
        self._level = level
        self._display = GameDisplay(screen)
        self._commands = Commands(table, self._display, screen, self._fill_with_bots)
        self._last_chat_line_id = 0
        self._has_asked_to_leave = False

    async def run(self) -> None:
        """Returns when the game or the input ends, having left the table unless the server refused that."""
        try:
            with self._screen.opened():
                async with contextlib.aclosing(self._screen.lines(self._commands.prompt)) as lines:
                    while await self._stay(lines) and not await self._leave():
                        self._screen.tell("Type quit again to leave it, at the usual cost.", "yellow")
                        self._has_asked_to_leave = False
            if self._commands.game:
                await self._show_rating(self._commands.game)
        finally:
            if not self._has_asked_to_leave:
                await self._leave()

    async def _stay(self, lines: AsyncIterator[str]) -> bool:
        """Runs until the game or the input ends, or the player types quit. Returns whether they typed quit."""
        async with asyncio.TaskGroup() as group:
            playing, typing = group.create_task(self._play()), group.create_task(self._take_commands(lines))
            others = [
                group.create_task(_ignoring_server_errors(show)) for show in (self._show_players, self._show_chat)
            ]
            await asyncio.wait([playing, typing], return_when=asyncio.FIRST_COMPLETED)
            for task in (playing, typing, *others):
                task.cancel()
        return not typing.cancelled() and typing.result()

    async def _play(self) -> None:
        try:
            game = await self._table.start()
        except StartUndoneError:
            self._screen.tell("The host has seated a bot, so the game would be unrated. Type start, or quit.", "yellow")
            await self._commands.start_typed.wait()
            game = await self._table.start(accept_bots=True)
        self._commands.game = game
        await self._display.follow(game)
        if game.latest and not game.latest.game_over:
            self._screen.tell("You were away for too long, and have lost your seat.", "bold yellow")

    async def _take_commands(self, lines: AsyncIterator[str]) -> bool:
        """Returns True when the player types quit, and False at the end of the input."""
        async for line in lines:
            if line.lower().split() in (["quit"], ["exit"]):
                return True
            await self._commands.execute(line)
        return False

    async def _fill_with_bots(self) -> None:
        free = self._free_seats()
        for seat in free:
            await self._table.add_bot(self._level, seat=seat)
        if not free:
            self._screen.tell("No seat is free.", "red")

    def _free_seats(self) -> list[int]:
        return [at for at, seat in enumerate(self._table.state.seats) if not (seat.player.id or seat.bot_level)]

    async def _show_players(self) -> None:
        told = ""
        async for state in self._table.updates():
            if state.status != TABLE_STATUS_WAITING:
                return
            names = ", ".join(seat.player.name for seat in state.seats if seat.player.id)
            free = len(self._free_seats())
            news = f"At the table: {names}. Waiting for {free} more." if 0 < free < SEATS else told
            news = f"Looking for players. In the queue: {state.waiting_count}." if state.ticket else news
            if news != told:
                self._screen.tell(told := news, "dim")

    async def _show_chat(self) -> None:
        async for line in self._table.chat(after=self._last_chat_line_id):
            self._last_chat_line_id = line.id
            if said := line.text or _PHRASES.get(line.phrase):
                self._screen.show(Text.assemble((sanitize(line.player.name), "magenta"), " says: ", sanitize(said)))

    async def _show_rating(self, game: Game) -> None:
        if game.latest is None or game.latest.state.status != GAME_STATUS_FINISHED:
            return
        for warning in game.deal_warnings:
            self._screen.tell(f"About the deals: {warning}.")
        if game.verified_rounds and game.own_entropy_counts:
            self._screen.tell("The deals match what the server committed to before the start.", "dim")
        if game.latest.state.rated:
            if game.latest.state.seats[game.latest.state.seat].unattended:
                self._screen.tell("A bot or the clock made most of your discards, so a win brings you no rating.")
            try:
                change = await self._client.ratings.wait_for_change(game.id, timeout=_RATING_SECONDS)
            except TimeoutError:
                self._screen.tell("Your rating has yet to be updated.")
            else:
                self._screen.tell(f"Your rating is now {change.rating_after} ({change.points:+}).")

    async def _leave(self) -> bool:
        """Gives the seat up, so that nobody waits for the player. It stops trying soon if the server is gone.

        Returns False if the player keeps the seat because their game has just begun.
        """
        self._has_asked_to_leave = True
        try:
            async with asyncio.timeout(_LEAVING_SECONDS):
                await self._table.leave()
        except (Okey101Error, TimeoutError) as error:
            if isinstance(error, RefusedError) and error.reason == "GAME_JUST_BEGAN":
                self._screen.tell("The game began just as you asked to leave, so you keep your seat.", "bold yellow")
                return False
        else:
            self._screen.tell("You have left the table.", "dim")
        return True


async def _ignoring_server_errors(show: Callable[[], Awaitable[None]]) -> None:
    """Runs `show`, again after each long outage. It ignores other errors, as the game can go on without the lobby."""
    with contextlib.suppress(Okey101Error):
        while True:
            try:
                return await show()
            except TransportError:
                await asyncio.sleep(1)
