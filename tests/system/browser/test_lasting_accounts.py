"""A player does not lose their account: the cookie, retries, the suggestion to register, and reset codes."""

import asyncio
import contextlib
import json

import pytest
from playwright.async_api import expect

from okey101.v1.accounts_pb2 import SignInAsGuestRequest
from tests.support.processes import EXEC
from tests.support.programs import require
from tests.system.browser.conftest import HOST, gateway_of, visiting, visiting_stack
from tests.system.browser.test_sign_ins import PASSWORD, cookie_token, sign_in, stored_player

READABLE = "JSON.stringify([document.cookie, {...localStorage}, {...sessionStorage}])"
EMPTY_PAGE = '<link rel="icon" href="data:,">'
WIPE = "localStorage.clear(); sessionStorage.clear()"
REFUSE_COOKIES = "const send = fetch; window.fetch = (url, options) => send(url, {...options, credentials: 'omit'})"


async def own_name(visitor):
    return await visitor.page.locator("nav .name").inner_text()


async def test_a_guest_comes_back_by_the_cookie_alone_which_scripts_cannot_read(api, visit):
    visitor = await visit()
    name, token = await own_name(visitor), await cookie_token(visitor)
    assert token not in await visitor.page.evaluate(READABLE)
    await visitor.page.evaluate(WIPE)
    await visitor.page.reload()
    for tab in (visitor, await visitor.another_tab("#/")):
        assert await own_name(tab) == name
        await expect(tab.button("Quick play")).to_be_visible()
        await expect(tab.banners).to_have_count(0)
    assert await api.sql("SELECT count(*) FROM lobby.players") == 1


async def test_a_token_that_release_0_2_0_stored_moves_to_the_cookie(api, visit):
    session, visitor = (await api.guest("Ayşe")).session, await visit("about:blank")
    player = {"$typeName": "okey101.v1.Player", "id": session.player.id, "name": "Ayşe", "guest": True, "avatarUrl": ""}
    in_tab = {"player": player, "accessToken": session.access_token, "refreshToken": session.refresh_token}
    await visitor.page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body=EMPTY_PAGE))
    await visitor.page.goto("empty")
    await visitor.page.evaluate(
        "([token, tab]) => { localStorage['okey101.refreshToken'] = token; sessionStorage['okey101.session'] = tab }",
        [json.dumps(session.refresh_token), json.dumps(in_tab)],
    )
    await visitor.page.goto("./")
    assert await cookie_token(visitor) == session.refresh_token
    assert session.refresh_token not in await visitor.page.evaluate(READABLE)
    await visitor.page.evaluate(WIPE)
    await visitor.page.reload()
    assert await own_name(visitor) == "Ayşe"


async def test_a_stored_token_replaces_the_cookie_unless_it_is_a_stray_guests(studio_api, chromium_url):
    """Release 0.2.0's page, which a rolling upgrade can still serve, finds no token and stores a new guest's."""
    api = studio_api
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit(person=await api.guest("Ayşe"))
        await cookie_token(visitor)
        for person, name in ((await api.guest(), "Ayşe"), (await api.user("user-can", name="Can"), "Can")):
            token = json.dumps(person.session.refresh_token)
            await visitor.page.evaluate("token => { localStorage['okey101.refreshToken'] = token }", token)
            await visitor.page.reload()
            assert await own_name(visitor) == (await stored_player(api, visitor)).name == name


async def test_a_browser_that_refuses_cookies_keeps_its_sign_ins_in_local_storage(api, visit):
    await api.nobody.Register(name="Bora", password=PASSWORD)
    visitor = await visit("about:blank")
    await visitor.page.add_init_script(REFUSE_COOKIES)

    async def name_after_reload():
        await visitor.page.evaluate("sessionStorage.clear()")
        async with visitor.page.expect_response(lambda answer: "RefreshToken" in answer.url and answer.status == 401):
            await visitor.page.reload()
        return await own_name(visitor)

    await visitor.page.goto("./")
    assert await own_name(visitor) == await name_after_reload() == await name_after_reload()
    await sign_in(visitor, "Bora")
    await expect(visitor.link("Bora")).to_be_visible()
    assert await name_after_reload() == await name_after_reload() == "Bora"
    await visitor.link("Bora").click()
    await visitor.button("Sign out").click()
    await expect(visitor.link("Sign in")).to_be_visible()
    assert await visitor.page.context.cookies() == []


async def test_two_servers_on_one_host_keep_their_own_sign_ins(api, visit):
    first = await visit()
    name = await own_name(first)
    await cookie_token(first)
    async with gateway_of(api.stack) as other:
        second = await first.another_tab(f"http://{other.web_address}/".replace("127.0.0.1", HOST))
        assert await own_name(second) != name
        await second.page.wait_for_function("() => localStorage['okey101.refreshToken'] === 'null'")
        await second.page.close()
    await first.page.evaluate(WIPE)
    await first.page.reload()
    assert await own_name(first) == name


