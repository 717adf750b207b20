"""A support agent's day in the console, and what keeps the console safe."""

import asyncio
import contextlib
import csv
import io
import json
import re
from pathlib import Path

import httpx
import pytest
from playwright.async_api import expect

from okey101.v1.lobby_pb2 import REPORT_KIND_CHEATING, REPORT_KIND_NAME
from okey101.v1.salons_pb2 import SalonDefinition
from tests.support import cheats
from tests.support.raw_api import reason
from tests.support.simulated_games import play_game, throw
from tests.support.stacks import eventually
from tests.support.stakes import SALONS, admit, staked_table
from tests.support.studio_api import KEY, refused
from tests.system.browser.conftest import HOST, gateway_of, visiting
from tests.system.browser.visitors import DESKTOP

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=a()>"


class Desk:
    """The studio's services, and ways to open the console and the web table."""

    def __init__(self, api, gateway, open_page):
        self.api, self.gateway, self.open_page = api, gateway, open_page

    async def sign_in(self, role="support", name="Ayşe", screen=DESKTOP, locale="en-GB"):
        self.made = await self.api.studio.create_key(name, role)
        agent = await self.open_page(screen=screen, locale=locale)
        await agent.page.locator("[name=key]").fill(f" {self.made.secret} ")
        await agent.page.locator("[type=submit]").click()
        await expect(agent.page.locator(".own-key")).to_contain_text(name)
        return agent


@pytest.fixture
async def desk(new_studio_api, chromium_url, monkeypatch):
    cheats.fix_winning_deal(monkeypatch)
    api = await new_studio_api("engine", "rating", salons=SALONS[::-1], **cheats.SETTINGS)
    async with gateway_of(api.stack) as gateway, visiting(chromium_url, f"http://{gateway.admin_address}") as open_page:
        yield Desk(api, gateway, open_page)


def section(agent, name):
    return agent.page.get_by_role("region", name=name, exact=True)


async def search(agent, text):
    await agent.page.get_by_role("searchbox").first.fill(text)
    await agent.page.keyboard.press("Enter")


async def confirm(agent, reason_text, *, final=False):
    await agent.dialog.locator("[name=reason]").fill(reason_text)
    if final:
        await agent.dialog.locator("[type=submit]").click()
        await expect(agent.dialog.locator("input:invalid")).to_have_attribute("type", "checkbox")
        await agent.dialog.get_by_label("I understand that this cannot be undone.").check()
    await agent.dialog.locator("[type=submit]").click()


async def act(agent, button, reason_text, *, final=False):
    await agent.button(button).first.click()
    await confirm(agent, reason_text, final=final)


async def saved_file(agent, action):
    async with agent.page.expect_download() as download:
        await action
    return Path(await (await download.value).path()).read_bytes()  # noqa: ASYNC240


async def report_chat(api, name, text):
    rude, hurt = await api.guest(name), await api.guest()
    await hurt.join(table := await rude.create())
    await hurt.SendChat(table_id=table.id, text="İyi oyunlar")
    line = await rude.SendChat(table_id=table.id, text=text)
    await hurt.ReportChat(table_id=table.id, chat_line_id=line.chat_line_id)
    return rude, table


async def test_a_chat_report_leads_to_a_mute_and_a_colleague_cannot_resolve_it_again(desk):
    rude, table = await report_chat(desk.api, "Kaba", "you idiot")
    colleague, agent = await desk.sign_in(name="Can"), await desk.sign_in()
    for person in (colleague, agent):
        await person.link("#1 Chat").click()
        await expect(person.page.locator(".context li")).to_have_text([re.compile("İyi oyunlar"), "Kaba you idiot"])
    await agent.button("Claim").click()
    await act(agent, "Mute", "an insult")
    await expect(section(agent, "Account")).to_contain_text(re.compile("Muteduntil .* an insult"))
    assert await reason(rude.SendChat(table_id=table.id, text="again")) == "PLAYER_MUTED"
    await act(agent, "Resolve", "muted for a day")
    await expect(section(agent, "#1 Chat")).to_contain_text("Upheld Ayşe")
    await act(colleague, "Resolve", "too late")
    await expect(colleague.dialog.get_by_role("alert")).to_have_text("Ayşe has already resolved this report.")
    await agent.link("Reports").click()
    await expect(section(agent, "Reports")).to_contain_text("Waiting for an owner: 0")
    await agent.page.goto("#/audit/Ay%C5%9Fe")
    await expect(agent.page.locator("tbody b")).to_have_text(["Resolved report", "Muted", "Claimed report"])


