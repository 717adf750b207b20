"""Watched lists and salons' counts are kept from changes alone, and must equal what a fresh query finds."""

import asyncio
import contextlib
import random

from okey101.v1 import lobby_pb2 as pb
from okey101_lobby.salons import lists
from okey101_lobby.stores.play import table_store
from tests.support.raw_api import next_of
from tests.support.stacks import eventually

FILTERS = [{}, {"free_seat": True}, {"rules": {"partners": True}}, {"rules": {"partners": False, "rounds": 2}}]


async def follow(stream, page):
    """Keeps `page` as a client would."""
    async for message in stream:
        if message.HasField("page"):
            page.CopyFrom(message.page)
        elif message.HasField("changes"):
            by_id = {table.id: table for table in (*page.tables, *message.changes.tables)}
            tables = [by_id[it] for it in message.changes.table_ids]
            page.CopyFrom(pb.ListTablesResponse(tables=tables, next_page_token=message.changes.next_page_token))


async def test_watched_lists_follow_random_changes_without_being_read_anew(new_api, monkeypatch):
    monkeypatch.setattr(lists.WatchedLists, "pause_seconds", 0)
    monkeypatch.setattr(lists.WatchedLists, "polled_at_once", 0)
    lobby, rng = await new_api(), random.Random(0)
    watcher, *hosts = await lobby.guests(13)
    asked = [{"filter": wanted, "page_size": 2} for wanted in FILTERS for _ in range(2)]
    pages, seated = [pb.ListTablesResponse() for _ in asked], {}

    async def all_agree():
        return pages == [await watcher.ListTables(**it) for it in asked]

    async with contextlib.AsyncExitStack() as cleanup:
        for number, (request, page) in enumerate(zip(asked, pages, strict=True)):
            stream = watcher.WatchTables(replica=1, changes_only=number % 2 == 0, **request)
            cleanup.callback(asyncio.create_task(follow(stream, page)).cancel)
        for step in range(90):
            host = rng.choice(hosts)
            if host not in seated:
                rules = {"partners": rng.random() < 0.5, "rounds": rng.choice([1, 2])}
                seated[host] = await host.create(rules=rules, private=rng.random() < 0.1)
            elif rng.random() < 0.5 and not seated[host].seats[3].bot_level:
                for _ in range(3):
                    seated[host] = (await host.AddBot(table_id=seated[host].id)).table
            else:
                await host.LeaveTable(table_id=seated.pop(host).id)
            if step % 6 == 5:
                await eventually(all_agree)
                [salon] = (await watcher.ListSalons()).salons
                assert (salon.player_count, salon.waiting_table_count) == (len(seated), len(seated))

    async def merged():
        return await lobby.sql("SELECT array_agg(players) FROM lobby.salon_counts") == [len(seated)]

    await eventually(merged)


async def test_a_change_is_read_once_for_all_lists_and_sent_alone(new_api, monkeypatch):
    monkeypatch.setattr(lists.WatchedLists, "polled_at_once", 0)
    lobby = await new_api()
    watcher, *hosts = await lobby.guests(4)
    tables = [await host.create() for host in hosts]
    streams = [watcher.WatchTables(replica=0, page_size=size, changes_only=True) for size in range(3, 8)]
    for stream in streams:
        await stream.read()

    async def add_a_bot():
        await hosts[0].AddBot(table_id=tables[0].id)
        for stream in streams:
            changes = await next_of(stream, "changes")
            assert ([it.id for it in changes.tables], len(changes.table_ids)) == ([tables[0].id], 3)

    await add_a_bot()
    monkeypatch.setattr(table_store, "page", None)
    await add_a_bot()
