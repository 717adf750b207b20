"""An outage in front of the lobby costs no seat, and blames no player."""

import pytest

from okey101.v1 import studio_pb2 as pb
from tests.support.outages import seconds_of_wait
from tests.support.raw_api import next_of, seated
from tests.support.stacks import eventually


@pytest.fixture
async def api(new_studio_api):
    return await new_studio_api("engine")


async def connect(players):
    streams = [player.WatchMe() for player in players]
    for stream in streams:
        await next_of(stream, "update")
    return streams


async def cut(api, streams):
    lobbies = [host.guard.streams for (name, _), host in api.stack.hosts.items() if name == "lobby"]
    remaining = sum(map(len, lobbies)) - len(streams)
    for stream in streams:
        stream.cancel()

    async def have_ended():
        return sum(map(len, lobbies)) == remaining

    await eventually(have_ended)
    await api.run_jobs()


async def wait(api, seconds):
    """Those who are connected are reported before any deadline is looked at."""
    for part in (seconds - 1, 1):
        api.clock.advance(part)
        await api.run_jobs()


async def cancellation(api):
    [event] = await api.events("table_cancelled", 1)
    return event.table_cancelled.cause, len(event.table_cancelled.absent_players)


async def test_a_reserved_table_whose_players_are_all_cut_off_is_cancelled_as_a_server_fault(api):
    _, players = await api.reserved()
    elsewhere = await connect([await api.guest()])
    await cut(api, await connect(players))
    await wait(api, 900)
    assert await cancellation(api) == (pb.CANCELLATION_SERVER_FAULT, 0)
    elsewhere[0].cancel()


@pytest.mark.parametrize(("tables", "online"), [(1, 0), (3, 2)], ids=["everyone", "most players"])
async def test_players_who_could_never_connect_are_not_blamed_when_others_were_cut_off(api, tables, online):
    playing = [player for _ in range(tables) for player in (await api.game(turn_seconds=120))[1]]
    elsewhere = await connect(await api.guests(online))
    await cut(api, await connect(playing))
    await api.reserved()
    await wait(api, 120)
    assert await cancellation(api) == (pb.CANCELLATION_SERVER_FAULT, 0)
    for stream in elsewhere:
        stream.cancel()


@pytest.mark.parametrize("friends", [2, 3])
async def test_friends_who_drop_their_connections_are_blamed_and_three_only_get_ten_minutes(api, friends):
    table, players = await api.reserved()
    streams = await connect(players)
    for player in players[friends:]:
        await player.start(table)
    await cut(api, streams[:friends])
    await wait(api, 120)
    if friends == 3:
        assert (await players[3].look(table)).seats[0].start_deadline.ToSeconds() == api.clock.now() + 480
        await wait(api, 480)
    assert await cancellation(api) == (pb.CANCELLATION_TIMED_OUT, friends)


async def test_players_who_came_back_long_before_the_deadline_are_blamed_as_usual(api):
    _, players = await api.reserved()
    await cut(api, await connect(players))
    await wait(api, 40)
    streams = await connect(players)
    await api.run_jobs()
    await wait(api, 80)
    assert await cancellation(api) == (pb.CANCELLATION_TIMED_OUT, 4)
    await cut(api, streams)


async def test_an_outage_costs_no_seat_at_an_ordinary_table(api):
    table, players = await api.full_table()
    await cut(api, await connect(players))
    await wait(api, 150)
    assert seated(await api.start_all(players)) == seated(table)


async def test_a_game_waits_for_three_players_who_were_cut_off_between_their_starts_and_its_beginning(api):
    table, (last, *early) = await api.reserved()
    streams = await connect(early)
    for player in early:
        await player.start(table)
    api.clock.advance(1)
    await cut(api, streams)
    await wait(api, 100)
    game = api.engine(await last.start(table))
    await next_of(stream := last.WatchGame(game_id=game.id), "update")
    if (await game.view(last.id)).round.turn.seat == 0:
        await game.play(*await game.next_move())
    view = await game.until(seconds_of_wait, last.id)
    assert [seat.cut_off for seat in view.seats] == [False, True, True, True] and seconds_of_wait(view) == 600
    stream.cancel()
