"""The score sheet, the end of a game, and its replay: none is a dead end."""

from playwright.async_api import expect

from tests.support.raw_api import seated
from tests.system.browser.visitors import at_game


async def finish(started):
    await (game := started.games[0]).fetch()
    for move in started.moves:
        await game.play([move])


async def test_the_sheet_keeps_the_keys_and_has_team_totals_and_each_rounds_okey(okey, visit_test_mode):
    started, visitor = await at_game(okey, visit_test_mode, "finish", rounds=2, partners=True)
    other = await visit_test_mode(f"#/table/{started.tables[0].id}", started.clients[1])  # who keeps the sheet up
    await expect(other.pieces.first).to_be_visible()
    await finish(started)
    scores = [score.total for score in (await started.games[0].fetch()).state.result.scores]
    totals = [str(scores[seat] + scores[seat + 2]).replace("-", "−") for seat in (0, 1)]
    await expect(visitor.dialog.locator(".team-total")).to_have_text(totals)
    await visitor.page.get_by_role("button", name="Next round").click()
    await expect(visitor.page.get_by_role("button", name="Next round in")).to_be_disabled()
    taken = "!dispatchEvent(new KeyboardEvent('keydown', {key: 'd', cancelable: true}))"
    assert not await visitor.page.evaluate(taken)
    await visitor.page.keyboard.press("Escape")
    await expect(visitor.dialog).to_be_hidden()
    assert await visitor.page.evaluate(taken)

    await okey.advance_clock(10)
    await visitor.button("Round 2/2").click()
    await visitor.answer("Round 1")
    indicator = started.deal.indicator
    okey_face = f"{str(indicator)[0]}{int(str(indicator)[1:]) % 13 + 1}"
    await expect(visitor.dialog.locator(".okey-note .wild")).to_have_attribute("data-face", okey_face)


async def test_a_half_typed_line_outlasts_a_round_and_new_lines_leave_the_scroll_alone(okey, visit_test_mode):
    started, visitor = await at_game(okey, visit_test_mode, "finish", rounds=2)
    await visitor.button("Chat").click()
    for table in started.tables[1:]:
        for _ in range(4):
            await table.say("çok uzun bir söz " * 8)
    await expect(visitor.page.locator(".said")).to_have_count(12)
    lines = visitor.page.locator(".chat ol")
    assert await lines.evaluate("list => list.scrollTop") > 0
    await lines.evaluate("list => list.scrollTo(0, 0)")
    await started.tables[1].say("son")
    await expect(visitor.page.locator(".said").last).to_have_text("son")
    assert await lines.evaluate("list => list.scrollTop") == 0

    await visitor.page.get_by_label("Message").fill("yarım kal")
    await finish(started)
    await expect(visitor.prompt).to_have_text("The round is over")
    await okey.advance_clock(10)
    await expect(visitor.button("Round 2/2")).to_be_visible()
    await expect(visitor.page.get_by_label("Message")).to_have_value("yarım kal")


async def test_an_away_player_can_come_back_from_the_sheet_and_is_told_why_they_lost_the_seat(okey, visit_test_mode):
    _, visitor = await at_game(okey, visit_test_mode, rounds=21)
    await okey.advance_clock(60 + 8 * 30)
    await visitor.page.locator(".round-count").click()
    await expect(visitor.dialog.get_by_role("button", name="I'm back")).to_be_visible()
    await okey.advance_clock(600, jump=True)
    await expect(visitor.page.get_by_text("You were away for too long")).to_be_visible()
    await expect(visitor.page.locator(".gallery")).to_be_visible()


async def test_the_result_outlasts_its_sheet_a_reload_and_the_table(okey, visit_test_mode):
    started, visitor = await at_game(okey, visit_test_mode, "finish", bots=3)
    await finish(started)
    await visitor.answer("Close")
    await visitor.button("Score sheet").click()
    await expect(visitor.dialog).to_contain_text("Game over")
    await okey.advance_clock(130)
    await visitor.page.reload()
    await expect(visitor.dialog).to_contain_text("Won by")
    await visitor.answer("Close")
    await visitor.button("Play again").click()
    await expect(visitor.pieces.nth(20)).to_be_visible()
    assert (await started.clients[0].my_table()).id != started.tables[0].id


async def test_play_again_takes_a_lost_seat_back_at_a_private_table(api, visit):
    table, players = await api.game(private=True)
    visitor = await visit(f"#/table/{table.id}", person=players[1])
    await expect(visitor.pieces.first).to_be_visible()
    await api.end_game(table)
    await players[0].start(await players[0].table(lambda it: it.last_game_id and it.commitment))
    await players[1].LeaveTable(table_id=table.id)
    await visitor.button("Play again").click()
    await expect(visitor.page.locator(".chair .tag.good")).to_have_count(2)
    assert players[1].id in seated(await players[0].look(table))


async def test_my_games_lead_to_a_replay_with_a_verdict_on_all_deals(api, visit):
    table, players = await api.game(rounds=2)
    visitor = await visit(f"#/replay/{table.game_id}", person=players[0])
    await expect(visitor.page.get_by_text("This game is still running")).to_be_visible()
    game = api.engine(table)
    await game.play_round()
    await game.pass_deadline()
    await game.play_round()
    await visitor.link("My games").click()
    await visitor.page.locator(".game-card").get_by_role("link", name="Replay").click()
    await expect(visitor.page.locator(".verdict")).to_have_text("Every deal (2) matches the game's commitment")


async def test_a_substitute_is_told_the_terms_and_why_a_loss_was_not_counted(okey, visit_test_mode):
    started = await okey.start_game("finish")
    await started.tables[1].leave()
    visitor = await visit_test_mode(f"#/table/{started.tables[0].id}", await okey.guest())
    await visitor.page.get_by_role("button", name="Replace").click()
    await expect(visitor.dialog).to_contain_text("Leaving costs you 1 rating point")
    await visitor.answer("Sit")
    await expect(visitor.pieces.first).to_be_visible()
    await finish(started)
    await expect(visitor.dialog).to_contain_text("Not counted. A substitute's loss does not count")


async def test_a_former_player_is_not_offered_a_seat_in_that_game(okey, visit_test_mode):
    left, other = await okey.start_game(bots=1), await okey.start_game(bots=1)
    await left.tables[1].leave()
    former = await visit_test_mode(person=left.clients[1])
    own, anothers = [former.page.locator(".table-card", has_text=it.clients[0].player.name) for it in (left, other)]
    await expect(anothers.get_by_text("Replace a bot")).to_be_visible()
    await expect(own.get_by_role("link", name="Watch")).to_be_visible()
    assert await own.get_by_role("button").count() == 0


async def test_a_winner_whose_discards_were_made_by_the_clock_is_told_why_they_gain_nothing(okey, visit_test_mode):
    hand = "R10 R11 R12 R13 B10 B11 B12 B13 Y10 Y11 Y12 Y13 K5 K6 K7 R4 R4 B4 B4 Y4 Y4 Y1"
    started, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[hand], first_seat=0)
    await okey.advance_clock(60 + 7 * 30)  # Everyone times out twice.
    await (game := started.games[0]).fetch()
    await game.play("draw")
    await game.play((await game.hints()).finish)
    await expect(visitor.dialog).to_contain_text("Not counted. A bot or the clock made most of your discards")
