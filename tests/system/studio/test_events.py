import asyncio
import random

import asyncpg

from okey101.v1.rating_pb2 import RATING_REASON_RESULT, RatingChange
from okey101.v1.studio_pb2 import StudioEvent
from okey101_lobby.stores.moderation import event_store
from okey101_runtime.internal.facts_pb2 import DeliverToLobbyRequest, LedgerLine, LobbyFact
from tests.support.raw_api import next_of, reason
from tests.support.stacks import eventually, refusal
from tests.support.studio_api import kinds, refused


def rated(*game_ids):
    changes = [RatingChange(player_id="p", game_id=it, reason=RATING_REASON_RESULT) for it in game_ids]
    return DeliverToLobbyRequest(facts=[LobbyFact(ledger_line=LedgerLine(change=it)) for it in changes])


async def test_an_event_that_commits_late_is_not_missed_and_holds_up_no_other(lobby):
    slow = await asyncpg.connect(lobby.stack.database_url, server_settings={"search_path": "lobby"})
    try:
        async with slow.transaction():
            await event_store.add(slow, StudioEvent(game_id="early"))
            await lobby.deliver("lobby", rated("late"))
            page = await lobby.raw("ListEvents", cursor=0)
            assert [it.game_id for it in page.events] == ["late"]
    finally:
        await slow.close()
    event = await next_of(lobby.raw("WatchEvents", cursor=page.next_cursor), "event")
    assert (event.id, event.game_id) == (2, "early")


async def test_readers_that_reconnect_at_random_miss_nothing_that_two_replicas_commit(lobby):
    writers, each = 6, 8
    kinds = ["seat_taken", "table_cancelled", "seat_freed"]
    total = writers * each * len(kinds)
    # Holds some commits back after their event is written, so that later events overtake it.
    await lobby.sql(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql"
        " AS $$ BEGIN PERFORM pg_sleep(0.15); RETURN NULL; END $$"
    )
    await lobby.sql(
        "CREATE TRIGGER dawdle AFTER INSERT ON lobby.events FOR EACH ROW"
        " WHEN (new.draft % 4 = 0) EXECUTE FUNCTION public.dawdle()"
    )

    async def write(writer):
        await lobby.user(f"u{writer}")
        seats = [{"player": {"external_id": f"u{writer}"}}, *[{"bot_level": 1}] * 3]
        for turn in range(each):
            table = await lobby.raw("CreateReservedTable", seats=seats, reference=f"{writer}/{turn}")
            await lobby.raw("CancelReservedTable", replica=writer % 2, table_id=table.table_id)

    async def read(seed):
        chance, seen = random.Random(seed), []
        while len(seen) < total:
            where = {"replica": chance.randrange(2), "cursor": seen[-1].id if seen else 0}
            wanted = min(chance.randint(1, 5), total - len(seen))
            if chance.random() < 0.5:
                seen += (await lobby.raw("ListEvents", page_size=wanted, **where)).events
            else:
                stream = lobby.raw("WatchEvents", **where)
                seen += [await next_of(stream, "event") for _ in range(wanted)]
                stream.cancel()
        return seen

    first, second, *_ = await asyncio.gather(read(1), read(2), *map(write, range(writers)))
    assert first == second
    assert [event.id for event in first] == list(range(1, total + 1))
    for writer in range(writers):
        own = [event.reference for event in first if event.reference.startswith(f"{writer}/")]
        assert own == [f"{writer}/{turn}" for turn in range(each) for _ in kinds]
    assert await lobby.sql("SELECT count(*) FROM lobby.events WHERE id <> draft") > 0, "no event was overtaken"


async def test_a_cursor_works_within_the_retention_time_and_is_then_refused(new_studio_api):
    studio_api = await new_studio_api(event_retention_hours=2)
    await studio_api.deliver("lobby", rated("a", "b", "b"))
    assert len(await studio_api.events()) == 2
    studio_api.clock.advance(3600)
    await studio_api.deliver("lobby", rated("c"))
    await studio_api.events()
    studio_api.clock.advance(3601)
    await studio_api.restart_lobby()

    async def pruned():
        return [event.game_id for event in await studio_api.events()] == ["c"]

    await eventually(pruned)
    for call in (studio_api.raw("ListEvents", cursor=0), studio_api.raw("WatchEvents", cursor=1).read()):
        assert (await refusal(call))[1:] == ("CURSOR_TOO_OLD", {"oldest_cursor": "2"})
    assert (await refused(anext(studio_api.studio.watch_events(after=1)))).reason == "CURSOR_TOO_OLD"
    assert [event.id async for event in studio_api.studio.events(after=2)] == [3]
    assert await reason(studio_api.raw("ListEvents", cursor=4)) == "CURSOR_UNKNOWN"


async def test_the_sdks_stream_carries_on_across_a_restart_and_a_backlog(lobby):
    stream = lobby.studio.watch_events()
    await lobby.deliver("lobby", rated("first"))
    assert (await anext(stream)).id == 1
    await lobby.restart_lobby()
    await lobby.sql("INSERT INTO lobby.events (payload) SELECT '' FROM generate_series(1, 1200)")
    assert [(await anext(stream)).id for _ in range(1200)] == list(range(2, 1202))
    await stream.aclose()


async def test_each_change_of_seat_is_told_once_and_in_order(new_studio_api):
    studio_api = await new_studio_api("engine", "rating", "bot")
    table, players = await studio_api.game(rounds=3)
    game, leaver, substitute = studio_api.engine(table), players[1], await studio_api.user("late-comer")
    await leaver.LeaveTable(table_id=table.id)
    await substitute.TakeOverSeat(table_id=table.id)
    while not await studio_api.events("player_away"):
        studio_api.clock.advance(61)
        await game.view(players[0].id)
    await studio_api.studio.end_game(table.game_id)
    snapshot = (await game.control("GetSnapshot")).snapshot
    await studio_api.deliver("lobby", DeliverToLobbyRequest(facts=[LobbyFact(snapshot=snapshot)]))
    events = [it for it in await studio_api.events() if not it.HasField("rating_changed")]
    away = ["player_away"] * (len(snapshot.history) - 2)
    assert kinds(events) == ["game_started", "player_left", "substitute_seated", *away, "game_ended"]
    assert (events[1].player_left.seat, events[1].player_left.player.player_id) == (1, leaver.id)
    seat = events[-1].game_ended.seats[1]
    assert (seat.starting_player.player_id, seat.player.external_id, seat.substitute) == (leaver.id, "late-comer", True)
    [charged] = await studio_api.events("rating_changed", 1)
    assert (charged.rating_changed.player.player_id, charged.rating_changed.change.rating_after) == (leaver.id, 1397)
    assert [it.game_id async for it in studio_api.studio.games(player="late-comer")] == [table.game_id]
