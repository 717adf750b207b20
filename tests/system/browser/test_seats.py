"""Finding a seat, keeping it and losing it: links, friends and salons."""

import re

import pytest
from playwright.async_api import expect

from okey101.v1 import lobby_pb2
from tests.support.raw_api import awaits_rematch, seated
from tests.support.stacks import eventually
from tests.system.browser.conftest import visiting_stack
from tests.system.browser.test_sign_ins import PASSWORD
from tests.system.browser.visitors import PHONE, SMALL_UPRIGHT


async def test_whoever_pressed_start_is_taken_to_the_game_from_any_page(api, visit):
    table, players = await api.full_table()
    visitor = await visit(f"#/table/{table.id}", person=players[0])
    await expect(visitor.page.get_by_text("This game will be rated.")).to_be_visible()
    await visitor.button("Start").click()
    await visitor.button("I'm not ready").click()
    await players[1].until(table, lambda now: now.seats[0].start_undone == lobby_pb2.START_UNDONE_TAKEN_BACK)
    await visitor.button("Start").click()
    await visitor.link("Leaderboard").click()
    await expect(visitor.banners).to_contain_text("You have a seat")
    for player in players[1:]:
        await player.start(table)
    await expect(visitor.pieces.first).to_be_visible()


async def test_a_partners_link_seats_the_friend_opposite_also_after_a_change_of_chairs(api, visit):
    ayse, bora = await api.guest("Ayşe"), await api.guest("Bora")
    table = await ayse.create(private=True, seat=0, rules={"partners": True})
    host = await visit(f"#/table/{table.id}", person=ayse)
    await host.button("Invite a partner").click()
    await expect(host.dialog).to_contain_text("as your partner")
    link = await host.dialog.get_by_role("textbox").input_value()
    await host.answer("Close")
    await host.page.locator(".chair").nth(1).get_by_role("button", name="Sit").click()
    await expect(host.page.locator(".chair").nth(1)).to_contain_text("Ayşe")

    friend = await visit(link, person=bora, screen=SMALL_UPRIGHT)
    await expect(friend.button("Be Ayşe's partner")).to_be_visible()
    await expect(friend.button("Sit")).to_have_count(0)
    await friend.button("Be Ayşe's partner").tap()
    await expect(friend.page.locator(".chair", has_text="Bora")).to_contain_text("Team B")
    assert seated(await ayse.look(table)) == ["", ayse.id, "", bora.id]
    await friend.page.reload()
    await expect(friend.button("Start")).to_be_visible()


async def test_a_partners_link_moves_a_friend_who_sat_down_as_an_opponent(api, visit):
    ayse, bora = await api.guest("Ayşe"), await api.guest("Bora")
    table = await ayse.create(seat=0, hold_opposite_seat=True, rules={"partners": True})
    await bora.join(table, seat=1)
    route = f"#/table/{table.id}//partner/{ayse.id}/"
    friend = await visit(route + "LAPSED", person=bora)
    await friend.button("Be Ayşe's partner").click()
    await expect(friend.notice).to_contain_text("has lapsed")
    await friend.page.goto(route + table.seats[2].invitation_code)
    await friend.button("Be Ayşe's partner").click()
    await ayse.until(table, lambda now: seated(now) == [ayse.id, "", bora.id, ""])


async def test_a_table_that_allows_no_spectators_says_so_and_is_open_after_its_game(api, visit):
    table, players = await api.game(private=True, bots=1, spectators=False)
    visitor = await visit(f"#/table/{table.id}/{table.invitation_code}")
    await expect(visitor.page.get_by_text("allows no spectators")).to_be_visible()
    await expect(visitor.page.get_by_role("button", name="Replace")).to_be_visible()
    await api.end_game(table)
    await players[1].table(awaits_rematch)
    await players[1].LeaveTable(table_id=table.id)
    await visitor.button("Take a seat").click()
    await expect(visitor.button("Start")).to_be_visible()


async def test_the_host_is_asked_and_the_removed_is_told(api, visit):
    ayse, bora = await api.guest("Ayşe"), await api.guest("Bora")
    table = await bora.join(await ayse.create())
    host, removed = await visit(f"#/table/{table.id}", person=ayse), await visit("#/leaderboard", person=bora)
    await host.button("Remove from the table").click()
    await expect(host.dialog).to_contain_text("Remove Bora?")
    assert bora.id in seated(await ayse.look(table))
    await host.answer("Remove from the table")
    await expect(removed.banners).to_contain_text("The host removed you")
    await removed.button("Close").click()
    await expect(removed.banners).to_have_count(0)


