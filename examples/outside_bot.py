"""A bot of your own, in one method. It opens when its melds are worth enough, and discards its lowest spare tile.

python examples/outside_bot.py [ADDRESS]
okey101 arena --seat 127.0.0.1:50200
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import grpc

from okey101.rules import Discard, Draw, Lay, Move, Style, View
from okey101.solver import best_melds
from okey101.v1 import bot_pb2, bot_pb2_grpc
from okey101.wire.moves import move_to_wire
from okey101.wire.views import view_from_wire


def choose(view: View) -> list[Move]:
    if Draw in view.allowed:
        return [Draw()]  # The bot is asked again, with the tile in its hand.
    public, moves = view.public, list[Move]()
    points, melds = best_melds(view.hand, public.okey)
    spare = list(view.hand)
    for meld in melds:
        for tile in meld.tiles:
            spare.remove(tile)
    if melds and (public.opening_of(public.turn.seat) or points >= public.threshold(Style.MELDS)):
        moves.append(Lay(melds))
        public = view.after(Lay(melds)).public
    return [*moves, Discard(min(spare, key=lambda tile: (public.discard_offence(tile) is not None, tile.number)))]


class Bot(bot_pb2_grpc.BotServiceServicer):
    def ChooseMoves(self, request: bot_pb2.ChooseMovesRequest, context: object) -> bot_pb2.ChooseMovesResponse:
        return bot_pb2.ChooseMovesResponse(moves=map(move_to_wire, choose(view_from_wire(request.view))))


def main(address: str = "127.0.0.1:50200") -> None:
    server = grpc.server(ThreadPoolExecutor(), options=[("grpc.so_reuseport", 0)])
    bot_pb2_grpc.add_BotServiceServicer_to_server(Bot(), server)
    port = server.add_insecure_port(address)
    server.start()
    print(f"Serving at {address.rpartition(':')[0]}:{port}", flush=True)
    with suppress(KeyboardInterrupt):
        server.wait_for_termination()


if __name__ == "__main__":
    main(*sys.argv[1:2])
