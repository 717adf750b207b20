from tests.lobby.people import Town, reason


async def test_only_another_players_line_at_ones_own_table_can_be_reported(new_stack):
    town = Town(await new_stack().start("lobby"))
    table, (rude, hurt, *_) = await town.full_table()
    here = {"table_id": table.id, "chat_line_id": (await rude.SendChat(table_id=table.id, text="x")).chat_line_id}
    assert await reason(rude.ReportChat(**here)) == "INVALID_FIELD"
    assert await reason((await town.guest()).ReportChat(**here)) == "NOT_SEATED"
    assert await reason(hurt.ReportChat(table_id=table.id, chat_line_id=2**63 - 1)) == "CHAT_LINE_NOT_FOUND"
    await hurt.ReportChat(**here)
    await hurt.ReportChat(**here)
    assert len(town.sql("SELECT text FROM lobby.reported_lines")) == 1
