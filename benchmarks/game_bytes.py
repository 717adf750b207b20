"""The bytes of messages that one seat is sent in a game: `python benchmarks/game_bytes.py`.

Four clients play 11 rounds with the `normal` bot's moves, on a server of their own. Headers and TLS are not counted.
"""

import asyncio
import statistics
import zlib

from okey101.bots import choose_moves
from okey101.client import Game
from okey101.testing import Sandbox, Server, running_server
from okey101.v1.game_pb2 import GameUpdate

ROUNDS, GAMES = 11, 3


async def play(game: Game) -> list[bytes]:
    messages = []
    async for update in game.updates():
        messages.append(
            GameUpdate(sequence=update.sequence, events=update.events, view=update.state).SerializeToString()
        )
        if update.my_turn:
            await game.play(choose_moves(update.view))
        elif update.awaits_dismissal:
            await game.dismiss_score_sheet()
    return messages


async def main(server: Server) -> None:
    async with Sandbox(server) as okey:
        for _ in range(GAMES):
            clients = [await okey.guest() for _ in range(4)]
            games = await asyncio.gather(*(client.quick_play(rounds=ROUNDS) for client in clients))
            messages, *_ = await asyncio.gather(*map(play, games))
            sizes, deflated = list(map(len, messages)), len(zlib.compress(b"".join(messages)))
            print(
                f"{len(sizes)} updates, median {statistics.median(sizes):.0f} bytes, "
                f"{sum(sizes) / 1000:.0f} KB in all, {deflated / 1000:.0f} KB deflated as one stream"
            )


if __name__ == "__main__":
    with running_server(image="") as started:
        asyncio.run(main(started))
