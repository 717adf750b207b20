"""Hints that come with the updates, and the cache behind them."""

import random

import pytest
from grpc import StatusCode

from okey101.bots import Level, choose_moves
from okey101.rules import Draw, Round
from okey101.rules.deals import shuffled_deal
from okey101.solver.assistance import hints_for, must_draw
from okey101.v1.assistance_pb2 import Hints
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.assistance import hints_from_wire
from okey101.wire.table_rules import complete_rules, options_from_wire
from okey101.wire.views import view_from_wire
from okey101_engine.live import hints
from okey101_engine.model.state import GameState, Setup
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from tests.support.raw_api import once_available
from tests.support.raw_games import PLAYERS, begin
from tests.support.stacks import refusal

SWITCHES = [field.name for field in TableRules.DESCRIPTOR.fields if field.type == field.TYPE_BOOL]


def positions(seed):
    """Each position of a round between bots, under house rules that are drawn from the seed."""
    chance = random.Random(seed)
    rules = complete_rules(TableRules(**{name: chance.random() < 0.5 for name in SWITCHES} | {"assisted": True}))
    setup, played = (
        Setup(BeginGameRequest(rules=rules), b""),
        Round.start(shuffled_deal(bytes([seed])), options_from_wire(rules)),
    )
    while not played.public.is_over:
        for move in choose_moves(played.view(played.public.turn.seat)):
            played = played.play(move)
            yield GameState(setup, (), round=played)


@pytest.mark.parametrize("seed", range(6))
def test_cached_hints_are_always_those_of_the_present_view(seed):
    cache, found = hints.HintCache(), []
    for state in positions(seed):
        for seat in range(4):
            found.append(encoded := cache.at_once(state, seat))
            assert encoded is None or hints_from_wire(Hints.FromString(encoded)) == hints_for(state.view(seat))
    assert found.count(None) < len(found) / 10


@pytest.mark.parametrize("seed", range(4))
def test_every_level_draws_when_the_engine_draws_for_it(seed):
    views = [state.view(state.round.public.turn.seat) for state in positions(seed)]
    forced = [view for view in views if must_draw(view)]
    assert len(forced) > 5
    assert all(choose_moves(view, level, seed) == [Draw()] for view in forced for level in Level)


async def test_each_seat_that_asks_gets_its_own_hints_and_nobody_else_does(engine):
    game = await begin(engine)
    asking = {player: game.watch(player, with_hints=True) for player in PLAYERS[:2]}
    others = [game.watch("p0"), game.watch("watcher", with_hints=True)]
    for stream in (*asking.values(), *others):
        assert (await stream.next()).reset
    for _ in range(10):
        last = (await game.play(*await game.next_move())).sequence
    for stream in (*asking.values(), *others):
        await stream.until(lambda update: update.sequence == last)

    assert not any(update.HasField("hints") for stream in others for update in stream.seen)
    for stream in asking.values():
        hinted = [update for update in stream.seen if update.HasField("hints")]
        assert len(hinted) > len(stream.seen) / 2
        assert all(hints_from_wire(it.hints) == hints_for(view_from_wire(it.view)) for it in hinted)
    assert not (await game.watch("p0", after_sequence=0, with_hints=True).next()).HasField("hints")


async def test_a_table_that_is_not_assisted_sends_none(engine):
    game = await begin(engine, assisted=False)
    stream = game.watch("p0", with_hints=True)
    await stream.next()
    last = (await game.play(*await game.next_move())).sequence
    await stream.until(lambda update: update.sequence == last)
    assert not any(update.HasField("hints") for update in stream.seen)


async def test_a_long_search_is_left_to_the_bot_service_and_made_once(engine, long_searches):
    game = await begin(engine)
    player = await game.in_turn()
    first = await game.watch(player, with_hints=True).next()
    assert not first.HasField("hints")
    assert (await refusal(game.call("GetHints", player)))[0] is StatusCode.UNAVAILABLE

    await engine.start("bot")
    answer = await once_available(lambda: game.call("GetHints", player))
    assert hints_from_wire(answer.hints) == hints_for(view_from_wire(first.view))
    await engine.stop("bot")
    assert (await game.call("GetHints", player)).hints == answer.hints
