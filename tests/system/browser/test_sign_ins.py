"""Several tabs share one sign-in, and a Start is the player's own."""

from playwright.async_api import expect

from tests.support.stacks import eventually
from tests.system.browser.visitors import BrowserPlayer

PASSWORD = "correct horse"


async def stored_player(api, visitor):
    token = await visitor.page.evaluate("JSON.parse(localStorage['okey101.refreshToken'])")
    return (await api.nobody.RefreshToken(refresh_token=token)).player


async def sign_in(visitor, name):
    await visitor.page.goto("#/account")
    form = visitor.page.get_by_role("form", name="Sign in")
    await form.get_by_label("Name").fill(name)
    await form.get_by_label("Password").fill(PASSWORD)
    await form.get_by_role("button").click()
    await expect(visitor.page.get_by_role("link", name=name)).to_be_visible()


async def test_an_old_tab_follows_a_newer_sign_in_and_never_overwrites_it(api, visit):
    await api.nobody.Register(name="Bora", password=PASSWORD)
    ayse = api.person(await api.nobody.Register(name="Ayşe", password=PASSWORD))
    old = await visit(person=ayse)
    # A tab that sleeps hears no storage events.
    sleeping = BrowserPlayer(await old.page.context.new_page())
    await sleeping.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    await sleeping.page.goto("#/account")
    await expect(sleeping.button("Delete the account")).to_be_visible()
    new = BrowserPlayer(await old.page.context.new_page())
    await new.page.goto("#/account")
    await new.button("Sign out").click()

    async def share_a_guest():
        """Each tab makes one, and the form is cleared when a tab follows the other's."""
        ours, theirs = [await it.page.get_by_role("link", name="Guest").all_inner_texts() for it in (new, old)]
        return ours and ours == theirs

    await eventually(share_a_guest)
    await sign_in(new, "Bora")
    await expect(old.page.get_by_role("link", name="Bora")).to_be_visible()

    await sleeping.button("Delete the account").click()
    await sleeping.dialog.get_by_label("Password").fill(PASSWORD)
    await sleeping.dialog.get_by_role("button", name="Delete the account").click()
    await expect(sleeping.page.get_by_role("link", name="Bora")).to_be_visible()
    assert (await stored_player(api, new)).name == "Bora"
    assert await api.sql("SELECT count(*) FROM lobby.players WHERE name IN ('Ayşe', 'Bora')") == 2


async def test_deleting_an_account_takes_its_password(api, visit):
    visitor = await visit("#/account", person=api.person(await api.nobody.Register(name="Ayşe", password=PASSWORD)))
    await visitor.button("Delete the account").click()
    for password, is_kept in (("wrong horse", True), (PASSWORD, False)):
        await visitor.dialog.get_by_label("Password").fill(password)
        await visitor.dialog.get_by_label("Password").press("Enter")
        await expect(visitor.page.get_by_text("is wrong" if is_kept else "Pick a guest name").first).to_be_visible()
        assert await api.sql("SELECT count(*) FROM lobby.players WHERE name = 'Ayşe'") == is_kept


async def test_a_start_that_a_bot_undid_waits_for_the_player(api, visit):
    host, friend = await api.guests(2)
    table = await friend.join(await host.create())
    visitor = await visit(f"#/table/{table.id}", person=friend)
    await visitor.button("Start").click()
    await host.until(table, lambda now: now.seats[1].ready)
    await host.AddBot(table_id=table.id)

    await expect(visitor.page.get_by_text("the game will be unrated")).to_be_visible()
    await expect(visitor.button("Start")).to_be_enabled()
    assert not (await host.look(table)).seats[1].ready
    await visitor.button("Start").click()
    await host.until(table, lambda now: now.seats[1].ready)


async def test_a_page_that_is_reloaded_while_the_lobby_is_down_plays_on(api, visit):
    table, players = await api.game()
    seat = (await api.engine(table).view()).round.turn.seat
    visitor = await visit(f"#/table/{table.id}", person=players[seat])
    await expect(visitor.pieces).to_have_count(22)
    await api.stack.stop("lobby")
    await visitor.page.reload()
    await expect(visitor.pieces).to_have_count(22)
    await visitor.drag(visitor.page.locator(".slot.full").first, visitor.place("discard"))
    await expect(visitor.pieces).to_have_count(21)
