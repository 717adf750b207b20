import grpc

from okey101.v1 import lobby_pb2 as pb
from okey101.v1.rules_pb2 import TableRules
from tests.support.raw_api import METHODS, RawPlayer, reason
from tests.support.stacks import SERVICE_TOKEN, refusal

OPEN_TO_ALL = ("SignInAsGuest", "Register", "SignIn", "ResetPassword", "RefreshToken", "SignOut", "GetServerStatus")
BAD_NAMES = ["x", "x" * 25, "a\nb", "a\x1b[31m", "a\u202eb", "   ", "\u200b\u200b", "\u3164\u3164"]
BAD_RULES = [{"rounds": 0}, {"rounds": 22}, {"turn_seconds": 9}, {"turn_seconds": 121}, {"escalation": 9}, {"chat": 9}]


async def stored(api):
    names = ("players", "refresh_tokens", "requests", "tables", "seats", "chat_lines", "friendships", "blocks")
    return [await api.sql(f"SELECT array_agg(it::text ORDER BY it::text) FROM lobby.{name} it") for name in names]


def send(person, name, /, **fields):
    call = getattr(person, name)(**fields)
    return call.read() if METHODS[name][1].server_streaming else call


async def test_every_call_but_those_that_sign_in_needs_a_players_token(lobby):
    names = [name for name, (service, _) in METHODS.items() if service == "lobby" and name not in OPEN_TO_ALL]
    assert "QuickPlay" in names
    for token, expected in ((None, "TOKEN_MISSING"), ("wrong", "TOKEN_INVALID"), (SERVICE_TOKEN, "TOKEN_INVALID")):
        assert {await reason(send(RawPlayer(lobby, token), name)) for name in names} == {expected}


