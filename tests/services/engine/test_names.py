"""Views and profiles carry names, which only the lobby stores."""

import asyncio

from okey101_engine.live import players as lookups
from okey101_runtime.rpc import names
from tests.support.raw_api import awaits_rematch, next_of, once_available
from tests.support.raw_games import begin
from tests.support.stacks import eventually


def shown(view):
    return [(seat.name, seat.rating if seat.HasField("rating") else None) for seat in view.seats]


async def test_views_carry_names_and_ratings_from_the_first_update_and_after_a_takeover(api):
    table, players = await api.full_table(bots=1)
    await api.rate(players[1], 1500)
    for player in players:
        table = await player.start(table)
    expected = [*zip([it.session.player.name for it in players], [1400, 1500, 1400], strict=True), ("", None)]
    first = await next_of(players[0].WatchGame(game_id=table.game_id, after_sequence=0), "update")
    assert (first.sequence, shown(first.view)) == (1, expected)

    await api.stack.stop("engine")
    await api.stack.start("engine")
    assert shown((await once_available(lambda: players[0].GetGame(game_id=table.game_id))).view) == expected
    late = await api.guest("Geç Kalan")
    await once_available(lambda: late.TakeOverSeat(table_id=table.id, seat=3, request_id="late"))
    view = await api.engine(table).until(lambda view: view.seats[3].player_id, players[0].id)
    assert shown(view) == [*expected[:3], ("Geç Kalan", 1400)]


async def test_a_new_name_reaches_a_running_game_and_a_deleted_one_leaves_an_ended_game(api):
    table, players = await api.game()
    game = api.engine(table)
    await players[0].UpgradeGuest(name="Yeni Ad", password="a long password")
    api.clock.advance(30)
    await game.until(lambda view: view.seats[0].name == "Yeni Ad")

    await game.control("AbortGame")
    await players[0].until(table, awaits_rematch)
    [deal] = (await players[1].ReplayRound(game_id=game.id, round_number=1)).positions
    assert deal.holders[0].name == "Yeni Ad"
    for column, name in [("entry", "entries"), ("setup", "games"), ("payload", "outbox")]:
        assert not await api.sql(f"SELECT count(*) FROM engine.{name} WHERE position('Yeni Ad' IN {column}) > 0")
    await players[0].DeleteAccount(password="a long password")
    [deal] = (await players[1].ReplayRound(game_id=game.id, round_number=1)).positions
    assert (deal.holders[0].name, shown(await game.view())[0]) == ("", ("", None))


async def test_a_game_is_taken_over_without_the_lobby_and_gets_its_names_later(api):
    table, players = await api.game()
    await api.stack.stop("lobby", "engine")
    await api.stack.start("engine")
    game = api.engine(table)
    assert shown(await game.until(lambda view: True)) == [("", 1400)] * 4
    await api.stack.start("lobby")

    async def named():
        api.clock.advance(0.1)
        return (await game.view()).seats[0].name

    assert await eventually(named) == players[0].session.player.name


async def test_only_the_first_game_waits_for_a_service_that_is_frozen(new_stack, monkeypatch):
    monkeypatch.setattr(lookups, "LOOKUP_SECONDS", 0.2)
    monkeypatch.setattr(lookups, "_NO_WAIT_SECONDS", 3600)
    monkeypatch.setattr(lookups.PlayerLookup, "refresh", lambda *_: asyncio.sleep(0))
    asked = []

    async def frozen(client, player_ids):
        asked.append(player_ids)
        await asyncio.sleep(lookups.LOOKUP_SECONDS)
        return {}

    monkeypatch.setattr(names.NameClient, "names", frozen)
    stack = await new_stack().start("engine")
    for _ in range(3):
        await begin(stack)
    assert len(asked) == 1


async def test_profiles_carry_names_unless_the_lobby_is_down(api):
    ayse = await api.guest("Ayşe")
    await api.rate(ayse, 1500)

    async def named():
        return [(it.name, it.rating) for it in (await ayse.ListLeaderboard()).profiles] == [("Ayşe", 1500)]

    await eventually(named)
    assert (await ayse.GetProfile()).profile.name == "Ayşe"
    await api.stack.stop("lobby")
    assert [(it.name, it.rating) for it in (await ayse.ListLeaderboard()).profiles] == [("", 1500)]


async def test_views_count_a_players_timeouts_until_their_own_discard(engine):
    game = await begin(engine)
    seat = (await game.view()).round.turn.seat
    assert (await game.pass_deadline()).seats[seat].timeouts == 1
    for _ in range(3):
        await game.play_turn()
    assert (await game.view()).seats[seat].timeouts == 1
    await game.play_turn()
    assert (await game.view()).seats[seat].timeouts == 0
