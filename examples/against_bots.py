"""A whole game against three bots. With `okey101 up` running: python examples/against_bots.py [ADDRESS]"""

import asyncio
import sys

from okey101.bots import choose_moves
from okey101.client import Client


async def main(address: str = "127.0.0.1:50101") -> None:
    async with Client(address) as client:
        await client.sign_in_as_guest()
        table = await client.create_table(rounds=1)
        for _ in range(3):
            await table.add_bot()
        game = await table.start()
        async for update in game.updates():
            if update.my_turn and update.view:
                moves = choose_moves(update.view)  # Your own player goes here: "draw", "discard R7", ...
                print(*moves, sep="; ")
                await game.play(moves)
        print("Penalties:", [seat.penalty for seat in update.state.seats])
        await table.leave()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:2]))
