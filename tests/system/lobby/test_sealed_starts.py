"""Starts that commit to their random bytes first, and reveal them when all Starts are fixed."""

import asyncio
import hashlib

import pytest

from okey101.client import Client, RefusedError
from okey101.v1 import lobby_pb2 as pb
from tests.support.raw_api import outcomes, reason, seated
from tests.support.stacks import refusal


def seal(player):
    return hashlib.sha256(player.id.encode()).digest()


def press_sealed(player, table):
    return player.start(table, entropy=b"", entropy_seal=seal(player))


def reveal(player, table, replica=None):
    return player.RevealEntropy(replica, table_id=table.id, entropy=player.id.encode())


async def full_table(api, kind):
    if kind != "matchmade":
        return await (api.full_table() if kind == "hosted" else api.reserved())
    players = await api.guests(4)
    table = [await player.quick() for player in players][-1]
    return table, sorted(players, key=lambda player: seated(table).index(player.id))


@pytest.mark.parametrize("kind", ["hosted", "reserved", "matchmade"])
async def test_the_seals_are_shown_before_any_bytes_are_taken_and_the_last_reveal_begins_the_game(studio_api, kind):
    table, [*sealing, plain] = await full_table(studio_api, kind)
    for player in sealing:
        assert not (await press_sealed(player, table)).entropy_seals
    assert await reason(reveal(sealing[0], table)) == "REVEAL_NOT_DUE"
    table = await plain.start(table)
    assert (table.status, list(table.entropy_seals)) == (pb.TABLE_STATUS_STARTING, list(map(seal, (*sealing, plain))))

    assert await reason(sealing[0].CancelStart(table_id=table.id)) == "TABLE_NOT_WAITING"
    assert not (await sealing[0].start(table, entropy=b"chosen later")).own_entropy
    assert (await refusal(sealing[0].RevealEntropy(table_id=table.id, entropy=b"other")))[2]["field"] == "entropy"
    await asyncio.gather(*(reveal(player, table, replica) for player in sealing for replica in (0, 1)))
    table = await plain.table(lambda table: table.status == pb.TABLE_STATUS_PLAYING)
    assert list((await plain.GetGame(game_id=table.game_id)).view.entropy) == [name.encode() for name in seated(table)]


async def test_a_player_who_does_not_reveal_holds_the_game_up_for_3_seconds_and_gives_no_bytes(api):
    table, [honest, silent] = await api.full_table(bots=2)
    for player in (honest, silent):
        await press_sealed(player, table)
    await reveal(honest, table)
    api.clock.advance(2.9)
    await api.run_jobs()
    assert (await honest.look(table)).status == pb.TABLE_STATUS_STARTING
    api.clock.advance(0.1)
    table = await honest.table(lambda table: table.status == pb.TABLE_STATUS_PLAYING)
    assert await outcomes(reveal(honest, table), reveal(silent, table)) == ["OK", "REVEAL_NOT_DUE"]
    assert list(table.entropy_seals) == [seal(honest), seal(silent), b"", b""]
    assert list((await honest.GetGame(game_id=table.game_id)).view.entropy) == [honest.id.encode(), b"", b"", b""]


async def test_a_seal_must_be_a_hash_of_some_bytes_and_stand_alone(api):
    table, [player, *_] = await api.full_table()
    for entropy, wrong in ((b"", b"short"), (b"both", seal(player)), (b"", hashlib.sha256().digest())):
        assert (await refusal(player.start(table, entropy=entropy, entropy_seal=wrong)))[2]["field"] == "entropy_seal"


async def test_the_sdk_raises_when_the_engine_is_full_and_does_not_try_again_unasked(new_api):
    api = await new_api("engine", max_games=1)
    running, _ = await api.game()
    async with Client(api.stack.address("lobby"), engine=api.stack.address("engine")) as client:
        await client.sign_in_as_guest()
        table = await client.create_table()
        for _ in range(3):
            await table.add_bot()
        with pytest.raises(RefusedError) as refused:
            await table.start()
        assert refused.value.reason == "ENGINE_FULL"
        await api.end_game(running)
        assert (await table.start()).own_entropy_counts
