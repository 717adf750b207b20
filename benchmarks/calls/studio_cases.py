"""The cases of the studio, which the gateway does not serve."""

from benchmarks.calls.cases import Call, Calls
from benchmarks.calls.data import ADMISSION_SALON, GAMES, PAGE, PLAYERS, Data
from benchmarks.calls.world import STUDIO, World, new_name
from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS
from okey101.v1.studio_pb2 import KEY_ROLE_VIEWER, REPORT_STATUS_OPEN, RESOLUTION_UPHELD


async def reads(world: World, data: Data) -> Calls:
    for count in (1, PAGE):
        for method in ("ListEvents", "ListGames", "ListActs", "ListAdmissions", "ListSeasonStandings", "ListReports"):
            page = yield Call(method, STUDIO, f"a page of {count}", page_size=count)
    yield Call("GetReport", STUDIO, report_id=page.reports[0].id)
    yield Call("ListPlayers", STUDIO, f"{PAGE} of {PLAYERS}", page_size=PAGE, name_part="crowd")
    yield Call("ListPlayers", STUDIO, f"none of {PLAYERS}", page_size=PAGE, name_part="nobody")
    yield Call("WatchEvents", STUDIO, "from the first", cursor=0)
    for method in ("GetMaintenance", "GetOwnKey", "ListKeys", "ListStudioSalons", "ListStudioSeasons"):
        yield Call(method, STUDIO)
    for method in ("ListFigures", "ExportFigures", "ListSuspicions"):
        yield Call(method, STUDIO)
    for player, size in [(data.newcomer, "a newcomer"), (data.veteran, f"{GAMES} games")]:
        for method in ("GetPlayer", "ExportPlayer", "GetSuspicion", "PreviewVoidPlayerGames"):
            yield Call(method, STUDIO, size, player=player.ref)
        for method in ("ListGames", "ListPlayerHistory"):
            yield Call(method, STUDIO, size, player=player.ref, page_size=PAGE)
    for game, rounds in [(data.short, 1), (data.long, MAX_ROUNDS)]:
        for method in ("GetGameRecord", "GetGameSummary", "GetEndedGame"):
            yield Call(method, STUDIO, f"{rounds}-round game", game_id=game.id)
        yield Call("ListPositions", STUDIO, f"{rounds}-round game", game_id=game.id, round_number=1, page_size=PAGE)


async def support(world: World, data: Data) -> Calls:
    player, reference = await world.guest(), new_name()
    yield Call("SignInPlayer", STUDIO, external_id=new_name(), name=new_name())
    yield Call("LinkPlayer", STUDIO, player_id=player.id, external_id=new_name())
    yield Call("RenamePlayer", STUDIO, player=player.ref, name=new_name())
    yield Call("CorrectRating", STUDIO, player=player.ref, points=10)
    yield Call("CreateResetCode", STUDIO, player=data.member.ref)
    admitted = yield Call("AdmitPlayer", STUDIO, player=player.ref, salon_id=ADMISSION_SALON, reference=reference)
    yield Call("GetAdmission", STUDIO, reference=reference)
    yield Call("WithdrawAdmission", STUDIO, admission_id=admitted.admission.id)
    await world.table(player)
    yield Call("SetPlayerFields", STUDIO, player=player.ref, fields={"level": new_name()})
    yield Call("SetSalonFields", STUDIO, salon_id=ADMISSION_SALON, fields={"stake": new_name()})
    yield Call("SendMessage", STUDIO, player=player.ref, kind="gift", text=new_name())
    for method in ("UnseatPlayer", "MutePlayer", "UnmutePlayer", "SignOutPlayer", "BanPlayer", "UnbanPlayer"):
        yield Call(method, STUDIO, player=player.ref)
    yield Call("DeletePlayer", STUDIO, "a newcomer", player=player.ref)
    yield Call("SetMaintenance", STUDIO, notice={"texts": {"en": new_name()}})
    yield Call("RunSweep", STUDIO, f"{PLAYERS} players")


async def games(world: World, data: Data) -> Calls:
    players = [await world.guest() for _ in range(SEATS)]
    reserved = yield Call("CreateReservedTable", STUDIO, seats=[{"player": player.ref} for player in players])
    yield Call("CancelReservedTable", STUDIO, table_id=reserved.table_id)
    yield Call("EndGame", STUDIO, game_id=(await world.game()).id)
    yield Call("VoidGame", STUDIO, game_id=(await world.ended_game(*players)).id)
    await world.ended_game(*players)
    yield Call("VoidPlayerGames", STUDIO, "one game", player=players[0].ref, end_time={"seconds": 2**32})


async def staff(world: World, data: Data) -> Calls:
    made = yield Call("CreateKey", STUDIO, name=new_name(), role=KEY_ROLE_VIEWER)
    yield Call("RevokeKey", STUDIO, key_id=made.key.id)
    yield Call("SetSalon", STUDIO, salon={"id": "gold", "name": new_name()})
    yield Call("DismissSuspicion", STUDIO, player=data.newcomer.ref)
    page = yield Call("ListReports", STUDIO, "the open ones", status=REPORT_STATUS_OPEN)
    yield Call("ClaimReport", STUDIO, report_id=page.reports[0].id)
    yield Call("ResolveReport", STUDIO, report_id=page.reports[0].id, resolution=RESOLUTION_UPHELD)


CASES = [reads, support, games, staff]