async def test_bad_input_is_refused_with_its_cause_and_changes_nothing(api):
    host, stranger = await api.guests(2)
    table = await host.create()
    here, before = {"table_id": table.id}, await stored(api)
    invalid = [
        *((api.nobody, "SignInAsGuest", {"name": name}, "name") for name in BAD_NAMES),
        (api.nobody, "Register", {"password": "long enough"}, "name"),
        (api.nobody, "Register", {"name": "Ece", "password": "short"}, "password"),
        (api.nobody, "SignIn", {"name": "Ece", "password": "x" * 129}, "password"),
        (api.nobody, "RefreshToken", {}, "refresh_token"),
        (host, "UpgradeGuest", {}, "password"),
        (host, "BatchGetPlayers", {"player_ids": ["x"] * 101}, "player_ids"),
        *(
            (stranger, name, {"rules": TableRules(**rules)}, f"rules.{next(iter(rules))}")
            for name in ("CreateTable", "QuickPlay")
            for rules in BAD_RULES
        ),
        (api.nobody, "SignInAsGuest", {"device_name": "x" * 65}, "device_name"),
        *((host, "ChangeName", {"name": name}, "name") for name in ("", *BAD_NAMES)),
        (host, "FindPlayers", {}, "name"),
        (host, "EndSignIn", {}, "sign_in_id"),
        *(
            (host, name, {"player_id": player_id}, "player_id")
            for name in ("RequestFriend", "AcceptFriend", "RemoveFriend", "BlockPlayer", "InviteFriend", "ReportPlayer")
            for player_id in ("", host.id, "a\0")
        ),
        *(
            (host, name, {"page_token": "?"}, "page_token")
            for name in ("ListFriends", "ListBlockedPlayers", "ListMyGames")
        ),
        (host, "WatchMe", {"after_event_id": -1}, "after_event_id"),
        (host, "ReportPlayer", {"player_id": stranger.id, "kind": pb.REPORT_KIND_CHAT}, "kind"),
        (host, "ReportPlayer", {"player_id": stranger.id, "kind": pb.REPORT_KIND_CHEATING}, "game_id"),
        (
            host,
            "ReportPlayer",
            {"player_id": stranger.id, "kind": pb.REPORT_KIND_NAME, "comment": "x" * 501},
            "comment",
        ),
        (stranger, "QuickPlay", {"partner_player_id": "x" * 65}, "partner_player_id"),
        (stranger, "QuickPlay", {"partner_player_id": host.id, "rules": {"partners": False}}, "rules.partners"),
        (stranger, "CreateTable", {"seat": 4}, "seat"),
        (stranger, "CreateTable", {"request_id": "x" * 65}, "request_id"),
        (stranger, "JoinTable", here | {"seat": -1}, "seat"),
        (stranger, "JoinTable", {}, "table_id"),
        (stranger, "GetTable", {"table_id": "a\0"}, "table_id"),
        (stranger, "QuickPlay", {"bot_fill_seconds": -1}, "bot_fill_seconds"),
        (stranger, "ListTables", {"page_size": -1}, "page_size"),
        (stranger, "ListTables", {"page_token": "?"}, "page_token"),
        (stranger, "WatchTables", {"filter": pb.TableFilter(status=9)}, "filter.status"),
        (stranger, "WatchTable", here | {"after_chat_line_id": -1}, "after_chat_line_id"),
        (host, "AddBot", here | {"level": 9}, "level"),
        (host, "RemovePlayer", here, "player_id"),
        (host, "RemovePlayer", here | {"player_id": host.id}, "player_id"),
        (host, "RemovePlayer", here | {"bot_seat": 0}, "bot_seat"),
        (host, "RemovePlayer", here | {"bot_seat": 4}, "bot_seat"),
        (host, "StartGame", here | {"commitment": table.commitment, "entropy": bytes(65)}, "entropy"),
        *((host, "SendChat", here | {"text": text}, "text") for text in ("", " ", "x" * 281, "a\rb")),
        *((host, "SendChat", here | {"phrase": phrase}, "phrase") for phrase in (0, 99)),
    ]
    for person, name, fields, field in invalid:
        code, why, figures = await refusal(send(person, name, **fields))
        assert (code, why, figures["field"]) == (grpc.StatusCode.INVALID_ARGUMENT, "INVALID_FIELD", field), name

    at_table = ("LeaveTable", "AddBot", "HoldSeat", "StartGame", "CancelStart")
    refused = [
        *(
            (stranger, name, {"table_id": "unknown"}, "TABLE_NOT_FOUND")
            for name in (*at_table, "GetTable", "WatchTable", "JoinTable", "TakeOverSeat")
        ),
        *((stranger, name, here, "NOT_SEATED") for name in at_table),
        (stranger, "SendChat", here | {"text": "hi"}, "NOT_SEATED"),
        (stranger, "JoinTable", here | {"invitation_code": "WRONG"}, "TABLE_NOT_FOUND"),
        *((stranger, name, {"salon_id": "a\0"}, "SALON_NOT_FOUND") for name in ("CreateTable", "QuickPlay")),
        (stranger, "ListTables", {"filter": pb.TableFilter(salon_id="unknown")}, "SALON_NOT_FOUND"),
        (host, "RemovePlayer", here | {"player_id": stranger.id}, "PLAYER_NOT_FOUND"),
        *((host, name, {"player_id": "unknown"}, "PLAYER_NOT_FOUND") for name in ("RequestFriend", "BlockPlayer")),
        *((stranger, "QuickPlay", {"partner_player_id": it}, "NOT_FRIENDS") for it in ("unknown", stranger.id)),
        (host, "StartGame", here, "COMMITMENT_CHANGED"),
        (host, "SendChat", here | {"text": "x" * 70_000}, "REQUEST_TOO_LARGE"),
        (api.nobody, "RefreshToken", {"refresh_token": host.token[:100]}, "TOKEN_INVALID"),
        (api.nobody, "SignIn", {"name": host.session.player.name, "password": "a guest's"}, "WRONG_CREDENTIALS"),
        (api.nobody, "SignInAsGuest", {"name": "a\0b"}, "MALFORMED_REQUEST"),
        (host, "SendChat", here | {"text": "a\0b"}, "MALFORMED_REQUEST"),
        (host, "BatchGetPlayers", {"player_ids": ["\0"]}, "MALFORMED_REQUEST"),
        (stranger, "JoinTable", {"invitation_code": "\0"}, "MALFORMED_REQUEST"),
    ]
    for person, name, fields, expected in refused:
        assert await reason(send(person, name, **fields)) == expected, name
    assert await stored(api) == before
