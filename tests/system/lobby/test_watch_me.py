"""A player's own stream, and their list of games."""

import asyncio

import pytest

from okey101.v1 import friends_pb2, game_pb2, rules_pb2
from okey101.v1 import lobby_pb2 as pb
from tests.support.raw_api import next_of, reason
from tests.support.studio_api import USERS


class Me:
    def __init__(self, player, **fields):
        self.stream, self.events = player.WatchMe(**fields), []

    async def update(self, check=lambda update: True):
        def note(update):
            self.events += update.events
            return check(update)

        return await next_of(self.stream, "update", note)

    async def event(self, kind):
        """The latest event of that kind, in the next update that has one."""
        update = await self.update(lambda it: any(event.HasField(kind) for event in it.events))
        return [getattr(event, kind) for event in update.events if event.HasField(kind)][-1]

    @property
    def kinds(self):
        return [event.WhichOneof("kind") for event in self.events]


async def test_a_player_plays_a_reserved_game_on_this_stream_alone(studio_api):
    players = [await studio_api.user(it) for it in USERS]
    me = Me(players[0])
    assert (await me.update()).state == pb.MyState(
        player=players[0].session.player, rating=1400, maintenance={}, leaver_ban_seconds=900
    )
    table_id = await studio_api.studio.reserve_table(USERS, rounds=1)
    table = (await me.update(lambda it: it.state.table.commitment)).state.table
    for player in players:
        await player.start(table)
    assert await me.event("game_started") == pb.MyEvent.GameStarted(table_id=table_id, game_id=table.game_id)
    await studio_api.engine(table).throw_to(players[0].id)
    state = (await me.update(lambda _: len(me.events) == 4)).state
    [points] = await players[0].history(1)
    assert me.kinds[:2] == ["seated", "game_started"] and set(me.kinds[2:]) == {"seat_lost", "rating_changed"}
    assert (state.rating, state.seat_lost.cause) == (1400 + points, pb.SEAT_LOSS_CAUSE_GAME_OVER)
    me.stream.cancel()


@pytest.mark.parametrize("cause", ["LEFT", "REMOVED", "NO_START", "CANCELLED", "AWAY", "BANNED", "TABLE_IDLE"])
async def test_a_lost_seat_comes_with_its_cause_also_to_an_app_that_was_closed(new_studio_api, cause):
    api = await new_studio_api("engine", idle_table_seconds=60 if cause == "TABLE_IDLE" else 3600)
    table, [host, player, *_] = await (api.reserved() if cause == "CANCELLED" else api.full_table())
    match cause:
        case "LEFT":
            await player.LeaveTable(table_id=table.id)
        case "REMOVED":
            await host.RemovePlayer(table_id=table.id, player_id=player.id)
        case "CANCELLED":
            await api.studio.cancel_table(table.id)
        case "BANNED":
            await api.raw("BanPlayer", player={"player_id": player.id}, reason="spam")
            await api.raw("UnbanPlayer", player={"player_id": player.id})
            player = api.person(await api.nobody.RefreshToken(refresh_token=player.session.refresh_token))
        case "AWAY":
            # To the lobby, a forfeit is a leaving that it did not ask for.
            table, [_, player, *_] = await api.game()
            await api.engine(table).control("LeaveGame", player_id=player.id)
        case _:
            api.clock.advance(120)
    me = Me(player)
    state = (await me.update(lambda it: it.state.HasField("seat_lost"))).state
    assert state.seat_lost == pb.MyEvent.SeatLost(table_id=table.id, cause=f"SEAT_LOSS_CAUSE_{cause}")
    assert state.HasField("ban_end_time") == (cause == "AWAY")
    me.stream.cancel()


