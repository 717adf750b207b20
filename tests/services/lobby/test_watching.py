import asyncio

import grpc

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.rules_pb2 import CHAT_MODE_OFF, CHAT_MODE_PHRASES
from okey101_lobby.events import changes
from okey101_lobby.stores.play import table_store
from tests.support.raw_api import next_of, outcomes, seated

TEXTS = [
    "Şişli'de ığdır İÇİN",
    "مرحبا بالعالم",
    "👨‍👩‍👧 ❤️",
    "\"'; DROP TABLE -- %s 100% {x}",
    "<script>alert(1)</script>",
]


async def test_a_table_is_watched_on_any_replica_with_one_read_for_all_watchers(new_api, monkeypatch):
    monkeypatch.setattr(changes, "POLL_SECONDS", 600)  # so only NOTIFY can wake them
    lobby = await new_api()
    host, joiner, *watchers = await lobby.guests(12)
    table = await host.create(replica=0)
    read, load_changed = [], table_store.load_changed

    async def counted(*arguments):
        read.extend(tables := await load_changed(*arguments))
        return tables

    # Before the streams open: each starts a read of its own, which may be the one that sees the join.
    monkeypatch.setattr(table_store, "load_changed", counted)
    calls = [watcher.WatchTable(table_id=table.id, replica=1) for watcher in watchers]
    await asyncio.gather(*(next_of(stream, "table") for stream in calls))
    await joiner.join(table, replica=0)
    for stream in calls:
        assert joiner.id in seated(await next_of(stream, "table"))
    assert len(read) == 1
    for player in (host, joiner):
        await player.LeaveTable(table_id=table.id, replica=0)
    await next_of(calls[0], "table", lambda it: it.status == pb.TABLE_STATUS_CLOSED)
    assert await calls[0].read() is grpc.aio.EOF


async def test_a_poll_backs_up_a_lost_notification_and_idle_streams_carry_heartbeats(new_api, monkeypatch):
    monkeypatch.setattr(changes, "POLL_SECONDS", 0.2)
    monkeypatch.setattr(changes, "HEARTBEAT_SECONDS", 0.1)
    lobby = await new_api()
    host = await lobby.guest()
    table = await host.create()
    stream, tables = host.WatchTable(table_id=table.id), host.WatchTables()
    for it in (stream, tables):
        assert (await next_of(it, "heartbeat")).ToSeconds() == lobby.clock.now()
    await lobby.sql("UPDATE lobby.tables SET version = 77")
    assert (await next_of(stream, "table")).version == 77
    assert (await next_of(tables, "page")).tables[0].version == 77


async def test_a_list_is_watched_live_and_shows_no_private_table(lobby):
    watcher, host, hermit = await lobby.guests(3)
    stream = watcher.WatchTables(filter=pb.TableFilter(free_seat=True), replica=1)
    assert not (await next_of(stream, "page")).tables
    await hermit.create(private=True, replica=0)
    table = await host.create(replica=0)
    assert [it.id for it in (await next_of(stream, "page")).tables] == [table.id]
    for _ in range(3):
        await host.AddBot(table_id=table.id, replica=0)
    await next_of(stream, "page", lambda page: not page.tables)


async def test_a_private_tables_stream_ends_for_a_player_who_is_removed(lobby):
    table, [host, removed] = await lobby.full_table(bots=2, private=True)
    stream = removed.WatchTable(table_id=table.id, invitation_code=table.invitation_code)
    await next_of(stream, "table")
    await host.RemovePlayer(table_id=table.id, player_id=removed.id)
    last = await next_of(stream, "table")
    assert (seated(last), last.invitation_code, last.game_id) == ([""] * 4, "", "")
    assert await stream.read() is grpc.aio.EOF


async def test_chat_in_any_script_comes_back_unchanged_in_order_and_resumes(lobby):
    table, [speaker, listener] = await lobby.full_table(bots=2)
    stream, strangers = listener.WatchTable(table_id=table.id), (await lobby.guest()).WatchTable(table_id=table.id)
    await asyncio.gather(next_of(stream, "table"), next_of(strangers, "table"))
    texts = [*TEXTS, "ğ" * 280]
    sends = [speaker.SendChat(table_id=table.id, text=text, request_id=str(n)) for n, text in [*enumerate(texts)] * 2]
    said = {answer.chat_line_id: text for answer, text in zip(await asyncio.gather(*sends), texts * 2, strict=True)}
    lines = [await next_of(stream, "chat_line") for _ in texts]
    assert [(line.id, line.text) for line in lines] == sorted(said.items())
    assert lines[0].player == speaker.session.player

    await speaker.SendChat(table_id=table.id, phrase=pb.PHRASE_GOOD_LUCK)
    resumed = listener.WatchTable(table_id=table.id, after_chat_line_id=5)
    assert await next_of(resumed, "chat_line") == lines[5]
    assert (await next_of(resumed, "chat_line")).phrase == pb.PHRASE_GOOD_LUCK
    await speaker.LeaveTable(table_id=table.id)
    while not (message := await strangers.read()).HasField("table"):
        assert message.HasField("heartbeat")


async def test_chat_may_be_set_phrases_only_or_off(lobby):
    for mode, expected in ((CHAT_MODE_PHRASES, "OK"), (CHAT_MODE_OFF, "CHAT_RESTRICTED")):
        table, [player] = await lobby.full_table(bots=3, chat=mode)
        assert await outcomes(player.SendChat(table_id=table.id, text="red 5")) == ["CHAT_RESTRICTED"]
        assert await outcomes(player.SendChat(table_id=table.id, phrase=pb.PHRASE_HELLO)) == [expected]