async def test_a_cheating_report_leads_through_the_evidence_and_a_replay_to_voided_games(desk):
    api = desk.api
    winner, helpers = await api.guest("Çiftçi"), await api.guests(3)
    game_ids = await cheats.run_farm(api, winner, helpers)
    await helpers[0].ReportPlayer(player_id=winner.id, kind=REPORT_KIND_CHEATING, game_id=game_ids[0], comment="a farm")
    await winner.history(5)
    agent = await desk.sign_in()
    await agent.link("#1 Cheating").click()
    evidence = section(agent, "Evidence of cheating")
    await expect(evidence).to_contain_text("Çiftçi finished ahead of 3 accounts in 5 of 5 games")
    await agent.link("Open the game").click()
    await expect(section(agent, "Who took whose discards")).to_contain_text("Çiftçi took from")
    await agent.link("Replay").click()
    await expect(agent.page.locator(".open-hand .tile")).to_have_count(85)
    await agent.page.locator(".stepper .round").last.click()
    taken = (await api.studio.game(game_ids[0])).seats[3].taken_discards
    await expect(agent.page.locator(".takes .tile")).to_have_count(taken)

    await agent.page.goto("#/suspicions")
    await agent.button("Void games").click()
    await expect(agent.dialog).to_contain_text("5 games will be voided.")
    await expect(agent.dialog.locator("tbody tr").last).to_have_text("Çiftçi5−5")
    await agent.dialog.get_by_label("Last day").fill("2020-01-01")
    await expect(agent.dialog.locator("[type=submit]")).to_be_disabled()
    await agent.dialog.get_by_label("Last day").fill("")
    await confirm(agent, "a farm", final=True)
    await expect(agent.notice).to_have_text("Done: Void games")
    assert {(await api.studio.player(player.session.player)).profile.rating for player in (winner, *helpers)} == {1400}
    await api.run_jobs()
    await agent.link("Suspicions").click()  # The tab that is open is read again.
    await expect(agent.page.get_by_text("Nobody is under suspicion.")).to_be_visible()


async def test_a_player_who_lost_their_password_gets_back_in_with_the_agents_code(desk):
    session = await desk.api.nobody.Register(name="Unutkan Işıl", password="forgotten-password")
    agent = await desk.sign_in()
    await search(agent, "unutkan ışıl")
    await act(agent, "Reset password", "asked by mail")
    code = await agent.dialog.get_by_label("Reset code").input_value()
    assert (
        await desk.api.nobody.ResetPassword(reset_code=code, new_password="a-new-password")
    ).player == session.player
    await agent.answer("Done")
    await expect(section(agent, "Support actions").locator("tbody td").last).to_have_text("asked by mail")


async def test_one_search_says_where_a_stake_went(desk):
    api = desk.api
    _, players = await staked_table(api, rounds=1)
    await play_game(api, players, {player.id: throw for player in players[1:]})
    await admit(api, players[1], "expired", until=api.after(60))
    api.clock.advance(61)
    await api.run_jobs()
    await admit(api, players[1], "unused")
    agent = await desk.sign_in()
    await search(agent, "r0")
    await expect(section(agent, "Stake").locator("tbody tr")).to_contain_text("WonThe player finished in place 1.")
    await search(agent, "user-can")
    rows = section(agent, "Stakes").locator("tbody tr")
    await expect(rows).to_contain_text(
        ["HeldNo game has used it yet", "RefundNo game used it before", "LostThe player finished"]
    )
    await act(agent, "Refund now", "they asked", final=True)
    await expect(rows.first).to_contain_text("RefundIt was withdrawn")


async def test_a_player_gets_their_data_and_is_then_deleted(desk):
    await desk.api.user("ext-7", name="Giden Kişi", metadata={"mail": "giden@example.com"})
    agent = await desk.sign_in()
    await search(agent, "ext-7")
    document = json.loads(await saved_file(agent, act(agent, "Export data", "their request")))
    assert (document["player"]["name"], document["metadata"]) == ("Giden Kişi", {"mail": "giden@example.com"})
    await act(agent, "Delete account", "their request", final=True)
    await expect(agent.page.get_by_text("No player, stake or game matches that.")).to_be_visible()
    assert (await refused(desk.api.studio.player("ext-7"))).reason == "PLAYER_NOT_FOUND"


