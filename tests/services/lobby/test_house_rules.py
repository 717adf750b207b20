"""House rules at tables, in salons and in filters, and rules that a lobby does not know."""

import pytest
from grpc import StatusCode

from okey101.rules.options import HOUSE_RULES
from okey101.wire.table_rules import options_from_wire
from tests.support.newer_rules import NEWER_RULE_OFF, NEWER_RULE_ON, NEWER_SETTING_OFF, with_field
from tests.support.raw_api import next_of
from tests.support.stacks import refusal


async def listed(player, **rules):
    return [table.id for table in (await player.ListTables(filter={"rules": rules})).tables]


async def test_a_table_takes_its_salons_house_rules_unless_it_says_otherwise(new_api):
    lobby = await new_api(salons=[{"id": "coffee", "rules": {"feed_fine": True, "swapFine": True}}])
    host = await lobby.guest()
    table = await host.create(rules={"swap_fine": False, "lay_off_limit": True})
    for rules in (table.rules, (await host.look(table)).rules):
        assert options_from_wire(rules).house_rules == ["feed_fine", "lay_off_limit"]
        assert all(map(rules.HasField, HOUSE_RULES))


async def test_lists_find_tables_with_a_house_rule_on_or_off(lobby):
    first, second, *others = await lobby.guests(4)
    plain, fined = await first.create(), await second.create(rules={"feed_fine": True})
    for player, table in zip(others, (plain, fined), strict=True):
        rules = {"feed_fine": table is fined, "swap_fine": False}
        assert await listed(player, **rules) == [table.id]
        page = await next_of(stream := player.WatchTables(filter={"rules": rules}), "page")
        assert [it.id for it in page.tables] == [table.id]
        stream.cancel()


@pytest.mark.parametrize("field", [NEWER_RULE_ON, NEWER_SETTING_OFF])
async def test_a_request_with_an_unknown_rule_is_refused(lobby, field):
    player, rules = await lobby.guest(), with_field(field)
    for call in (
        player.CreateTable(rules=rules),
        player.QuickPlay(rules=rules),
        player.ListTables(filter={"rules": rules}),
    ):
        assert (await refusal(call))[1:] == ("INVALID_FIELD", {"field": "rules"})
    assert (await player.create(rules=with_field(NEWER_RULE_OFF))).rules.rounds == 11


async def test_a_table_with_an_unknown_rule_is_neither_served_nor_changed(lobby):
    host, other, caller = await lobby.guests(3)
    known, newer = await other.create(), await host.create()
    await lobby.sql(f"""UPDATE lobby.tables SET rules = rules || '{{"tenth_rule": true}}' WHERE id = '{newer.id}'""")
    assert await listed(caller) == [known.id]
    for call in (host.look(newer), caller.join(newer)):
        assert (await refusal(call))[0] is StatusCode.UNAVAILABLE
    assert await lobby.sql(f"SELECT rules ? 'tenth_rule' FROM lobby.tables WHERE id = '{newer.id}'")


async def test_quick_play_brings_nobody_to_a_house_rule_that_they_did_not_ask_for(lobby):
    host, caller = await lobby.guests(2)
    odd = (await host.QuickPlay(rules={"four_pairs_void": True})).table
    table = (await caller.QuickPlay()).table
    assert (table.id != odd.id, table.rules.four_pairs_void) == (True, False)