async def test_the_cookie_works_under_a_path_prefix(stack, processes, chromium_url):
    async with gateway_of(stack) as gateway:
        port, route = processes.port(), f"handle_path /okey/* {{\nreverse_proxy {gateway.web_address}\n}}"
        (processes.folder / "Caddyfile").write_text(f"{{\nadmin off\n}}\n:{port} {{\nbind 127.0.0.1\n{route}\n}}\n")
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(processes.folder))
        caddy = processes.start(require("caddy"), "run", program=EXEC, environment=homes)

        async def listens():
            with contextlib.suppress(OSError):
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                return True

        await caddy.until(listens)
        async with visiting(chromium_url, f"http://127.0.0.1:{port}/okey") as visit:
            visitor = await visit()
            name = await own_name(visitor)
            await cookie_token(visitor)
            await visitor.page.evaluate(WIPE)
            await visitor.page.reload()
            assert await own_name(visitor) == name


async def test_tabs_that_open_together_share_one_guest(api, visit):
    visitor = await visit("about:blank")
    tabs = await asyncio.gather(*(visitor.another_tab("./") for _ in range(3)))
    await own_name(tabs[0])
    player = await stored_player(api, tabs[0])
    for tab in tabs:
        await expect(tab.link(player.name)).to_be_visible()


@pytest.mark.parametrize("refused_words", ["", "guest"])
async def test_a_lost_answer_makes_no_second_guest_even_after_a_reload(new_api, chromium_url, refused_words):
    """If the page's own name is refused, the page asks again with no name."""
    api = await new_api("engine", "rating", blocked_words=refused_words)
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor, tries = await visit("about:blank"), asyncio.Queue()
        await visitor.page.route("**/SignInAsGuest", tries.put)
        await visitor.page.goto("./")
        if refused_words:
            await (await tries.get()).continue_()
        request = SignInAsGuestRequest.FromString((await tries.get()).request.post_data_buffer)
        assert bool(request.name) != bool(refused_words)
        made = await api.nobody.SignInAsGuest(name=request.name, retry_secret=request.retry_secret)
        await visitor.page.goto("about:blank")
        again = await visitor.another_tab("./")
        assert await own_name(again) == made.player.name
        assert request.retry_secret not in await again.page.evaluate(READABLE)


async def test_a_guest_with_a_rating_is_asked_to_register_away_from_games_until_they_decline(api, visit):
    table, (guest, *_) = await api.game()
    await api.rate(guest, 1421)
    visitor = await visit(person=guest)
    await expect(visitor.banners).to_contain_text(["Back to the table"])
    await api.end_game(table)
    suggestion = visitor.banners.filter(has_text="You have a rating now")
    await expect(suggestion.get_by_role("link", name="Register")).to_have_attribute("href", "#/account")
    await suggestion.get_by_role("button", name="Close").click()
    await visitor.page.reload()
    await expect(visitor.button("Quick play")).to_be_visible()
    await expect(suggestion).to_have_count(0)


@pytest.mark.parametrize("passwords", [True, False])
async def test_the_suggestion_needs_a_rating_and_a_server_with_passwords(new_api, chromium_url, passwords):
    api = await new_api("engine", "rating", allow_passwords=passwords)
    guest = await api.guest()
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit(person=guest)
        await expect(visitor.page.get_by_text("No such tables")).to_be_visible()
        await expect(visitor.banners).to_have_count(0)
        await api.rate(guest, 1421)
        async with visitor.page.expect_response("**/GetServerStatus"):
            await visitor.link("Friends").click()
        await visitor.link("My games").click()
        await expect(visitor.page.get_by_text("You have played no game yet")).to_be_visible()
        await expect(visitor.banners).to_have_count(int(passwords))


async def test_a_reset_code_gives_the_account_back_and_cancelling_does_not_use_it_up(studio_api, chromium_url):
    api = studio_api
    bora, guest = api.person(await api.nobody.Register(name="Bora", password=PASSWORD)), await api.guest()
    await guest.befriend(await api.guest())
    code = (await api.raw("CreateResetCode", player={"player_id": bora.id}, reason="forgot")).reset_code
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit("#/friends", person=guest)
        await expect(visitor.button("Invite to a table")).to_be_visible()
        await visitor.link("Sign in").click()
        await visitor.link("Forgot your password?").click()
        await expect(visitor.page.get_by_text("Ask the game's support")).to_be_visible()

        async def send(typed, answer):
            await visitor.fill_in("Forgot your password?", Reset_code=typed, New_password="battery staple")
            await expect(visitor.dialog).to_contain_text("Your guest account will be lost")
            await visitor.answer(answer)

        await send("AAAA-BBBB", "Sign in anyway")
        await expect(visitor.notice).to_contain_text("That code is wrong, used or expired")
        await send(code, "Cancel")
        await send(f" {code.lower().replace('-', ' ', 2)} ", "Sign in anyway")
        await expect(visitor.link("Bora")).to_be_visible()
        assert (await stored_player(api, visitor)).id == bora.id
    assert (await api.nobody.SignIn(name="Bora", password="battery staple")).player.id == bora.id


async def test_a_reset_code_works_in_a_browser_that_is_signed_in_to_that_account(studio_api, chromium_url):
    api = studio_api
    bora = api.person(await api.nobody.Register(name="Bora", password=PASSWORD))
    code = (await api.raw("CreateResetCode", player={"player_id": bora.id}, reason="forgot")).reset_code
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit("#/account", person=bora)
        await visitor.link("Forgot your password?").click()
        await visitor.fill_in("Forgot your password?", Reset_code=code, New_password="battery staple")
        await expect(visitor.button("Quick play")).to_be_visible()
        assert (await stored_player(api, visitor)).id == bora.id
        await expect(visitor.link("Bora")).to_be_visible()
        await expect(visitor.banners).to_have_count(0)