async def test_a_private_table_stays_open_to_whoever_stood_up_or_timed_out(api, visit):
    table, players = await api.full_table(private=True)
    visitor = await visit(f"#/table/{table.id}", person=players[0])
    await visitor.button("Leave").click()
    await visitor.answer("Leave")
    await expect(visitor.banners).to_contain_text("still open")
    await visitor.link("Back to the table").click()
    await visitor.button("Take a seat").click()
    await expect(visitor.button("Start")).to_be_visible()
    for player in players[1:]:
        await player.start(table)
    api.clock.advance(121)
    await expect(visitor.banners).to_contain_text("did not press Start in time")
    await visitor.button("Take a seat").click()
    await expect(visitor.button("Start")).to_be_visible()


async def test_friends_are_found_invited_blocked_and_reported(api, visit):
    ayse, bora = [await visit("#/friends", person=await api.guest(name)) for name in ("Ayşe", "Bora")]
    await ayse.fill_in("Find a player", Name="bora")
    await ayse.button("Add as a friend").click()
    await expect(bora.notice).to_have_text("Ayşe asks to be your friend.")
    await bora.button("Accept").click()
    friends = ayse.page.get_by_role("region", name="My friends")
    await expect(friends).to_contain_text("Online")
    await bora.page.get_by_label("Appear offline").click()
    await expect(friends).to_contain_text("Offline")

    await ayse.button("Invite to a table").click()
    await expect(ayse.page.get_by_text("Held for Bora")).to_be_visible()
    await expect(bora.banners).to_contain_text("Ayşe invites you")
    await bora.button("Accept").click()
    await bora.button("Ayşe").click()
    await bora.answer("Report")
    await bora.fill_in("Report", **{"Comment (optional)": "ayıp"})
    await expect(bora.notice).to_contain_text("went to the moderators")
    await bora.button("Ayşe").click()
    await bora.answer("Block")
    await expect(bora.page.get_by_role("dialog", name="Block Ayşe?")).to_be_visible()
    await bora.answer("Block")
    await expect(bora.notice).to_have_text("Ayşe is blocked.")
    await bora.link("Friends").click()
    await expect(bora.page.get_by_text("No friends yet")).to_be_visible()
    await bora.button("Unblock").click()
    await expect(bora.button("Unblock")).to_have_count(0)


SALONS = [
    {"id": "masters", "name": "Masters", "min_rating": 2000},
    {"id": "chips", "name": "Chips", "admission": True},
    {"id": "club", "name": "Club", "rules": {"rounds": 7}, "locked": ["rounds", "feed_fine"]},
]


async def test_a_salon_that_admits_the_player_is_preselected_and_the_others_say_why_not(new_api, chromium_url):
    api = await new_api("engine", "rating", "bot", salons=SALONS)
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit()
        await expect(visitor.page.locator(".salon[aria-pressed=true]")).to_contain_text("Club")
        await visitor.button("New table").click()
        await expect(visitor.dialog.get_by_label("Rounds (fixed by the salon)")).to_be_disabled()
        await expect(visitor.dialog.get_by_label("Feed fine (fixed by the salon)")).to_be_disabled()
        await visitor.answer("Close")
        for name, why in [("Chips", "You must buy in"), ("Masters", "Your rating of 1400 is outside")]:
            await visitor.page.locator(".salon", has_text=name).click()
            await expect(visitor.page.locator(".barred")).to_contain_text(why)
            await expect(visitor.button("Quick play")).to_be_disabled()
        await visitor.button("Play against bots").click()
        await expect(visitor.button("Round 1/7")).to_be_visible()


async def test_a_notice_and_a_pause_show_at_once_in_the_players_language(okey, visit_test_mode):
    visitor = await visit_test_mode(locale="tr-TR")
    await expect(visitor.button("Hemen Oyna")).to_be_enabled()
    await okey.studio.set_maintenance(notice={"tr": "<b>Bakım</b> var", "en": "Works"}, new_games_paused=True)
    try:
        await expect(visitor.banners).to_contain_text(re.compile("<b>Bakım</b> var.*yeni oyun başlamıyor", re.DOTALL))
        await expect(visitor.button("Hemen Oyna")).to_be_disabled()
    finally:
        await okey.studio.set_maintenance(notice={}, new_games_paused=False)
    await expect(visitor.banners).to_have_count(0)


async def test_a_pause_shows_no_countdown_and_offers_no_start_or_seat(studio_api, chromium_url):
    api = studio_api
    table, (late, *others) = await api.full_table()
    for other in others:
        await other.start(table)
    open_table = await (await api.guest()).create()
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor, stranger = await visit(f"#/table/{table.id}", person=late), await visit(f"#/table/{open_table.id}")
        await expect(visitor.page.locator(".middle")).to_contain_text("to keep your seat")
        await expect(stranger.button("Take a seat")).to_be_visible()
        await api.studio.set_maintenance(new_games_paused=True)
        await expect(visitor.button("Start")).to_be_disabled()
        await expect(visitor.page.locator(".middle")).not_to_contain_text("to keep your seat")
        await expect(stranger.button("Sit").or_(stranger.button("Take a seat"))).to_have_count(0)
        await api.studio.set_maintenance(new_games_paused=False)
        await expect(visitor.page.locator(".middle")).to_contain_text("to keep your seat")