async def test_a_reconnection_at_another_replica_gets_each_missed_event_once(lobby):
    player, asker, asked = await lobby.guests(3)
    await player.RequestFriend(player_id=asked.id)
    await player.LeaveTable(table_id=(await player.create()).id)
    me = Me(player, replica=0)
    first = await me.update()
    assert not first.events and [it.player.id for it in first.friends] == [asked.id]
    me.stream.cancel()
    await asker.RequestFriend(player_id=player.id)
    await asked.AcceptFriend(player_id=player.id)
    table = await player.create()

    me = Me(player, replica=1, after_event_id=first.last_event_id)
    update = await me.update()
    assert me.kinds == ["friend_request_player_id", "new_friend_player_id", "seated"]
    assert (update.state.table.id, len(update.friends), update.last_event_id) == (table.id, 2, me.events[-1].id)
    await asked.ChangeName(name="Yeni Ad")
    await me.update(lambda it: [friend.player.name for friend in it.friends] == ["Yeni Ad"])
    await asked.DeleteAccount()
    await me.update(lambda it: [friend.friendship for friend in it.friends] == [friends_pb2.FRIENDSHIP_NONE])
    assert len(me.events) == 3
    me.stream.cancel()


async def test_events_that_race_on_two_replicas_all_arrive_in_order(lobby):
    player, *askers = await lobby.guests(31)
    me = Me(player)
    await me.update()
    await asyncio.gather(*(asker.RequestFriend(player_id=player.id) for asker in askers))
    await me.update(lambda _: len(me.events) == len(askers))
    assert {event.friend_request_player_id for event in me.events} == {asker.id for asker in askers}
    assert [event.id for event in me.events] == sorted(event.id for event in me.events)
    me.stream.cancel()


async def test_the_end_of_a_sign_in_is_told_to_the_others_and_ends_its_own_stream(lobby):
    credentials = {"name": "Ece", "password": "correct horse"}
    phone, laptop = [lobby.person(await call(**credentials)) for call in (lobby.nobody.Register, lobby.nobody.SignIn)]
    on_phone, on_laptop = Me(phone, replica=0), Me(laptop, replica=1)
    await asyncio.gather(on_phone.update(), on_laptop.update())
    [other] = [it.id for it in (await phone.ListSignIns()).sign_ins if not it.current]
    await phone.EndSignIn(sign_in_id=other)
    assert await on_phone.event("ended_sign_in_id") == other
    assert await reason(on_laptop.update(lambda _: False)) == "TOKEN_INVALID"
    on_phone.stream.cancel()


async def test_a_change_whose_notification_was_lost_arrives_all_the_same(lobby):
    me = Me(await lobby.guest())
    assert not (await me.update()).state.HasField("rating")  # The rating service is down.
    await lobby.sql("UPDATE lobby.players SET invisible = true")
    await lobby.stack.start("rating")
    await me.update(lambda it: it.state.invisible and it.state.rating == 1400)
    me.stream.cancel()


async def test_my_games_are_listed_newest_first_rated_or_not_with_seats_places_and_times(api):
    table, [player, gone, *_] = await api.game(rounds=1)
    began = api.clock.now()
    api.clock.advance(5)
    await api.engine(table).throw_to(player.id)
    ended = await api.engine(table).view(player.id)
    await gone.DeleteAccount()
    with_bots, [host] = await api.game(bots=3, private=True)
    await player.TakeOverSeat(invitation_code=with_bots.invitation_code, seat=2)

    first = await player.ListMyGames(page_size=1)
    last = await player.ListMyGames(page_size=1, page_token=first.next_page_token)
    [running], [finished] = first.games, last.games
    assert (running.game_id, running.seat, running.status) == (with_bots.game_id, 2, game_pb2.GAME_STATUS_PLAYING)
    assert (running.rated, running.unrated_reason) == (False, rules_pb2.UNRATED_REASON_BOT)
    assert (running.seats[0].player, running.HasField("end_time")) == (host.session.player, False)
    assert (finished.rated, finished.rules, finished.seat, last.next_page_token) == (True, table.rules, 0, "")
    assert [(it.penalty, it.place) for it in finished.seats] == [(it.penalty, it.place) for it in ended.seats]
    assert (finished.start_time.ToSeconds(), finished.end_time.ToSeconds()) == (began, began + 5)
    assert (finished.seats[1].player.id, finished.seats[1].player.name) == (gone.id, "")

    await player.GetGame(game_id=with_bots.game_id)
    await player.LeaveTable(table_id=with_bots.id)
    assert not (await player.ListMyGames()).games[0].HasField("seat")
    assert not (await (await api.guest()).ListMyGames()).games
