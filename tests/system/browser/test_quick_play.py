"""The wait in quick play, and the match that ends it."""

import re

from playwright.async_api import expect

from okey101.v1 import lobby_pb2
from tests.support.raw_api import awaits_rematch
from tests.support.stacks import eventually
from tests.system.browser.conftest import visiting_stack
from tests.system.browser.visitors import SMALL_UPRIGHT


async def queue(players):
    """Has the players wait in quick play. Returns their streams, which keep them present."""
    streams = [player.WatchMe() for player in players]
    for player, stream in zip(players, streams, strict=True):
        await stream.read()
        await player.quick()
    return streams


def is_matched(table):
    return not table.ticket and table.commitment


async def test_the_wait_shows_nobody_else_and_the_game_begins_while_the_player_looks_elsewhere(api, visit):
    player, *others = await api.guests(4)
    visitor = await visit(person=player, screen=SMALL_UPRIGHT)
    await visitor.page.get_by_label("bots fill the table").uncheck()
    await visitor.button("Quick play").tap()
    streams = await queue(others[:1])
    await expect(visitor.page.locator(".ticket")).to_contain_text("2 in the queue")
    await expect(visitor.page.locator(".ticket")).to_contain_text("counts for the season")
    await expect(visitor.page.locator(".ticket .name")).to_have_text([player.session.player.name])
    await visitor.link("My games").tap()
    await expect(visitor.banners).to_contain_text("in the queue")
    streams += await queue(others[1:])
    for other in others:
        await other.start(await other.table(is_matched))
    await expect(visitor.pieces.first).to_be_visible()
    game_id = (await player.table()).game_id
    assert all((await player.GetGame(game_id=game_id)).view.entropy)


async def test_a_match_binds_and_a_rematch_waits_for_the_players_word(api, visit):
    player, *others = await api.guests(4)
    visitor = await visit(person=player)
    await visitor.button("Quick play").click()
    await expect(visitor.button("Cancel")).to_be_visible()
    _streams = await queue(others)
    await expect(visitor.page.locator(".middle")).to_have_text("The game is beginning…")
    await expect(visitor.page.get_by_role("button", name=re.compile("^(Start|Leave|Cancel|I'm not)"))).to_have_count(0)
    table = await player.table(lambda now: any(seat.ready for seat in now.seats))
    assert table.id in visitor.page.url
    api.clock.advance(5)
    await expect(visitor.pieces.first).to_be_visible()

    await api.end_game(await player.table(lambda now: now.status == lobby_pb2.TABLE_STATUS_PLAYING))
    await player.table(awaits_rematch)
    await visitor.answer("Back to the table")
    await expect(visitor.button("Start")).to_be_enabled()


async def test_the_wait_and_the_game_both_say_that_bots_make_it_unrated(new_api, chromium_url):
    api = await new_api("engine", "rating", "bot")
    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit()
        await visitor.button("Quick play").click()
        await expect(visitor.page.locator(".ticket")).to_contain_text("an unrated game with bots in")
        await expect(visitor.page.locator(".ticket")).to_contain_text("If four players are found, the game is rated")
        api.clock.advance(20)
        await expect(visitor.notice).to_have_text("This game is unrated: a bot sits here.")


async def test_partners_wait_in_the_chosen_salon_in_place_of_an_earlier_ticket(new_api, chromium_url):
    api = await new_api("engine", "rating", salons=[{"id": "main", "name": "Main"}, {"id": "club", "name": "Club"}])
    ayse, bora = await api.guest("Ayşe"), await api.guest("Bora")
    await ayse.befriend(bora)
    async with visiting_stack(api.stack, chromium_url) as visit:
        caller, friend = await visit(person=ayse), await visit(person=bora)
        ticket = caller.page.locator(".ticket")
        await caller.button("Quick play").click()
        await expect(ticket).to_contain_text("Main salon")
        await caller.link("Friends").click()
        await caller.page.get_by_label("Salon", exact=True).select_option("Club")
        await caller.button("Quick play as partners").click()
        await expect(ticket).to_contain_text("Waiting for Bora to accept")
        await expect(friend.banners).to_contain_text("to be their partner")
        await friend.button("Accept").click()
        for text in ["Club", "Waiting for another pair", "an unrated game with bots in"]:
            await expect(ticket).to_contain_text(text)
        await friend.button("Cancel").click()
        await expect(caller.banners).to_contain_text("your partner left")


async def test_a_player_whose_ticket_lapsed_is_told_why(api, visit):
    player = await api.guest()
    await player.quick()
    for _ in range(2):  # The lobby first notices the absence, and later ends the ticket.
        api.clock.advance(300)
        await api.run_jobs()
    visitor = await visit(person=player)
    await expect(visitor.banners).to_contain_text("you were offline")


async def test_a_match_whose_game_cannot_begin_says_so(new_api, chromium_url):
    api = await new_api("engine", "rating", max_games=1)
    await api.game(turn_seconds=120)
    player, *others = await api.guests(4)

    async def is_closed():
        api.clock.advance(5)
        await api.run_jobs()
        return not (await player.GetMySeat()).HasField("table")

    async with visiting_stack(api.stack, chromium_url) as visit:
        visitor = await visit(person=player)
        await visitor.button("Quick play").click()
        _streams = await queue(others)
        await player.table(lambda now: any(seat.ready for seat in now.seats))
        await eventually(is_closed)
        await expect(visitor.banners).to_contain_text("its game could not begin")
        await expect(visitor.page.locator(".failed")).to_contain_text("The server is full")


async def test_a_matchmade_game_shows_on_the_seasons_board(api, visit):
    players = await api.guests(4)
    _streams = await queue(players)
    table = await api.start_all(players)
    await api.engine(table).view(players[0].id)
    await players[0].LeaveTable(table_id=table.id)
    await players[0].history(1)
    visitor = await visit("#/leaderboard", person=players[0])
    await visitor.page.get_by_role("radio", name="Season").check()
    await expect(visitor.page.locator("tr.own .score")).to_have_text("−11")
    await expect(visitor.page.get_by_role("option")).not_to_have_count(0)
