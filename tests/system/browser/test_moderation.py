"""What blocks, mutes, bans and deletions look like at the web table."""

import pytest
from playwright.async_api import expect

from tests.system.browser.conftest import visiting_stack
from tests.system.browser.test_sign_ins import PASSWORD, cookie_token, sign_in
from tests.system.studio.test_season_ends import pass_the_end, play_for_the_season


@pytest.fixture
async def api(new_studio_api):
    salons = [{"id": "main", "rules": {"rounds": 1}}]
    return await new_studio_api(
        "engine", "rating", salons=salons, access_token_seconds=10**7, event_retention_hours=10**4
    )


@pytest.fixture
async def visit(api, chromium_url):
    async with visiting_stack(api.stack, chromium_url) as open_table:
        yield open_table


async def test_a_block_hides_chat_in_every_tab_and_every_menu_offers_to_unblock(api, visit):
    ayse, bora, ece = [await api.guest(name) for name in ("Ayşe", "Bora", "Ece")]
    table = await bora.join(await ece.create())
    await ece.SendChat(table_id=table.id, text="before Ayşe came")
    await ayse.join(table)
    await bora.SendChat(table_id=table.id, text="something rude")
    await ece.SendChat(table_id=table.id, text="hello")
    visitor = await visit(f"#/table/{table.id}", person=ayse)
    tabs = [visitor, await visitor.another_tab(f"#/table/{table.id}")]
    for tab in tabs:
        await expect(tab.page.locator(".said")).to_have_text(["something rude", "hello"])

    await visitor.button("Bora").last.click()
    await visitor.answer("Block")
    await expect(visitor.page.get_by_role("dialog", name="Block Bora?")).to_be_visible()
    await visitor.answer("Block")
    for tab in tabs:
        await expect(tab.page.locator(".chat li")).to_have_text(["Ece hello"])

    await visitor.page.reload()
    await expect(visitor.page.locator(".chat li")).to_have_text(["Ece hello"])
    await visitor.button("Bora").click()
    await expect(visitor.dialog.locator(".menu button")).to_have_text(["Unblock", "Report"])
    await visitor.page.goto("#/friends")
    await visitor.fill_in("Find a player", Name="Bora")
    await expect(visitor.button("Unblock")).to_have_count(2)
    await visitor.page.goto(f"#/profile/{bora.id}")
    await visitor.button("Options for Bora").click()
    await visitor.answer("Unblock")
    await expect(visitor.button("Block")).to_be_visible()
    assert not (await ayse.ListBlockedPlayers()).players

    await ayse.BlockPlayer(player_id=ece.id)
    await tabs[1].button("Ece").first.click()
    await expect(tabs[1].button("Unblock")).to_be_visible()


async def test_to_a_blocked_player_the_hosts_table_does_not_exist(api, visit):
    host, blocked = await api.guests(2)
    table = await host.create()
    await host.BlockPlayer(player_id=blocked.id)
    visitor = await visit(f"#/table/{table.id}", person=blocked)
    await expect(visitor.page.get_by_text("The table was not found")).to_be_visible()


async def test_a_refused_name_is_explained(api, visit):
    await api.person(await api.nobody.Register(name="Held", password=PASSWORD)).ChangeName(name="Bora")
    guest = await api.guest("Rude")
    await api.studio.rename(guest.session.player, "Polite", reason="rude")
    visitor = await visit("#/account", person=guest)
    for name, words in (("Held", "was in use recently"), ("Rude", "You are not allowed to use that name")):
        await visitor.fill_in("Change your name", Name=name)
        await expect(visitor.notice).to_contain_text(words)
    await api.studio.mute(guest.session.player, reason="abuse", until=None)
    await visitor.fill_in("Change your name", Name="Read my name")
    await expect(visitor.notice).to_have_text("You are muted, so you cannot chat or change your name.")

    user = await visit("#/account", person=await api.user("user-can"))
    await user.fill_in("Change your name", Name="Can")
    await expect(user.notice).to_have_text("Change your name in the game's own app.")


async def test_a_muted_player_is_told_when_the_account_will_be_erased_and_gets_it_back(api, visit):
    ayse = await api.nobody.Register(name="Ayşe", password=PASSWORD)
    await api.studio.mute(ayse.player, reason="abuse", until=api.after(3 * 86_400))
    visitor = await visit("#/account", person=api.person(ayse))
    await visitor.button("Delete the account").click()
    await visitor.fill_in("Delete the account", Password=PASSWORD)
    await expect(visitor.link("Sign in")).to_be_visible()
    erased = api.after(3 * 86_400).astimezone()
    await expect(visitor.banners).to_contain_text([f"will be erased on {erased:%B} {erased.day}, {erased.year}"])
    await expect(visitor.banners).to_contain_text("If you sign in before then, you get it back")
    await sign_in(visitor, "Ayşe")
    await expect(visitor.link("Ayşe")).to_be_visible()
    await expect(visitor.banners).to_have_count(0)


@pytest.mark.parametrize(
    ("password", "has_cookie", "words"),
    [
        (PASSWORD, True, "only if your ban ends before then"),
        ("", True, "you cannot get it back"),
        ("", False, "A guest"),
    ],
)
async def test_a_banned_player_deletes_the_account(api, visit, password, has_cookie, words):
    person = api.person(await api.nobody.Register(name="Ayşe", password=password)) if password else await api.guest()
    if has_cookie:
        visitor = await visit(person=person)
        await cookie_token(visitor)
    await api.studio.ban(person.session.player, reason="cheating", until=None)
    if has_cookie:
        await visitor.page.evaluate("sessionStorage.clear()")
        await visitor.page.reload()
    else:
        visitor = await visit(person=person)
    await expect(visitor.page.get_by_text("Your account is banned.")).to_be_visible()
    await visitor.button("Delete the account").click()
    await visitor.fill_in("Delete the account", Password=password)
    await expect(visitor.button("Quick play")).to_be_visible()
    await expect(visitor.banners).to_contain_text(words)
    assert (await api.studio.player(person.session.player)).HasField("erase_time")


async def test_an_ended_season_keeps_a_deleted_players_line_with_no_link(api, visit):
    season, _, (winner, second, *_) = await play_for_the_season(api)
    pass_the_end(api, season)
    await api.events("season_ended", 1)
    await api.studio.delete_player(winner.session.player)
    visitor = await visit("#/leaderboard", person=second)
    await visitor.page.get_by_role("radio", name="Season").check()
    await visitor.page.get_by_role("combobox", name="Season").select_option(str(season.id))
    lines = visitor.page.locator("tbody tr")
    await expect(lines.filter(has_text="1Deleted player")).to_have_count(1)  # Others may share the first place.
    await expect(lines.get_by_role("link")).to_have_count(3)
