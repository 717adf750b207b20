"""Salons that bind their tables, and blocked words."""

import pytest

from okey101_runtime.errors import StartupError
from tests.support.raw_api import next_of, outcomes
from tests.support.stacks import refusal

MASTERS = {"id": "masters", "rules": {"rounds": 21, "assisted": False}, "locked": ["rounds", "rated", "turnSeconds"]}
STRICT = {"id": "strict", "bots": False, "substitutes": False, "private_tables": False}


async def test_a_locked_rule_may_be_asked_for_only_as_the_salon_has_it(new_api):
    lobby = await new_api(salons=[MASTERS, {"id": "main"}])
    player = await lobby.guest()
    for call in (player.create, player.quick):
        for name, value in (("rounds", 1), ("rated", False), ("turn_seconds", 10)):
            figures = {"salon_id": "masters", "field": f"rules.{name}"}
            assert (await refusal(call(salon_id="masters", rules={name: value})))[1:] == ("RULE_LOCKED", figures)
        for rules, salon_id in (({"rounds": 21, "assisted": True}, "masters"), ({"rounds": 1}, "main")):
            table = await call(rules=rules)
            assert (table.salon_id, table.rules.rounds, table.rules.assisted) == (salon_id, rules["rounds"], True)
            await player.LeaveTable(table_id=table.id)


async def test_a_salon_forbids_bots_substitutes_and_private_tables_and_says_so(new_api):
    api = await new_api("engine", "rating", salons=[STRICT, MASTERS])
    table, [host, leaver, *_] = await api.game()
    await leaver.LeaveTable(table_id=table.id)
    player, other = await api.guests(2)
    waiting = await other.create()
    for what, call in [
        ("bots", other.AddBot(table_id=waiting.id)),
        ("bots", player.quick(salon_id="strict", bot_fill_seconds=5)),
        ("private_tables", player.create(salon_id="strict", private=True)),
        ("substitutes", player.TakeOverSeat(table_id=table.id)),
    ]:
        assert (await refusal(call))[1:] == ("NOT_ALLOWED_IN_SALON", {"salon_id": "strict", "what": what})
    assert not (await player.ListTables(filter={"bot_seat": True})).tables
    strict, masters = (await host.ListSalons()).salons
    assert (strict.bots, strict.substitutes, strict.private_tables, masters.bots) == (False, False, False, True)
    assert (masters.locked, masters.admission) == (["rounds", "rated", "turn_seconds"], False)


async def test_a_salon_makes_its_private_tables_unrated_even_if_it_locks_rated(new_api):
    lobby = await new_api(salons=[MASTERS | {"rated_private_tables": False}])
    first, second = await lobby.guests(2)
    tables = [await it.create(private=it is first, rules={"rated": True}) for it in (first, second)]
    assert [it.rated for it in tables] == [False, True]


@pytest.mark.parametrize(
    ("salon", "named"),
    [
        ({"lokced": []}, "lokced"),
        ({"locked": ["runds"]}, "runds"),
        ({"rules": {"runds": 3}}, "runds"),
        ({"bots": 7}, "bots"),
    ],
)
async def test_a_mistake_in_a_salon_is_named(new_api, salon, named):
    with pytest.raises(StartupError, match=f"(?s)OKEY101_SALONS: .*{named}"):
        await new_api(salons=[{"id": "main"} | salon])


async def test_blocked_words_are_masked_in_chat_and_refused_in_every_name(new_studio_api):
    lobby = await new_studio_api(blocked_words="pis, salak*\r\nılık su, şapşal,")
    table, [player, other, *_] = await lobby.full_table()
    await player.SendChat(table_id=table.id, text="PİS oyun, pişti değil. SALAKSIN! S.4.P.S.A.L")
    stream = other.WatchTable(table_id=table.id)
    assert (await next_of(stream, "chat_line")).text == "*** oyun, pişti değil. ********! ***********"
    stream.cancel()
    calls = [
        lobby.guest("Saaapsal Adam"),
        lobby.nobody.Register(name="ILIK SU", password="correct horse"),
        player.ChangeName(name="KaraSalak7"),
        player.UpgradeGuest(name="pis", password="correct horse"),
        lobby.raw("SignInPlayer", external_id="new", name="PİS"),
        lobby.raw("RenamePlayer", player={"player_id": other.id}, name="Salak"),
    ]
    assert await outcomes(*calls) == ["NAME_NOT_ALLOWED"] * 6
    await lobby.guest("Hapis")
