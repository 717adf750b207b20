import hashlib
import json
import zlib
from datetime import UTC, timedelta

import pytest

from okey101.v1 import evidence_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.round_pb2 import DISCARD_FATE_TAKEN
from okey101_runtime.internal.facts_pb2 import DeliverToRatingRequest
from tests.support import cheats
from tests.support.rating_api import win
from tests.support.simulated_games import feed, play_game, seat_all
from tests.support.studio_api import refused


@pytest.fixture
async def api(new_studio_api, monkeypatch):
    cheats.fix_winning_deal(monkeypatch)
    return await new_studio_api("engine", "rating", "bot", **cheats.SETTINGS, max_voided_games=4)


async def listed(api):
    return [suspicion async for suspicion in api.studio.suspicions()]


async def rating(api, player):
    return (await api.studio.player(player.session.player)).profile.rating


async def test_a_farm_is_listed_and_not_punished_and_voiding_gives_the_points_back(api):
    winner, *helpers = players = await api.guests(5)
    cheat = winner.session.player
    await cheats.run_farm(api, winner, helpers, 3)
    middle = api.clock.datetime()
    await cheats.run_farm(api, winner, helpers, 2)
    [found] = await listed(api)
    assert found == (await api.studio.suspicion(cheat)).suspicion
    assert found.group_player_ids == [winner.id, *sorted(helper.id for helper in helpers)]
    assert evidence_pb2.EVIDENCE_KIND_SHARED_ADDRESS in {item.kind for item in found.evidence}
    assert list((await api.studio.suspicion(helpers[0].session.player)).helped) == [found]
    await winner.history(5)
    assert await rating(api, winner) == 1405 and not [act async for act in api.studio.acts()]

    assert (await refused(api.studio.preview_voiding(cheat))).figures == {"limit": "4"}
    for start, end, count in [(middle, None, 2), (None, middle - timedelta(seconds=1), 3)]:
        before = {player.id: await rating(api, player) for player in players}
        preview = await api.studio.preview_voiding(cheat, start=start, end=end)
        period = {"start": start, "end": preview.end_time.ToDatetime(UTC), "reason": "a farm", "request_id": str(count)}
        assert [preview.game_count, *[await api.studio.void_player_games(cheat, **period) for _ in range(2)]] == [
            count
        ] * 3
        back = {line.player.player_id: line.points for line in preview.players}
        assert back[winner.id] == -count
        assert [await rating(api, player) for player in players] == [before[p.id] + back.get(p.id, 0) for p in players]
    assert {await rating(api, player) for player in players} == {1400}
    assert (await api.studio.preview_voiding(cheat)).game_count == 0
    assert len(await api.events("game_voided", 5)) == 5
    assert (await anext(api.studio.history(cheat))).act.kind == pb.ACT_KIND_VOID_PLAYER_GAMES
    await api.run_jobs()
    assert not await listed(api)


async def test_a_seasons_standings_mark_suspects_until_the_suspicion_is_dismissed(api):
    honest, winner, *helpers = await api.guests(6)
    await cheats.run_farm(api, winner, helpers)
    wins = [win(player.id) for player in (winner, honest)]
    for fact in wins:
        fact.result.season_time.FromDatetime(api.clock.datetime())
    await api.deliver("rating", DeliverToRatingRequest(facts=wins))

    async def marks():
        return {line.player.player_id: line.suspected async for line in api.studio.season_standings()}

    assert await marks() == {winner.id: True, honest.id: False}
    await api.studio.dismiss_suspicion(winner.session.player, reason="a test team")
    await api.run_jobs()
    assert await marks() == {winner.id: False, honest.id: False}
    api.clock.advance(1)
    await cheats.run_farm(api, winner, helpers, 1)
    assert not await listed(api)  # Only the new game counts.
    await cheats.run_farm(api, winner, helpers, 4)
    assert len(await listed(api)) == 1


async def test_deleting_the_losing_accounts_hides_no_farm_and_addresses_are_only_hashes_kept_for_30_days(api):
    winner, *helpers = await api.guests(5)
    await cheats.run_farm(api, winner, helpers, 8)
    await winner.quick()
    stored, address = await api.everything_stored(), cheats.ADDRESS.encode()
    for form in (cheats.ADDRESS, address.hex(), hashlib.sha256(address).hexdigest()[:32], str(zlib.crc32(address))):
        assert form not in stored
    export = json.loads(await api.studio.export_player(helpers[0].session.player))
    assert export["addresses"][0]["keyed_hash"] in stored and winner.id not in str(export["suspicions"])
    assert [line["as_the_one_who_gains"] for line in export["suspicions"]] == [False]

    for helper in helpers:
        await helper.DeleteAccount()
    assert await api.sql("SELECT array_agg(player_id) FROM lobby.player_addresses") == [winner.id]
    api.clock.advance(86_400)
    await api.run_jobs()
    [found] = await listed(api)
    assert evidence_pb2.EVIDENCE_KIND_SHARED_ADDRESS not in {item.kind for item in found.evidence}
    api.clock.advance(29 * 86_400)
    await api.run_jobs()
    assert not await listed(api) and not await api.sql("SELECT count(*) FROM lobby.player_addresses")


async def test_a_listed_player_cannot_end_the_suspicion_by_deleting_their_account(api):
    winner, *helpers = await api.guests(5)
    await cheats.run_farm(api, winner, helpers)
    assert (await winner.DeleteAccount()).HasField("erase_time")
    await api.run_jobs()
    assert [found.player_id for found in await listed(api)] == [winner.id]
    await api.studio.dismiss_suspicion(winner.session.player, reason="a test team")
    await api.run_jobs()
    assert (await refused(api.studio.player(winner.session.player))).reason == "PLAYER_NOT_FOUND"


async def test_free_games_are_not_read_and_a_substitute_cannot_get_a_friends_game_voided(api):
    await api.end_game((await api.game(rated=False))[0])
    substitute, (table, players) = await api.guest(), await api.game()
    await players[1].LeaveTable(table_id=table.id)
    await substitute.TakeOverSeat(table_id=table.id)
    await api.end_game(table)
    assert await api.sql("SELECT count(*) FROM lobby.game_players WHERE is_evidence") == 4
    previews = [await api.studio.preview_voiding(player.session.player) for player in (players[1], substitute)]
    assert [preview.game_count for preview in previews] == [1, 0]


async def test_a_summary_says_whose_discards_were_taken_and_who_dropped_out_losing(api):
    players, left = await api.guests(4), {}
    await seat_all(players, rules={"rounds": 3})

    def first_and_last(sheet):
        ranked = sorted(sheet.seats, key=lambda seat: seat.penalty)
        left.update({ranked[0].player_id: False, ranked[-1].player_id: True} if sheet.round_number == 2 else {})
        return left

    game_id = await play_game(api, players, {players[0].id: feed}, first_and_last)
    game = (await api.events("game_ended", 1))[0].game_ended
    dropouts = {
        seat.starting_player.player_id: seat.dropped_out_losing for seat in game.seats if seat.HasField("dropout_time")
    }
    assert dropouts == left and game == await api.studio.game(game_id)
    ends = [[position async for position in api.studio.replay(game_id, number)][-1].round for number in (1, 2, 3)]
    for number, seat in enumerate(game.seats):
        has_third_round = not {players[number].id, players[(number + 1) % 4].id} & left.keys()
        fates = [made.fate for end in ends[: 2 + has_third_round] for made in end.discards if made.seat == number]
        assert (seat.discards, seat.taken_discards) == (len(fates), fates.count(DISCARD_FATE_TAKEN))
    assert game.seats[0].taken_discards > 0