async def test_an_admin_opens_a_stake_level_pauses_games_and_reads_the_figures(desk):
    player, admin = await desk.api.guest(), await desk.sign_in("admin")
    await admin.link("Salons").click()
    await admin.button("New salon").click()
    await admin.dialog.get_by_label("Id", exact=True).fill("gold")
    await admin.dialog.get_by_label("Name", exact=True).fill("=Altın")
    await admin.dialog.get_by_label("Lowest rating").fill("1200")
    await admin.dialog.get_by_text("Rules that tables cannot change").click()
    await admin.dialog.get_by_role("checkbox", name="Rounds").check()
    await confirm(admin, "a new level")
    await expect(admin.page.locator("tbody tr").last).to_contain_text("=Altın")
    gold = (await desk.api.studio.salons())[-1].salon
    assert (gold.id, gold.min_rating, gold.locked, gold.bots) == ("gold", 1200, ["rounds"], True)

    async def can_sit():
        with contextlib.suppress(Exception):
            return await player.create(salon_id="gold")

    players = [player, *await desk.api.guests(3)]
    table = await eventually(can_sit)
    for other in players[1:]:
        await other.join(table)
    await desk.api.end_game(await desk.api.start_all(players))
    await desk.api.run_jobs()
    await admin.link("Figures").click()
    await expect(admin.page.get_by_role("figure", name="Games by salon")).to_contain_text("=Altın 1")
    saved = await saved_file(admin, admin.button("Download CSV").click())
    assert saved.startswith(b'\xef\xbb\xbf"date"')
    assert list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))[-1]["salon_name"] == "'=Altın"

    await admin.link("Maintenance").click()
    await act(admin, "Pause new games", "an upgrade")
    await expect(admin.button("Allow new games")).to_be_visible()
    assert await reason((await desk.api.guest()).QuickPlay()) == "NEW_GAMES_PAUSED"


async def test_a_slow_ban_cannot_be_cancelled_and_does_not_shorten_an_endless_one_by_default(desk):
    player, agent, answer = await desk.api.guest("Kaba"), await desk.sign_in(), asyncio.Event()
    await desk.api.studio.ban(player.session.player, until=None, reason="the first")

    async def delay(route):
        await answer.wait()
        await route.continue_()

    await agent.page.route("**/BanPlayer", delay)
    await search(agent, "kaba")
    await act(agent, "Ban", "the second", final=True)
    await expect(agent.button("Cancel")).to_be_disabled()
    await agent.page.keyboard.press("Escape")
    await expect(agent.dialog).to_contain_text("This replaces the current one (No end).")
    answer.set()
    await expect(section(agent, "Account")).to_contain_text("No end the second")


async def test_a_salons_form_does_not_undo_a_colleagues_change(desk):
    await desk.api.studio.set_salon(SalonDefinition(id="gold"))
    admin = await desk.sign_in("admin")
    await admin.link("Salons").click()
    await admin.button("Edit").click()
    await desk.api.studio.set_salon(SalonDefinition(id="gold", closed=True))
    await confirm(admin, "a stale form")
    await expect(admin.dialog.get_by_role("alert")).to_contain_text("Somebody else has just changed this salon.")
    await admin.button("Cancel").click()
    await expect(admin.page.locator("tbody tr").last).to_contain_text("Closed")
    await admin.button("Edit").click()
    await admin.dialog.get_by_label("Name", exact=True).fill("Altın")
    await confirm(admin, "a name")
    await expect(admin.page.locator("tbody tr").last).to_contain_text(re.compile("Altın.*Closed"))


async def test_a_deleted_player_is_found_by_id_and_their_games_can_be_voided(desk):
    table, [leaver, *_] = await desk.api.game()
    await leaver.LeaveTable(table_id=table.id)
    await desk.api.end_game(table)
    await desk.api.studio.delete_player(leaver.session.player)
    agent = await desk.sign_in()
    await search(agent, leaver.id)
    await agent.button("Void games").click()
    await agent.dialog.get_by_label("First day").fill("")
    await agent.dialog.get_by_label("Last day").fill("2999-01-01")
    await expect(agent.dialog).to_contain_text("1 game will be voided.")


async def test_a_key_is_made_in_the_console_and_its_holder_is_signed_out_when_it_is_revoked(desk):
    await report_chat(desk.api, "Kaba", "you idiot")
    admin = await desk.sign_in("admin")
    await admin.link("Keys").click()
    await admin.button("Create key").click()
    await admin.dialog.locator("[name=name]").fill("Ürün")
    await admin.dialog.get_by_role("radio", name="Viewer").check()
    await confirm(admin, "a new colleague")
    secret = await admin.dialog.locator(".secret").input_value()
    await admin.answer("Done")

    viewer = await desk.open_page("#/report/1")
    await viewer.fill_in("Sign in", Key="yanlış")
    await expect(viewer.notice).to_have_text("That key is wrong, or was revoked.")
    await viewer.fill_in("Sign in", Key=secret)
    await expect(section(viewer, "Account")).to_contain_text("Kaba")
    await expect(viewer.page.locator("main button")).to_have_count(0)
    await expect(viewer.link("Keys")).to_have_count(0)
    await act(admin, "Revoke", "they left", final=True)
    await expect(admin.page.get_by_text("Revoked on")).to_be_visible()
    await viewer.link("Games").click()
    await expect(viewer.notice).to_have_text("Your key no longer works.")
    assert secret not in await viewer.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


