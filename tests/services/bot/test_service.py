import pytest

from okey101.bots import Level, choose_moves
from okey101.v1.bot_pb2 import ChooseMovesRequest
from okey101.v1.bot_pb2_grpc import BotServiceStub
from okey101.wire.moves import moves_from_wire
from okey101.wire.views import view_to_wire
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import GrpcCall
from tests.unit.bots.turns import first_turn_that_differs
from tests.unit.solver.positions import position


@pytest.fixture
async def ask(new_stack):
    peer = (await new_stack().start("bot")).peer("bot")

    async def ask(view, level):
        request = ChooseMovesRequest(view=view_to_wire(view), level=f"BOT_LEVEL_{level.name}", seed=2**63)
        return moves_from_wire((await peer.call(BotServiceStub(peer.channel).ChooseMoves, request, timeout=60)).moves)

    return ask


async def test_each_level_is_served_and_hard_hurries_near_the_deadline(ask, monkeypatch):
    view = first_turn_that_differs()
    for level in Level:
        assert await ask(view, level) == choose_moves(view, level, 2**63)
    monkeypatch.setattr(GrpcCall, "time_remaining", lambda call: 0.0)
    assert await ask(view, Level.HARD) == choose_moves(view, Level.NORMAL)


async def test_an_impossible_hand_is_refused(ask):
    with pytest.raises(ApiError, match="third copy of R5"):
        await ask(position("R5 R5 B7", offer="R5"), Level.HARD)
