import asyncio

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.errors_pb2 import ERROR_REASON_ENGINE_FULL
from okey101_runtime.internal.facts_pb2 import DeliverToLobbyRequest, LobbyFact
from tests.support.raw_api import awaits_rematch, once_available, outcomes, reason, seated


async def test_a_game_starts_once_all_four_seats_are_filled_and_every_player_has_pressed_start(api):
    players = await api.guests(4)
    table = await players[0].create()
    for player in players[:3]:
        await player.join(table)
        assert (await player.start(table)).status == pb.TABLE_STATUS_WAITING
    assert (await players[3].join(table)).status == pb.TABLE_STATUS_WAITING
    assert (await players[3].start(table)).status == pb.TABLE_STATUS_PLAYING
    view = (await players[2].GetGame(game_id=table.game_id)).view
    assert (view.rated, view.seat, view.commitment) == (True, 2, table.commitment)
    assert list(view.entropy) == [player.id.encode() for player in players]


async def test_four_starts_at_once_begin_exactly_one_game(api):
    table, players = await api.full_table()
    answers = await asyncio.gather(*(player.start(table) for player in players * 2))
    assert {answer.game_id for answer in answers} == {table.game_id}
    assert (await players[0].look(table)).status == pb.TABLE_STATUS_PLAYING
    view = (await players[0].GetGame(game_id=table.game_id)).view
    assert [seat.player_id for seat in view.seats] == seated(table)


async def test_a_table_opened_while_the_engine_is_down_is_usable_once_it_is_back(lobby):
    table, [host] = await lobby.full_table(bots=3)
    assert not table.commitment
    assert await reason(host.start(table)) == "UNAVAILABLE"
    await lobby.stack.start("engine")
    table = await host.until(table, lambda it: it.commitment)
    assert (await once_available(lambda: host.start(table))).commitment == table.commitment
    await host.until(table, lambda it: it.status == pb.TABLE_STATUS_PLAYING)


async def test_a_start_holds_the_seats_until_any_replica_gets_it_through(api):
    table, [host] = await api.full_table(bots=3)
    await api.stack.stop("engine")
    assert (await host.start(table, replica=0)).status == pb.TABLE_STATUS_STARTING
    assert await reason(host.LeaveTable(table_id=table.id, only_while_waiting=True)) == "UNAVAILABLE"
    assert await reason(host.RemovePlayer(table_id=table.id, bot_seat=1)) == "TABLE_NOT_WAITING"
    await api.stack.stop("lobby", replica=0)
    await api.stack.start("engine")
    await host.until(table, lambda it: it.status == pb.TABLE_STATUS_PLAYING)
    assert (await host.GetGame(game_id=table.game_id)).view.seat == 0


async def test_a_full_engine_sends_the_table_back_to_waiting_with_a_new_commitment(new_api):
    api = await new_api("engine", max_games=1)
    running, _ = await api.game(bots=3)
    table, [host, other] = await api.full_table(bots=2)
    await other.start(table)
    assert await reason(host.start(table, request_id="start")) == "ENGINE_FULL"
    after = await other.look(table)
    assert (after.status, after.start_failure) == (pb.TABLE_STATUS_WAITING, ERROR_REASON_ENGINE_FULL)
    assert after.commitment not in (b"", table.commitment)
    assert [seat.ready for seat in after.seats] == [False, False, True, True]
    await api.engine(running).control("AbortGame")
    await other.start(after)
    after = await host.start(after, request_id="start")
    assert (after.status, after.start_failure) == (pb.TABLE_STATUS_PLAYING, 0)


async def test_a_game_that_the_engine_has_forgotten_is_prepared_anew(api):
    table, [host] = await api.full_table(bots=3)
    await api.sql("UPDATE lobby.tables SET game_id = 'forgotten'")
    assert await reason(host.start(table)) == "COMMITMENT_CHANGED"
    assert (await host.start(await host.look(table))).status == pb.TABLE_STATUS_PLAYING


