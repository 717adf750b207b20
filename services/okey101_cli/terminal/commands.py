"""What the player types at a table."""

from collections.abc import Awaitable, Callable

from rich.table import Table as Grid

from okey101.client import Game, RefusedError, Table, Update
from okey101.client.choices import enum_words
from okey101.rules import NotationError, parse_move
from okey101.v1.game_pb2 import GAME_STATUS_SCORE_SHEET
from okey101.v1.lobby_pb2 import Phrase
from okey101.v1.rules_pb2 import CHAT_MODE_PHRASES
from okey101.wire.errors import WireError
from okey101_bot.strategy import choose_moves
from okey101_cli.terminal.following import Follower
from okey101_cli.terminal.screen import Screen

_PHRASES = enum_words(Phrase.DESCRIPTOR)
_INTRODUCTION = (
    "Tiles are R7, B12, Y3, K9 (K is black) and F, the false okey, which plays as the face of the okey. A * marks the "
    "wild okeys. In a turn you get a tile, put tiles on the board if you can, and discard one. Join moves with ; to "
    "play all or none."
)
_HELP = {
    "draw": "take the top tile of the stock",
    "take": "take the last discard; it must reach the board in this turn",
    "return": "put the taken tile back, and then draw",
    "lay run R1 R2 R3, group R9 B9 K9": "lay melds; until they are enough to open, they are only staged",
    "lay pair B4 B4, pair Y7 Y7": "lay pairs",
    "collect": "pick your staged melds up",
    "add 2 R4 [low|high]": "lay R4 off on meld 2",
    "swap 2 R4": "give R4 for the okey that stands for it in meld 2",
    "discard R4": "end your turn",
    "": "",
    "hint": "what a bot would play, at an assisted table",
    "table": "show the table again",
    "sort": "order your hand by number, or by colour again",
    "scores": "show the score sheet",
    "next, or Enter": "dismiss the score sheet",
    "back": "take your seat back after being away",
    "say TEXT": "chat",
    "bots": "as host, fill the free seats with bots",
    "quit": "leave the table; so do Ctrl-C and Ctrl-D",
}


class Commands:
    def __init__(self, table: Table, follower: Follower, screen: Screen, fill: Callable[[], Awaitable[None]]) -> None:
        self.game: Game | None = None
        self._table = table
        self._follower = follower
        self._screen = screen
        self._fill = fill

    def prompt(self) -> str:
        shown = self._follower.shown
        if shown is None or shown.view is None:
            return "waiting> "
        if shown.away:
            return "away> "
        if shown.view.public.is_over:
            return f"score sheet, {self._follower.seconds_left} s> "
        whose = "your" if shown.my_turn else f"{self._follower.names[shown.view.public.turn.seat]}'s"
        return f"{whose} turn, {self._follower.seconds_left} s> "

    async def obey(self, line: str) -> None:
        try:
            with self._screen.waiting():
                await self._obey(line)
        except (NotationError, WireError) as error:
            self._screen.tell(f"{_sentence(str(error))} Type help for examples.", "red")
        except RefusedError as error:
            self._screen.tell(f"Refused: {self._explanation(error)}.", "red")

    async def _obey(self, line: str) -> None:
        match line.lower().split():
            case ["help" | "?"]:
                self._help()
            case ["say", _, *_]:
                await self._say(line.split(maxsplit=1)[1].strip())
            case ["say"]:
                self._screen.tell("Write say, then your text.", "red")
            case ["bots"]:
                await self._fill()
            case words:
                await self._in_game(words, line)

    async def _say(self, text: str) -> None:
        phrase = "_".join(text.lower().split())
        if self._table.state.rules.chat == CHAT_MODE_PHRASES and phrase in _PHRASES:
            await self._table.say_phrase(phrase)
        else:
            await self._table.say(text)

    async def _in_game(self, words: list[str], line: str) -> None:
        match words:
            case [] | ["next"]:
                shown = self._follower.shown
                if self.game and shown and shown.awaits_dismissal:
                    await self.game.dismiss_score_sheet()
            case ["table" | "sort" | "scores" | "back" as word]:
                if game := await self._game_when(lambda _: True):
                    await self._look(word, game)
            case ["hint"]:
                if await self._game_when(_is_for_me):
                    self._hint()
            case _:
                moves = [parse_move(text.strip()) for text in line.replace("*", "").split(";") if text.strip()]
                if moves and (game := await self._game_when(_is_for_me)):
                    sequence = await game.play(moves)
                    await self._follower.until(lambda shown: shown.sequence >= sequence)

    async def _game_when(self, due: Callable[[Update], bool]) -> Game | None:
        """A script's lines wait until they are due. A person is answered at once."""
        if not self._screen.interactive:
            await self._follower.until(due)
        if self._follower.shown is None:
            self._screen.tell("The game has not begun.", "red")
            return None
        return self.game

    async def _look(self, word: str, game: Game) -> None:
        if word == "scores":
            self._follower.show_sheet()
        elif word == "back":
            await game.come_back()
            self._screen.tell("The seat is yours.")
        else:
            self._follower.by_number ^= word == "sort"
            self._follower.show_table()

    def _hint(self) -> None:
        shown = self._follower.shown
        if shown and not shown.state.rules.assisted:
            self._screen.tell("This table allows no assistance.", "red")
        elif shown and shown.view and shown.my_turn:
            self._screen.tell("Hint: " + "; ".join(map(str, choose_moves(shown.view))))
        else:
            self._screen.tell("There are hints only in your turn.", "red")

    def _help(self) -> None:
        grid = Grid.grid(padding=(0, 3))
        grid.add_column(style="bold")
        for row in _HELP.items():
            grid.add_row(*row)
        self._screen.show(_INTRODUCTION, "", grid)

    def _explanation(self, error: RefusedError) -> str:
        shown = self._follower.shown
        match error.reason:
            case "PLAYER_AWAY":
                return "a bot plays for you; type back first"
            case "NOT_YOUR_TURN":
                return f"it is {self._follower.names[int(error.figures['seat'])]}'s turn"
            case "CHAT_RESTRICTED" if self._table.state.rules.chat == CHAT_MODE_PHRASES:
                return "here you can only say " + ", ".join(_PHRASES).replace("_", " ")
            case "STALE_SEQUENCE":
                return "the table has changed since you looked"
            case "ROUND_OVER" if shown and shown.state.status == GAME_STATUS_SCORE_SHEET:
                return "the round is over; press Enter for the next"
        return str(error)


def _is_for_me(shown: Update) -> bool:
    return shown.my_turn or shown.away


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
