"""Follows a game on the screen."""

import asyncio
from collections.abc import Callable

from okey101.client import Game, Update
from okey101.v1.game_pb2 import GAME_STATUS_SCORE_SHEET
from okey101_cli.terminal import drawing, narration
from okey101_cli.terminal.score_sheet import score_sheet
from okey101_cli.terminal.screen import Screen


class GameDisplay:
    """Prints a game's updates, and keeps the last one that the player was shown."""

    def __init__(self, screen: Screen) -> None:
        self.shown: Update | None = None
        self.names: list[str] = []  # by seat
        self.by_number = False
        self._screen = screen
        self._players: dict[str, str] = {}
        self._changed = asyncio.Condition()

    async def follow(self, game: Game) -> None:
        """Shows each update until the game ends."""
        async for update in game.updates(with_hints=True):
            self._learn_names(update)
            before, self.shown = self.shown, update
            self._show_changes(before, update)
            async with self._changed:
                self._changed.notify_all()

    async def until(self, holds: Callable[[Update], bool]) -> None:
        """Waits until the update that is shown passes the check."""
        async with self._changed:
            await self._changed.wait_for(lambda: self.shown is not None and holds(self.shown))

    def show_table(self) -> None:
        """Prints the table again."""
        if self.shown and self.shown.view:
            self._screen.show(drawing.table_panel(self.shown.state, self.shown.view, self.names, self.by_number))

    def show_sheet(self) -> None:
        """Prints the score sheet."""
        if self.shown:
            self._screen.show(score_sheet(self.shown.state, self.names))

    def _learn_names(self, update: Update) -> None:
        seats = update.state.seats
        self._players |= {seat.player_id: seat.name or "A player" for seat in seats if seat.player_id}
        self.names = [self._players.get(seat.player_id, f"Bot {index + 1}") for index, seat in enumerate(seats)]

    def _show_changes(self, before: Update | None, update: Update) -> None:
        screen, view = self._screen, update.view
        if view is None:
            self._show_results(update)
            return
        if before and before.view and before.state.round_number != update.state.round_number:
            okey, earlier = before.view.public.okey, None
        else:
            okey, earlier = view.public.okey, before.view if before and not update.reset else None
        screen.show(*narration.move_lines(update, okey, self.names))
        for news in narration.round_news(earlier, view, self.names) if earlier else ():
            screen.tell(news, "yellow")
        for news in narration.seat_news(update, self._players):
            screen.tell(news, "dim")
        for news in narration.wait_news(before, update, self.names):
            screen.tell(news, "yellow")
        self._show_results(update)
        if update.away and not (before and before.away):
            screen.tell("You keep running out of time, so a bot plays for you. Type back.", "bold yellow")
        if view.public.is_over:
            return
        if earlier is None or (update.my_turn and not (before and before.my_turn)):
            self.show_table()
        elif update.my_turn and view != earlier:
            changed = view.public.board != earlier.public.board
            screen.show(drawing.own_rows(update.state, view, self.by_number, with_board=changed))

    def _show_results(self, update: Update) -> None:
        for result in update.results:
            self._screen.tell(narration.result_heading(result, self.names), "bold green")
            self._screen.show(narration.result_table(result, self.names))
        if update.results:
            self.show_sheet()
            if update.state.status == GAME_STATUS_SCORE_SHEET:
                self._screen.tell("Press Enter for the next round.", "dim")
        if update.game_over:
            self._screen.tell(narration.verdict(update.state, self.names), "bold green")
