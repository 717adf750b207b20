"""The export of a player whose lists take several pages."""

import json

from google.protobuf.json_format import MessageToDict

from tests.support.long_histories import add_games

MANY = 101


def values(items, key):
    return [item[key] for item in items]


async def test_every_list_of_an_export_is_complete_and_in_order(new_studio_api):
    api = await new_studio_api("rating", salons=[{"id": "main"}, {"id": "stakes", "admission": True}])
    veteran, others = await api.user("veteran", name="Işıl"), await api.guests(3)
    game_ids = await add_games(api.stack.database_url, [player.id for player in (veteran, *others)], 230, events=MANY)
    numbers = range(1, MANY + 1)
    for number in numbers:
        await api.studio.admit("veteran", "stakes", reference=f"buy-in {number}", reason=f"paid {number}")
    await api.sql(f"""
        INSERT INTO lobby.former_names SELECT '{veteran.id}', 'name ' || n, '{{}}', now(), to_timestamp(n), now(), false
        FROM generate_series(1, {MANY}) AS n
    """)
    strangers = [(await api.user(f"stranger {number}")).id for number in range(51)]
    for stranger in strangers:
        await api.sql(f"INSERT INTO lobby.blocks VALUES ('{veteran.id}', '{stranger}')")

    text = await api.studio.export_player("veteran")
    document = json.loads(text)
    assert text == json.dumps(document, ensure_ascii=False, indent=1)
    assert values(document["games"], "game_id") == values(document["rating_history"], "game_id") == game_ids[::-1]
    listed = (await veteran.ListMyGames(page_size=100)).games
    assert document["games"][:100] == [MessageToDict(game, preserving_proto_field_name=True) for game in listed]
    assert values(values(document["events"], "game_started"), "game_id") == game_ids[:MANY]
    assert values(document["admissions"], "reference") == [f"buy-in {number}" for number in reversed(numbers)]
    assert values(document["acts"][1 : MANY + 1], "reason") == [f"paid {number}" for number in reversed(numbers)]
    assert values(document["former_names"], "name")[:MANY] == [f"name {number}" for number in numbers]
    assert values(document["blocked"], "id") == strangers[::-1]