async def test_after_a_game_start_again_is_the_rematch(api):
    table, players = await api.game(rounds=1)
    await api.engine(table).play_round()
    after = await players[0].until(table, awaits_rematch)
    assert (after.status, after.last_game_id, seated(after)) == (pb.TABLE_STATUS_WAITING, table.game_id, seated(table))
    assert not any(seat.ready for seat in after.seats)
    assert await reason(players[0].start(table)) == "COMMITMENT_CHANGED"
    for player in players:
        rematch = await player.start(after)
    assert rematch.status == pb.TABLE_STATUS_PLAYING
    assert (await players[0].GetGame(game_id=rematch.game_id)).view.commitment == after.commitment != table.commitment


async def test_players_move_on_from_an_ended_game_even_before_its_snapshot_arrives(api_without_snapshots):
    api = api_without_snapshots
    table, [creator, joiner, quick, stayer] = await api.game()
    assert await reason(creator.create()) == "ALREADY_SEATED"
    await api.engine(table).control("AbortGame")
    assert (await stayer.look(table)).status == pb.TABLE_STATUS_PLAYING
    new = await creator.create()
    assert await reason(joiner.join(new, seat=0)) == "SEAT_TAKEN"
    assert seated(await stayer.look(table)) == ["", joiner.id, quick.id, stayer.id]
    await joiner.join(new)
    assert (await quick.QuickPlay()).table.matchmade
    old = await stayer.start(await stayer.look(table))
    assert (seated(old), old.host_player_id) == (["", "", "", stayer.id], stayer.id)
    assert await reason(stayer.join(new)) == "ALREADY_SEATED"


async def test_snapshots_may_come_before_the_start_is_answered_twice_and_out_of_order(new_api):
    api = await new_api("engine")
    table, players = await api.game()
    game = api.engine(table)
    await api.stack.stop("lobby")
    snapshots = [(await game.control("LeaveGame", player_id=player.id)).snapshot for player in players[:2]]
    await api.stack.stop("engine")
    await api.sql("UPDATE lobby.tables SET status = 'starting'")
    await api.stack.start("lobby")
    facts = [LobbyFact(snapshot=snapshots[index]) for index in (1, 0, 1)]
    await api.deliver("lobby", DeliverToLobbyRequest(facts=facts))
    after = await players[2].look(table)
    assert (after.status, after.version) == (pb.TABLE_STATUS_PLAYING, table.version + 1)
    assert seated(after) == ["", "", players[2].id, players[3].id]
    assert [await reason(player.create()) for player in players[:2]] == ["LEAVER_BANNED"] * 2


async def test_a_start_can_be_taken_back_until_the_game_starts(api):
    table, [fickle, *others] = await api.full_table()
    await fickle.start(table)
    api.clock.advance(20)
    seat = (await fickle.CancelStart(table_id=table.id)).table.seats[0]
    assert (seat.ready, seat.start_undone) == (False, pb.START_UNDONE_TAKEN_BACK)
    assert seat.start_deadline.ToSeconds() == api.clock.now() + 100
    for player in others:
        assert (await player.start(table)).status == pb.TABLE_STATUS_WAITING
    assert (await fickle.start(table, entropy=b"again")).own_entropy == b"again"
    assert await reason(fickle.CancelStart(table_id=table.id)) == "TABLE_NOT_WAITING"


async def test_of_the_last_start_and_a_taking_back_exactly_one_wins(api):
    for _ in range(6):
        table, [last, *others] = await api.full_table()
        for player in others:
            await player.start(table)
        found = await outcomes(last.start(table, replica=0), others[0].CancelStart(1, table_id=table.id))
        is_waiting = (await last.look(table)).status == pb.TABLE_STATUS_WAITING
        assert found == ["OK", "OK" if is_waiting else "TABLE_NOT_WAITING"]


async def test_a_start_at_a_reserved_table_cannot_be_taken_back(studio_api):
    table, [player, *_] = await studio_api.reserved()
    await player.start(table)
    assert await reason(player.CancelStart(table_id=table.id)) == "START_IS_FINAL"
