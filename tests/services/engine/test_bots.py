import asyncio

import grpc
import pytest

from okey101.v1 import bot_pb2, game_pb2
from okey101.wire.views import view_from_wire
from tests.support.raw_games import begin, kinds


async def actors_of_bots_moves(game):
    """Plays seat 0 through a one-round game against bots."""
    stream = game.watch("p0", after_sequence=0)
    while update := await stream.next():
        if update.view.allowed_moves and {"move_played", "round_started"} & set(kinds(update)):
            await game.play(*await game.next_move())
    assert stream.seen[-1].view.status == game_pb2.GAME_STATUS_FINISHED
    return {event.move_played.actor for update in stream.seen for event in update.events if event.move_played.seat}


async def test_bots_play_their_seats_through_the_bot_service(new_stack):
    game = await begin(await new_stack().start("bot", "engine"), ("p0", "", "", ""), rounds=1)
    assert await actors_of_bots_moves(game) == {game_pb2.ACTOR_BOT}
    assert not (await game.view()).rated


async def test_a_bot_pauses_like_a_person(new_stack):
    stack = await new_stack(bot_pause_seconds=1).start("engine")
    game = await begin(stack, ("p0", "", "", ""))
    if await game.in_turn() == "p0":
        await game.play_turn()
    before = await game.get()
    stack.clock.advance(0.49)
    assert (await game.get()).sequence == before.sequence
    stack.clock.advance(1.02)
    await game.until(lambda view: view.round.turn != before.view.round.turn)


class BadBot:
    def __init__(self, moves):
        self.moves, self.asked = moves, []

    async def ChooseMoves(self, request, context):
        self.asked.append((request.view, dict(context.invocation_metadata())))
        if self.moves is None:
            await asyncio.Event().wait()
        if isinstance(self.moves, bytes):
            return self.moves
        return bot_pb2.ChooseMovesResponse(moves=self.moves).SerializeToString()


@pytest.mark.parametrize(
    "moves", [[{"collect": {}}], [{}], [], None, b"\xff"], ids=["illegal", "nonsense", "empty", "silent", "no message"]
)
async def test_a_bad_bot_does_not_stop_the_game(new_stack, moves):
    bot, server = BadBot(moves), grpc.aio.server()
    handler = grpc.unary_unary_rpc_method_handler(bot.ChooseMoves, bot_pb2.ChooseMovesRequest.FromString)
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler("okey101.v1.BotService", {"ChooseMoves": handler})]
    )
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        stack = await new_stack(outside_bot_address=address, bot_timeout_seconds=0.1).start("engine")
        assert await actors_of_bots_moves(await begin(stack, ("p0", "", "", ""), rounds=1)) == {game_pb2.ACTOR_SERVER}
    finally:
        await server.stop(None)
    assert bot.asked
    for view, headers in bot.asked:
        assert view_from_wire(view).in_turn
        assert "authorization" not in headers
