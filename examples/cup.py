"""A cup of 16 on reserved tables: four games, and a final of their winners. Nothing in it polls.

With `okey101 up` running: python examples/cup.py .okey101/studio.key [ADDRESS]

`run_cup` is the studio's part. The rest stands in for the entrants' apps: one entrant never comes, one leaves their
game, and one is idling at another table when the cup begins.
"""

import asyncio
import contextlib
import secrets
import sys
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from okey101.bots import choose_moves
from okey101.client import Bot, Client, ConflictError, Game, RefusedError, Studio
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT
from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT, GameSummary, StudioEvent

ENTRANTS, ROUNDS, START_SECONDS = 16, 1, 8


async def run_cup(studio: Studio, entrants: Sequence[str]) -> str | None:
    """Returns the winner's external id, or None if nobody played the final to its end."""
    cup, heats = f"cup-{secrets.token_hex(4)}", [f"heat-{number}" for number in range(1, 5)]
    tables: dict[str, tuple[str, list[str | None]]] = {}  # those whose end is awaited, with their stage and users
    winners: dict[str, str | None] = {}

    async def seat(stage: str, users: list[str | None]) -> None:
        while any(users):
            try:
                table_id = await studio.reserve_table(
                    [user or Bot() for user in users],
                    reference=f"{cup}/{stage}",
                    start_seconds=START_SECONDS,
                    no_show_bot="normal",
                    unseat=True,
                    rounds=ROUNDS,
                    rated=False,  # The cup moves no rating, and a leaver gets no ban.
                )
            except RefusedError as refusal:
                if "seat" not in refusal.figures:
                    raise
                users[int(refusal.figures["seat"])] = None  # They are in another game, banned or deleted.
            else:
                tables[table_id] = stage, users
                return

    async def play_out(events: AsyncIterator[StudioEvent]) -> None:
        while tables:
            event = await anext(events)
            if event.table_id not in tables:
                continue
            (stage, users), game = tables.pop(event.table_id), event.game_ended
            if game.abort_cause == ABORT_CAUSE_SERVER_FAULT or event.table_cancelled.cause == CANCELLATION_SERVER_FAULT:
                await seat(stage, users)
            else:
                winners[stage] = winner_of(game)
                print(f"{cup}/{stage}: {winners[stage] or 'nobody'} wins{absences(game)}", flush=True)

    async with contextlib.aclosing(studio.watch_events(kinds=["game_ended", "table_cancelled"])) as events:
        for index, heat in enumerate(heats):
            await seat(heat, [*entrants[4 * index : 4 * index + 4]])
        await play_out(events)
        await seat("final", [winners.get(heat) for heat in heats])
        await play_out(events)
    return winners.get("final")


def winner_of(game: GameSummary) -> str | None:
    """The best placed of those who played to the end; in a tie, the first seat. A cancelled table has no winner."""
    played = [it for it in game.seats if it.place and it.HasField("player") and not (it.away or it.unattended)]
    return min(played, key=lambda seat: seat.place).player.external_id if played else None


def absences(game: GameSummary) -> str:
    leavers = [seat.starting_player for seat in game.seats if seat.starting_player != seat.player]
    notes = [f"{it.external_id} did not come" for it in game.no_shows] + [f"{it.external_id} left" for it in leavers]
    return "".join(f"; {note}" for note in notes)


async def attend(client: Client, *, leaves: bool) -> None:
    """An entrant's app: it plays at each reserved table at which it finds itself."""
    played_at = set()
    async for update in client.watch_me():
        state = update.state.table
        if state.reserved and state.id not in played_at:
            played_at.add(state.id)
            table = await client.table(state.id)
            game = await table.start()
            if leaves:
                await table.leave()
            else:
                await play(game)


async def play(game: Game) -> None:
    async for update in game.updates():
        with contextlib.suppress(ConflictError):  # The clock was faster.
            if update.my_turn:
                await game.play(choose_moves(update.view))
            elif update.awaits_dismissal:
                await game.dismiss_score_sheet()


async def main(key: str, address: str = "127.0.0.1:50101") -> None:
    entrants = [f"entrant-{number:02}" for number in range(1, ENTRANTS + 1)]
    absent, leaver, idler = entrants[1], entrants[6], entrants[11]
    async with contextlib.AsyncExitStack() as cleanup, asyncio.TaskGroup() as group:
        studio, apps = await cleanup.enter_async_context(Studio(address, key=key, actor="cup")), []
        for user in entrants:
            client = await cleanup.enter_async_context(Client(address))
            await client.restore((await studio.sign_in_player(user, name=user)).refresh_token)
            if user == idler:
                await client.quick_seat()
            if user != absent:
                apps.append(group.create_task(attend(client, leaves=user == leaver)))
        print(f"The cup goes to {await run_cup(studio, entrants) or 'nobody'}.")
        for app in apps:
            app.cancel()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    asyncio.run(main(Path(sys.argv[1]).read_text(), *sys.argv[2:3]))
