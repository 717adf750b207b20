"""What the player types at a table."""

import asyncio
from collections.abc import Awaitable, Callable

from okey101.client import Game, RefusedError, Table, TransportError, Update
from okey101.client.options import enum_words
from okey101.rules import NotationError, Style, parse_move
from okey101.solver.racks import Rack, parse_rack
from okey101.v1.game_pb2 import GAME_STATUS_SCORE_SHEET
from okey101.v1.lobby_pb2 import Phrase
from okey101.v1.rules_pb2 import CHAT_MODE_PHRASES
from okey101.wire.errors import WireError
from okey101_cli.terminal.advice import hints_table, points_table
from okey101_cli.terminal.game_display import GameDisplay
from okey101_cli.terminal.help import help_page
from okey101_cli.terminal.narration import time_to_wait
from okey101_cli.terminal.screen import Screen

_PHRASES = enum_words(Phrase.DESCRIPTOR)


class _Impossible(Exception):
    """The hand allows no such move."""


class Commands:
    """Reads the player's lines, and carries them out."""

    def __init__(self, table: Table, display: GameDisplay, screen: Screen, fill: Callable[[], Awaitable[None]]) -> None:
        self.game: Game | None = None
        self.start_typed = asyncio.Event()
        self._table = table
        self._display = display
        self._screen = screen
        self._fill = fill

    def prompt(self) -> str:
        """Returns the prompt: whose turn it is, and the time left."""
        shown = self._display.shown
        if shown is None or shown.view is None:
            return "waiting> "
        if shown.waiting_for is not None:
            return f"waiting for {self._display.names[shown.waiting_for]}, {time_to_wait(shown)} at most> "
        if shown.away:
            return "away> "
        seconds = round(shown.seconds_left or 0)
        if shown.view.public.is_over:
            return f"score sheet, {seconds} s> "
        whose = "your" if shown.my_turn else f"{self._display.names[shown.view.public.turn.seat]}'s"
        return f"{whose} turn, {seconds} s> "

    async def execute(self, line: str) -> None:
        """Carries a line out, and tells the player if that fails."""
        try:
            with self._screen.waiting():
                await self._execute(line)
        except (NotationError, WireError) as error:
            self._screen.tell(f"{_sentence(str(error))} Type help for examples.", "red")
        except _Impossible as error:
            self._screen.tell(str(error), "red")
        except RefusedError as error:
            self._screen.tell(f"Refused: {self._explanation(error)}.", "red")
        except TransportError:
            self._screen.tell("The server has no answer to that just now.", "red")

    async def _execute(self, line: str) -> None:
        match line.lower().split():
            case ["help" | "?"]:
                self._screen.show(help_page())
            case ["say", _, *_]:
                await self._say(line.split(maxsplit=1)[1].strip())
            case ["say"]:
                self._screen.tell("Write say, then your text.", "red")
            case ["start"]:
                self.start_typed.set()
            case ["bots"]:
                await self._fill()
            case _:
                await self._in_game(line.replace("*", ""))

    async def _say(self, text: str) -> None:
        phrase = "_".join(text.lower().split())
        if self._table.state.rules.chat == CHAT_MODE_PHRASES and phrase in _PHRASES:
            await self._table.say_phrase(phrase)
        else:
            await self._table.say(text)

    async def _in_game(self, line: str) -> None:
        match line.lower().split():
            case [] | ["next"]:
                shown = self._display.shown
                if self.game and shown and shown.awaits_dismissal:
                    await self.game.dismiss_score_sheet()
            case ["table" | "sort" | "scores" | "back" as word]:
                if game := await self._game_when(lambda _: True):
                    await self._look(word, game)
            case ["hint" | "hints"]:
                await self._advise(None)
            case ["points", *tiles]:
                if not tiles:
                    raise NotationError("write points, then tiles with | between the melds")
                await self._advise(parse_rack(" ".join(tiles)))
            case ["open", *tiles]:
                style = Style(tiles.pop(0)) if tiles and tiles[0] in tuple(Style) else Style.MELDS
                rack = parse_rack(" ".join(tiles))
                await self._move(lambda game: game.open_from_rack(rack, style) if rack else _lay_best(game, style))
            case ["layoff"]:
                await self._move(_lay_off)
            case ["finish"]:
                await self._move(_finish)
            case _:
                if moves := [parse_move(text.strip()) for text in line.split(";") if text.strip()]:
                    await self._move(lambda game: game.play(moves))

    async def _game_when(self, due: Callable[[Update], bool]) -> Game | None:
        """A script's lines wait until they are due. A person is answered at once."""
        if not self._screen.interactive:
            await self._display.until(due)
        if self._display.shown is None:
            self._screen.tell("The game has not begun.", "red")
            return None
        return self.game

    async def _look(self, word: str, game: Game) -> None:
        if word == "scores":
            self._display.show_sheet()
        elif word == "back":
            await game.come_back()
            self._screen.tell("The seat is yours.")
        else:
            self._display.by_number ^= word == "sort"
            self._display.show_table()

    async def _advise(self, rack: Rack | None) -> None:
        """Scores a rack, or gives hints."""
        game = await self._game_when(_is_for_me)
        if game and (shown := self._display.shown) and (view := shown.view):
            self._screen.show(
                points_table(await game.score_rack(rack), view) if rack else hints_table(await game.hints(), view)
            )

    async def _move(self, make: Callable[[Game], Awaitable[int]]) -> None:
        if game := await self._game_when(_is_for_me):
            sequence = await make(game)
            await self._display.until(lambda shown: shown.sequence >= sequence)

    def _explanation(self, error: RefusedError) -> str:
        shown = self._display.shown
        match error.reason:
            case "PLAYER_AWAY":
                return "a bot plays for you; type back first"
            case "NOT_YOUR_TURN":
                return f"it is {self._display.names[int(error.figures['seat'])]}'s turn"
            case "CHAT_RESTRICTED" if self._table.state.rules.chat == CHAT_MODE_PHRASES:
                return "here you can only say " + ", ".join(_PHRASES).replace("_", " ")
            case "STALE_SEQUENCE":
                return "the table has changed since you looked"
            case "ROUND_OVER" if shown and shown.state.status == GAME_STATUS_SCORE_SHEET:
                return "the round is over; press Enter for the next"
        return str(error)


async def _lay_best(game: Game, style: Style) -> int:
    hints = await game.hints()
    best = hints.by_pairs if style is Style.PAIRS else hints.by_melds
    if not best.melds:
        raise _Impossible(f"You hold no {style}.")
    # As a rack, so that the server refuses an opening that falls short, rather than staging it.
    return await game.open_from_rack([slot for meld in best.melds for slot in (*meld.tiles, None)], style)


async def _lay_off(game: Game) -> int:
    if not (moves := (await game.hints()).lay_off):
        raise _Impossible("You can lay nothing off now.")
    return await game.play(moves)


async def _finish(game: Game) -> int:
    if not (moves := (await game.hints()).finish):
        raise _Impossible("You cannot finish now.")
    return await game.play(moves)


def _is_for_me(shown: Update) -> bool:
    return shown.my_turn or shown.away


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
