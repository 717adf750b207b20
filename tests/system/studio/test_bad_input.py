from tests.support.stacks import refusal
from tests.support.studio_api import SERVICE

AYSE, BOT = {"player": {"external_id": "ayse"}}, {"bot_level": 1}
SEATS = {"seats": [AYSE, BOT, BOT, BOT]}
BAD_URLS = ("javascript:alert(1)", "//example.com", "https://", "https://[", "https://a b", "https://a/" + "x" * 512)
BAD_FIELDS = [
    *(({key: "x"}, "") for key in ("", "x" * 33, "a\tb")),
    *(({"level": value}, ".level") for value in (" ", "x" * 65, "a\nb", "\u202eabc")),
    (dict.fromkeys("abcdefghi", "x"), ""),
]


async def test_bad_input_is_refused_with_its_cause_and_changes_nothing(lobby):
    await lobby.user("ayse", metadata={"a": "x" * 2000})
    before, user = await lobby.everything_stored(), {"external_id": "new"}
    invalid = [
        *(("SignInPlayer", {"external_id": it}, "external_id") for it in ("", "x" * 129, "a\nb")),
        ("SignInPlayer", user | {"name": "x"}, "name"),
        *(("SignInPlayer", user | {"avatar_url": it}, "avatar_url") for it in BAD_URLS),
        ("SignInPlayer", user | {"metadata": {"": "x"}}, "metadata"),
        ("SignInPlayer", {"external_id": "ayse", "metadata": {"b": "ş" * 24}}, "metadata"),
        ("GetPlayer", {}, "player"),
        ("GetPlayer", {"player": {"player_id": "a", "external_id": "b"}}, "player"),
        *(
            ("CreateReservedTable", {"seats": it}, "seats")
            for it in ([AYSE], [BOT] * 4, [AYSE, AYSE, BOT, BOT], [AYSE, BOT, BOT, {}])
        ),
        ("CreateReservedTable", {"seats": [AYSE, BOT, BOT, {"bot_level": 9}]}, "seats[3].bot_level"),
        ("CreateReservedTable", SEATS | {"reference": "x" * 129}, "reference"),
        ("CreateReservedTable", SEATS | {"rules": {"rounds": 22}}, "rules.rounds"),
        ("CreateReservedTable", SEATS | {"start_seconds": -1}, "start_seconds"),
        ("ListEvents", {"cursor": -1}, "cursor"),
        ("ListGames", {"page_token": "?"}, "page_token"),
        ("ListActs", {"page_size": -1}, "page_size"),
        ("BanPlayer", AYSE | {"reason": " "}, "reason"),
        *(
            ("BanPlayer", AYSE | {"reason": "x", "end_time": {"seconds": it}}, "end_time")
            for it in (0, 2**62, -(2**62))
        ),
        ("UnmutePlayer", AYSE | {"actor": "x" * 129}, "actor"),
        ("CreateReservedTable", SEATS | {"no_show_bot_level": 9}, "no_show_bot_level"),
        ("ListEvents", {"kinds": ["game_over"]}, "kinds"),
        *(("AdmitPlayer", AYSE | {"salon_id": "main", "reference": it}, "reference") for it in ("", "x" * 129)),
        ("AdmitPlayer", AYSE | {"salon_id": "main", "reference": "r"}, "salon_id"),
        *(("ListPlayers", {"name_part": it}, "name_part") for it in ("", " ", "\u200b")),
        ("RenamePlayer", AYSE | {"name": "x"}, "name"),
        ("LinkPlayer", {"player_id": "x"}, "external_id"),
        *(("CorrectRating", AYSE | {"reason": "x", "points": it}, "points") for it in (0, 100_001, -(2**31))),
        ("CorrectRating", AYSE | {"points": 1}, "reason"),
        ("VoidGame", {"game_id": "x"}, "reason"),
        *(("SetMaintenance", {"notice": {"texts": it}}, "notice") for it in ({"": "x"}, {"tr": ""}, {"tr": "x" * 501})),
        *(("SetMaintenance", {"min_client_version": it}, "min_client_version") for it in ("v2", "1.2.3.4.5", "*", "١")),
        *(("ListEvents", {"wait_seconds": it}, "wait_seconds") for it in (-1, 26)),
        *(("SetPlayerFields", AYSE | {"fields": fields}, f"fields{key}") for fields, key in BAD_FIELDS),
        *(("SetSalonFields", {"salon_id": "main", "fields": fields}, f"fields{key}") for fields, key in BAD_FIELDS),
        *(("SendMessage", AYSE | {"kind": "gift", "data": fields}, f"data{key}") for fields, key in BAD_FIELDS),
        *(("SendMessage", AYSE | {"kind": it}, "kind") for it in ("", "x" * 33, "a\nb")),
        *(("SendMessage", AYSE | {"kind": "gift", "text": it}, "text") for it in (" ", "x" * 281, "\x1b[31m")),
        ("SendMessage", {"kind": "gift"}, "player"),
        ("SendMessage", AYSE | {"kind": "gift", "sender": {}}, "sender"),
        ("RunSweep", {"reason": "x" * 501}, "reason"),
        *(("CreateKey", {"name": it, "role": 1}, "name") for it in ("", " ", "x" * 65, "a\nb")),
        *(("CreateKey", {"name": "a", "role": it}, "role") for it in (0, 4)),
        *(("ResolveReport", {"resolution": it}, "resolution") for it in (0, 4)),
        *(("SetSalon", {"salon": {"id": it}}, "salon.id") for it in ("", "a b", "a\n", "x" * 65)),
        ("SetSalon", {"salon": {"id": "a", "name": "a\nb"}}, "salon.name"),
        ("SetSalon", {"salon": {"id": "a", "locked": ["speed"]}}, "salon.locked"),
        ("SetSalon", {"salon": {"id": "a", "min_rating": 2, "max_rating": 1}}, "salon"),
        ("SetSalon", {"salon": {"id": "a", "rules": {"rounds": 22}}}, "rules.rounds"),
        *(("ExportFigures", {"day_count": it}, "day_count") for it in (-1, 367)),
        *((name, {"page_token": "?"}, "page_token") for name in ("ListFigures", "ListSuspicions", "ListKeys")),
        ("ListPlayers", {"name": "a", "player_ids": ["a"]}, "name_part"),
        ("ListPlayers", {"player_ids": ["a"] * 101}, "player_ids"),
        ("ListAdmissions", {"include_ended": True}, "player"),
        ("DismissSuspicion", AYSE, "reason"),
        ("VoidPlayerGames", AYSE | {"reason": "x"}, "end_time"),
        *(("PreviewVoidPlayerGames", AYSE | {"start_time": {"seconds": it}}, "start_time") for it in (2**33, 2**62)),
    ]
    for name, fields, field in invalid:
        _, why, figures = await refusal(lobby.raw(name, **fields))
        assert (why, figures["field"]) == ("INVALID_FIELD", field), name
    for name, fields, expected in [
        ("SignInPlayer", user | {"metadata": {"a": "\0"}}, "MALFORMED_REQUEST"),
        ("ListGames", {"reference": "\0"}, "MALFORMED_REQUEST"),
        ("CreateReservedTable", SEATS | {"salon_id": "unknown"}, "SALON_NOT_FOUND"),
        ("CreateReservedTable", {"seats": [AYSE, BOT, BOT, {"player": {"player_id": "x"}}]}, "PLAYER_NOT_FOUND"),
        ("MutePlayer", {"player": user, "reason": "x"}, "PLAYER_NOT_FOUND"),
        ("CancelReservedTable", {"table_id": "unknown"}, "TABLE_NOT_FOUND"),
        ("EndGame", {"game_id": "unknown"}, "GAME_NOT_FOUND"),
        ("SetPlayerFields", AYSE | {"fields": {"a": "\0"}}, "MALFORMED_REQUEST"),
        ("SetPlayerFields", {"player": user}, "PLAYER_NOT_FOUND"),
        ("SetSalonFields", {"salon_id": "unknown"}, "SALON_NOT_FOUND"),
        ("SendMessage", {"kind": "gift", "table_id": "unknown"}, "TABLE_NOT_FOUND"),
        ("SendMessage", AYSE | {"kind": "gift", "sender": {"player_id": "x"}}, "PLAYER_NOT_FOUND"),
        ("GetReport", {}, "REPORT_NOT_FOUND"),
        ("VoidGame", {"game_id": "unknown", "reason": "x"}, "GAME_NOT_FOUND"),
        ("WithdrawAdmission", {"admission_id": -1}, "ADMISSION_NOT_FOUND"),
        ("AdmitPlayer", AYSE | {"salon_id": "a\0", "reference": "r"}, "SALON_NOT_FOUND"),
        ("ListPlayers", {"page_token": "\0", "name_part": "a"}, "MALFORMED_REQUEST"),
        ("ListAdmissions", {"salon_id": "\0"}, "MALFORMED_REQUEST"),
        *(
            (name, {"player": {"player_id": "ş"}}, "PLAYER_NOT_FOUND")
            for name in ("UnseatPlayer", "ListPlayerHistory", "ExportPlayer", "DeletePlayer", "UnbanPlayer")
        ),
    ]:
        assert (await refusal(lobby.raw(name, **fields)))[1] == expected, name
    assert await lobby.everything_stored() == before


def test_every_call_that_changes_something_takes_a_request_id():
    changing = [
        method
        for method in SERVICE.methods
        if not method.name.startswith(("Get", "List", "Watch", "Preview", "ExportFigures"))
    ]
    assert changing
    assert all("request_id" in method.input_type.fields_by_name for method in changing)
