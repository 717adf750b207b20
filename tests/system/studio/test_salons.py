from okey101.v1.salons_pb2 import SalonDefinition
from tests.support.raw_api import reason
from tests.support.stacks import eventually
from tests.support.studio_api import refused


async def wait_for_salons(player, *ids):
    async def are_shown():
        lists = [(await player.ListSalons(replica=replica)).salons for replica in (0, 1)]
        return all([salon.id for salon in salons] == list(ids) for salons in lists) and lists[0]

    return await eventually(are_shown)


async def test_a_new_stake_level_needs_no_restart_and_outlasts_one(lobby):
    player = await lobby.user("ayse")
    gold = SalonDefinition(id="gold", name="Altın", admission=True, rules={"rounds": 3}, locked=["rounds"], position=2)
    await lobby.studio.set_salon(gold, reason="launch")
    await lobby.studio.set_salon(SalonDefinition(id="silver", position=1))
    *_, shown = await wait_for_salons(player, "main", "silver", "gold")
    assert (shown.name, shown.default_rules.rounds, shown.bots, shown.substitutes) == ("Altın", 3, True, False)
    assert await reason(player.CreateTable(salon_id="gold")) == "ADMISSION_REQUIRED"
    await lobby.restart_lobby()
    await lobby.studio.admit("ayse", "gold", reference="r")
    assert await reason(player.CreateTable(salon_id="gold", rules={"rounds": 1})) == "RULE_LOCKED"
    assert (await player.create(salon_id="gold")).rules.rounds == 3
    main, _, stored = await lobby.studio.salons()
    assert (main.from_settings, stored.from_settings, stored.salon.player_count) == (True, False, 1)
    assert await lobby.studio.set_salon(stored.definition) == stored


async def test_nobody_gets_a_free_seat_at_a_table_with_stakes_by_a_change_of_its_salon(lobby):
    paying, other = await lobby.user("paying"), await lobby.user("other")
    await lobby.raw("SetSalon", replica=0, salon={"id": "gold", "admission": True})
    await lobby.raw("AdmitPlayer", replica=1, player={"external_id": "paying"}, salon_id="gold", reference="r")
    table = await paying.create(salon_id="gold")
    assert (await refused(lobby.studio.set_salon(SalonDefinition(id="gold")))).figures == {"field": "salon.admission"}
    await lobby.studio.set_salon(SalonDefinition(id="gold", admission=True, closed=True))
    await wait_for_salons(paying, "main")
    assert await reason(other.JoinTable(table_id=table.id)) == "ADMISSION_REQUIRED"
    assert await reason(other.QuickPlay(salon_id="gold")) == "SALON_NOT_FOUND"
    assert (await refused(lobby.studio.admit("other", "gold", reference="s"))).reason == "SALON_NOT_FOUND"


async def test_a_replica_that_has_not_loaded_a_new_salon_gives_no_free_seat_in_it(lobby):
    host, other = await lobby.user("host"), await lobby.user("other")
    table = await host.create()
    # No replica loads a salon with this version.
    await lobby.sql("""INSERT INTO lobby.salons VALUES ('gold', '{"id": "gold", "admission": true}', 0)""")
    await lobby.sql("UPDATE lobby.tables SET salon_id = 'gold'")
    assert await reason(other.JoinTable(table_id=table.id)) == "ADMISSION_REQUIRED"


async def test_a_replica_that_has_not_loaded_a_new_salon_keeps_its_ban_on_bots(lobby):
    host = await lobby.user("host")
    table = await host.create()
    await lobby.sql("""INSERT INTO lobby.salons VALUES ('pure', '{"id": "pure", "bots": false}', 0)""")
    await lobby.sql("UPDATE lobby.tables SET salon_id = 'pure'")
    assert await reason(host.AddBot(table_id=table.id)) == "NOT_ALLOWED_IN_SALON"


async def test_salons_from_the_settings_cannot_be_changed_and_the_others_are_limited(new_studio_api):
    lobby = await new_studio_api(max_salons=1)
    assert (await refused(lobby.studio.set_salon(SalonDefinition(id="main")))).reason == "SALON_FROM_SETTINGS"
    for name in ("first", "renamed"):
        await lobby.studio.set_salon(SalonDefinition(id="gold", name=name))
    assert (await refused(lobby.studio.set_salon(SalonDefinition(id="more")))).reason == "TOO_MANY_SALONS"
    await lobby.restart_lobby(salons=[{"id": "gold", "name": "from the settings"}])
    assert [salon.salon.name for salon in await lobby.studio.salons()] == ["from the settings"]