async def test_a_removed_or_banned_player_is_offered_no_seat(api, visit):
    played, (leaver, *_) = await api.game()
    await leaver.LeaveTable(table_id=played.id)
    host, removed = await api.guest("Ayşe"), await api.guest()
    table = await removed.join(await host.create())
    await host.RemovePlayer(table_id=table.id, player_id=removed.id)
    for player, why in [(removed, "removed you from this table"), (leaver, "You left a rated game")]:
        visitor = await visit(f"#/table/{table.id}", person=player)
        await expect(visitor.page.get_by_text(why)).to_be_visible()
        await expect(visitor.page.locator(".chair.free")).to_have_count(3)
        await expect(visitor.button("Sit").or_(visitor.button("Take a seat"))).to_have_count(0)
        await visitor.link("Lobby").click()
        await expect(visitor.page.locator(".table-card", has_text="Ayşe")).to_be_visible()
        await expect(visitor.button("Sit")).to_have_count(0)

    # The table still knows, once the player's last lost seat is another one.
    await removed.LeaveTable(table_id=(await removed.create()).id)
    visitor = await visit(f"#/table/{table.id}", person=removed)
    await expect(visitor.page.locator(".middle")).to_contain_text("removed you from this table")


@pytest.mark.parametrize("screen", [SMALL_UPRIGHT, PHONE], ids=["upright", "sideways"])
async def test_a_phones_waiting_room_names_its_salon_and_counts_unread_chat(api, visit, screen):
    table, players = await api.full_table()
    visitor = await visit(f"#/table/{table.id}", person=players[0], screen=screen)
    await expect(visitor.page.get_by_role("heading", name="Main salon")).to_be_in_viewport()

    async def shows_badge():
        # The page takes the lines that come just after it opens for old ones.
        api.clock.advance(2)
        await players[1].SendChat(table_id=table.id, text="merhaba")
        return await visitor.button("Chat").locator(".count").count()

    await eventually(shows_badge)
    await expect(visitor.button("Chat")).to_be_in_viewport()
    await visitor.button("Chat").tap()
    await expect(visitor.page.locator(".said").last).to_be_in_viewport()
    await expect(visitor.button("Chat").locator(".count")).to_have_count(0)


async def test_signing_in_or_registering_from_an_invitation_leads_back_to_it(api, visit):
    host, member = await api.guest("Ayşe"), await api.guest()
    await member.UpgradeGuest(name="Bora", password=PASSWORD)
    table = await host.create(private=True, seat=0, hold_opposite_seat=True, rules={"partners": True})
    link = f"#/table/{table.id}/{table.invitation_code}/partner/{host.id}/{table.seats[2].invitation_code}"
    newcomer = await visit(link)
    await expect(newcomer.button("Be Ayşe's partner")).to_be_visible()
    await newcomer.link("Sign in").click()
    await newcomer.link("Register").click()
    await newcomer.fill_in("Register", Name="Cem", Password=PASSWORD)
    await expect(newcomer.button("Be Ayşe's partner")).to_be_visible()

    visitor = await visit(link)
    await expect(visitor.button("Be Ayşe's partner")).to_be_visible()
    await visitor.link("Sign in").click()
    await expect(visitor.link("Forgot your password?")).to_be_visible()
    await visitor.page.reload()
    await visitor.fill_in("Sign in", Name="Bora", Password=PASSWORD)
    await expect(visitor.page.locator("nav .name")).to_have_text("Bora")
    await expect(visitor.button("Be Ayşe's partner")).to_be_visible()
    await visitor.button("Be Ayşe's partner").click()
    await host.until(table, lambda now: seated(now) == [host.id, "", member.id, ""])


async def test_an_inviter_at_a_partners_table_picks_the_side_and_hears_of_a_decline(api, visit):
    ayse, bora, cem = [await api.guest(name) for name in ("Ayşe", "Bora", "Cem")]
    await ayse.befriend(bora, cem)
    table = await ayse.create(seat=0, rules={"partners": True})
    host = await visit("#/friends", person=ayse)
    await host.page.locator(".rows li", has_text="Bora").get_by_role("button", name="Invite to a table").click()
    await host.answer("As my partner")
    await expect(host.page.locator(".chair").nth(2)).to_contain_text("Held for Bora")
    await bora.CancelInvitation(table_id=table.id)
    await expect(host.notice).to_have_text("Bora declined your invitation.")

    await host.button("Invite").click()
    await host.dialog.locator("li", has_text="Cem").get_by_role("button", name="Invite", exact=True).click()
    await host.answer("As an opponent")
    await expect(host.page.locator(".chair", has_text="Held for Cem")).to_contain_text("Team B")
