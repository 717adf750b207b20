"""House rules in real games, and rules that an engine does not know."""

import json

import pytest
from grpc import StatusCode

from okey101.records import Record, verify
from okey101.rules.options import HOUSE_RULES
from okey101.v1 import errors_pb2
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import UnknownRuleError, options_from_wire
from okey101.wire.views import view_from_wire
from okey101_cli.arena.rounds import all_option_sets
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from tests.support.newer_rules import NEWER_RULE_OFF, NEWER_RULE_ON, with_field
from tests.support.raw_games import RawGame, begin
from tests.support.sdk_games import against_bots, play_out
from tests.support.stacks import eventually, refusal


@pytest.mark.parametrize("options", all_option_sets()[:3], ids=range(3))
async def test_a_game_under_random_options_is_played_replayed_and_verified(stack, guest, options):
    client = await guest(stack)
    _, game = await against_bots(client, rounds=2, **options._asdict())
    updates = await play_out(game)
    assert {update.view.public.options for update in updates} == {options}
    verify(Record.from_json(text := await game.export()))
    assert list(json.loads(text)["options"]) == ["partners", "escalation", "collect_fine", *options.house_rules]
    assert (await game.replay(2))[-1].round == updates[-1].state.round


async def test_house_rules_outlive_their_engine(pair):
    game = await begin(pair, **dict.fromkeys(HOUSE_RULES, True))
    await pair.stop("engine", replica=0)
    assert options_from_wire((await game.via(1).until(lambda view: True)).rules).house_rules == list(HOUSE_RULES)


async def test_an_unknown_rule_is_refused_unless_it_is_a_house_rule_that_is_off(engine):
    game = RawGame(engine, "game", (), 0)
    await game.control("PrepareGame", rounds=1)
    seats = [{"player_id": f"p{seat}"} for seat in range(4)]
    with pytest.raises(ApiError, match="rule that this version does not know") as refused:
        await game.control("BeginGame", seats=seats, rules=with_field(NEWER_RULE_ON, rounds=1))
    assert refused.value.reason == errors_pb2.ERROR_REASON_INVALID_FIELD
    await game.control("BeginGame", seats=seats, rules=with_field(NEWER_RULE_OFF, rounds=1))

    view = await game.view()
    view.rules.MergeFromString(NEWER_RULE_OFF)
    assert view_from_wire(view).public.options == options_from_wire(TableRules())
    view.rules.MergeFromString(NEWER_RULE_ON)
    with pytest.raises(UnknownRuleError):
        view_from_wire(view)


async def test_a_game_with_an_unknown_rule_is_left_whole_for_a_newer_engine(engine, sql):
    game, other = await begin(engine), await begin(engine)
    await engine.stop()
    setup = await sql.fetchval("SELECT setup FROM games WHERE id = $1", game.id)
    newer = BeginGameRequest.FromString(setup)
    newer.rules.MergeFromString(NEWER_RULE_ON)
    store = "UPDATE games SET setup = $2, checksum = substr(sha256($2 || last_secret), 1, 4) WHERE id = $1"
    await sql.execute(store, game.id, newer.SerializeToString())

    await engine.start("engine")
    await other.until(lambda view: True)
    await eventually(lambda: sql.fetchval("SELECT fence = 2 AND owner IS NULL FROM games WHERE id = $1", game.id))
    await engine.hosts["engine", 0].jobs.run_periodic_now()
    assert (await refusal(game.get()))[0] is StatusCode.UNAVAILABLE
    assert tuple(await sql.fetchrow("SELECT stage, owner, fence FROM games WHERE id = $1", game.id)) == (
        "running",
        None,
        2,
    )

    await engine.stop()
    await sql.execute(store, game.id, setup)
    await engine.start("engine")
    await game.until(lambda view: True)
    await game.play_turn()