async def fill_with(desk, text):
    """Puts that text wherever players or staff can, and returns the address of every screen."""
    api = desk.api
    await api.studio.set_salon(SalonDefinition(id="gold", name=text, admission=True, min_rating=1500), reason=text)
    await api.studio.set_salon_fields("gold", {"stake": text})
    await api.studio.set_maintenance(notice={"tr": text})
    await api.user("user-ayse", name=text, metadata={text: text})
    _, (winner, *helpers) = await staked_table(api, text, rounds=3)
    game_id = await play_game(api, [winner, *helpers], {helper.id: throw for helper in helpers})
    await cheats.run_farm(api, winner, helpers, 4)
    await helpers[0].ReportPlayer(player_id=winner.id, kind=REPORT_KIND_CHEATING, game_id=game_id, comment=text)
    await helpers[0].ReportPlayer(player_id=winner.id, kind=REPORT_KIND_NAME)
    await report_chat(api, f"{text}!", text)
    await api.user("user-ayse", name=f"{text}?")
    await api.studio.mute("user-ayse", reason=text, until=None)
    await api.studio.correct_rating("user-ayse", -7, reason=text)
    await api.studio.resolve_report(2, "dismissed", reason=text)
    details = ["report/1", "report/2", "report/3", f"player/{winner.id}", f"game/{game_id}", f"replay/{game_id}"]
    sections = ["reports", "suspicions", "games", "seasons", "figures", "salons", "maintenance", "audit", "keys"]
    return [*details, f"search/{text[:3]}", *sections]


async def show(agent, route):
    await agent.page.goto(f"#/{route}")
    await agent.page.reload()
    await expect(agent.page.locator(".tabs, .replay")).to_be_visible()
    await expect(agent.page.locator(".pending")).to_have_count(0)
    await expect(agent.page.get_by_text("…", exact=True)).to_have_count(0)


async def test_every_screen_fits_a_tablet_in_turkish_and_shows_markup_as_text(desk):
    routes = await fill_with(desk, MARKUP)
    agent = await desk.sign_in("admin", f"{MARKUP}.", TABLET, "tr-TR")
    for route in routes:
        await show(agent, route)
        assert await agent.page.locator("img").count() == 0, route
        shown = await agent.page.locator("main, .replay").inner_text()
        assert MARKUP in shown or route == "seasons", route
        assert await agent.page.evaluate("document.documentElement.scrollWidth") == TABLET["viewport"]["width"], route


async def test_another_origin_can_neither_frame_the_console_nor_make_a_call(desk):
    player, admin_url = await desk.api.guest(), f"http://{desk.gateway.admin_address}/"
    agent = await desk.sign_in("admin")
    site = admin_url.replace("127.0.0.1", HOST)

    async def serve_framing_page(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.0 200 OK\r\ncontent-type: text/html\r\n\r\n<iframe src='%s'></iframe>" % site.encode())
        writer.close()

    other = await agent.page.context.new_page()
    async with (
        await asyncio.start_server(serve_framing_page, "127.0.0.1", 0) as server,
        other.expect_event("console", lambda message: "frame-ancestors" in message.text),
    ):
        await other.goto(f"http://{HOST}:{server.sockets[0].getsockname()[1]}/")
    attack = """async ([url, body, key]) => {
        await fetch(url, { method: "POST", body, mode: "no-cors", credentials: "include" });
        const headers = { authorization: `Bearer ${key}` };
        return fetch(url, { method: "POST", body, headers }).then(() => "sent", String);
    }"""
    ban = json.dumps({"player": {"playerId": player.id}, "reason": "x"})
    assert "Failed to fetch" in await other.evaluate(attack, [f"{site}okey101.v1.StudioService/BanPlayer", ban, KEY])
    assert not (await desk.api.studio.player(player.session.player)).HasField("ban")
    async with httpx.AsyncClient(trust_env=False) as http:
        assert (await http.get(f"http://{desk.gateway.web_address}/console.js")).status_code == 404
