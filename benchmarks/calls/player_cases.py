"""The cases of accounts, the lobby and ratings."""

import hashlib

from benchmarks.calls.cases import Call, Calls
from benchmarks.calls.data import BLOCKS, FRIENDS, GAMES, PAGE, PLAYERS, TABLES, Data
from benchmarks.calls.world import NOBODY, PASSWORD, STUDIO, World, new_name
from okey101.v1.lobby_pb2 import REPORT_KIND_NAME
from okey101.v1.rules_pb2 import BOT_LEVEL_EASY

_CHAT_LINES = 20


async def accounts(world: World, data: Data) -> Calls:
    guest = await world.guest()
    yield Call("SignInAsGuest", NOBODY)
    yield Call("RefreshToken", NOBODY, refresh_token=guest.refresh_token)
    yield Call("ChangeName", guest, name=new_name())
    yield Call("UpgradeGuest", guest, name=(name := new_name()), password=PASSWORD)
    yield Call("SignIn", NOBODY, name=name, password=PASSWORD)
    sign_ins = (yield Call("ListSignIns", guest)).sign_ins
    yield Call("EndSignIn", guest, sign_in_id=next(sign_in.id for sign_in in sign_ins if not sign_in.current))
    yield Call("ChangePassword", guest, old_password=PASSWORD, new_password=PASSWORD * 2)
    code = (await world.call("CreateResetCode", STUDIO, player=guest.ref)).reset_code
    yield Call("ResetPassword", NOBODY, reset_code=code, new_password=PASSWORD)
    member = yield Call("Register", NOBODY, name=new_name(), password=PASSWORD)
    yield Call("SignOut", NOBODY, refresh_token=member.refresh_token)
    yield Call("DeleteAccount", await world.guest(), "a new guest")


async def reads(world: World, data: Data) -> Calls:
    newcomer, veteran = data.newcomer, data.veteran
    for method in ("ListSalons", "GetMySeat", "GetServerStatus", "ListSeasons"):
        yield Call(method, newcomer)
    yield Call("FindPlayers", newcomer, f"among {PLAYERS}", name=veteran.name)
    yield Call("ListSignIns", veteran, f"signed in {PAGE} times")
    for method, size, fields in [
        ("WatchMe", f"{FRIENDS} friends", {}),
        ("GetProfile", f"{GAMES} games", {}),
        ("ListFriends", f"a page of {PAGE}", {"page_size": PAGE}),
        ("ListBlockedPlayers", f"{PAGE} of {BLOCKS}", {"page_size": PAGE}),
        ("ListMyGames", f"{PAGE} of {GAMES}", {"page_size": PAGE}),
        ("ListHistory", f"{PAGE} of {GAMES}", {"page_size": PAGE}),
    ]:
        yield Call(method, newcomer, "a newcomer", **fields)
        yield Call(method, veteran, size, **fields)
    for count in (1, PAGE):
        for method in ("BatchGetPlayers", "BatchGetProfiles"):
            yield Call(method, newcomer, f"a batch of {count}", player_ids=data.crowd_ids[:count])
        for method in ("ListTables", "WatchTables"):
            yield Call(method, newcomer, f"{count} of {TABLES}", page_size=count)
        for method in ("ListLeaderboard", "ListSeasonLeaderboard"):
            yield Call(method, newcomer, f"{count} of {PLAYERS}", page_size=count)
            yield Call(method, veteran, f"{count} around me", page_size=count, around_me=True)


async def friends(world: World, data: Data) -> Calls:
    for player, size in [(await world.guest(), "a newcomer"), (data.veteran, f"{FRIENDS} friends, {BLOCKS} blocks")]:
        other = await world.guest()
        yield Call("RequestFriend", player, size, player_id=other.id)
        yield Call("AcceptFriend", other, size, player_id=player.id)
        yield Call("SetInvisible", player, size, invisible=True)
        await world.call("SetInvisible", player, invisible=False)
        for method in ("RemoveFriend", "BlockPlayer", "UnblockPlayer"):
            yield Call(method, player, size, player_id=other.id)
        ticket = (yield Call("QuickPlay", player, size)).table
        yield Call("LeaveTable", player, f"a ticket; {size}", table_id=ticket.id)
    yield Call("ReportPlayer", other, player_id=data.member.id, kind=REPORT_KIND_NAME)


async def waiting_table(world: World, data: Data) -> Calls:
    host, friend = await world.friends()
    at = {"table_id": (yield Call("CreateTable", host, rules={"partners": True})).table.id}
    yield Call("GetTable", host, **at)
    yield Call("HoldSeat", host, **at)
    await world.call("HoldSeat", host, **at, release=True)
    yield Call("InviteFriend", host, **at, player_id=friend.id)
    yield Call("CancelInvitation", host, **at, player_id=friend.id)
    yield Call("JoinTable", friend, **at)
    yield Call("AddBot", host, **at, level=BOT_LEVEL_EASY)
    yield Call("WatchTable", friend, **at)
    for _ in range(_CHAT_LINES):
        line = yield Call("SendChat", host, "280 characters", **at, text="Merhaba " * 35)
    yield Call("ReportChat", friend, f"after {_CHAT_LINES} lines", **at, chat_line_id=line.chat_line_id)
    yield Call("RemovePlayer", host, **at, player_id=friend.id)
    yield Call("LeaveTable", host, "a waiting table", **at)


async def starting(world: World, data: Data) -> Calls:
    host, other, entropy = await world.guest(), await world.guest(), b"random bytes"
    table = await world.table(host, other, bots=2)
    at = {"table_id": table.id}
    start = {"commitment": table.commitment, "entropy_seal": hashlib.sha256(entropy).digest()}
    yield Call("StartGame", host, "the first Start", **at, **start)
    yield Call("CancelStart", host, **at)
    await world.call("StartGame", host, **at, **start)
    yield Call("StartGame", other, "the last Start", **at, **start)
    yield Call("RevealEntropy", host, "the first", **at, entropy=entropy)
    yield Call("RevealEntropy", other, "the last, which begins the game", **at, entropy=entropy)
    yield Call("TakeOverSeat", await world.guest(), **at)
    yield Call("LeaveTable", other, "a running game", **at)


CASES = [accounts, reads, friends, waiting_table, starting]
