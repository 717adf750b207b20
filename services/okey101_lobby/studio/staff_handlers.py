"""The handlers of the studio's calls about keys, reports, games, salons, figures and cheating."""

from dataclasses import dataclass

from okey101.v1 import figures_pb2, salons_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.engine_pb2 import ReplayRoundRequest
from okey101_lobby.events.engine_client import EngineClient
from okey101_lobby.model.keys import calling_key
from okey101_lobby.moderation.keys import Keys
from okey101_lobby.moderation.report_queue import ReportQueue
from okey101_lobby.moderation.suspicions import Suspicions
from okey101_lobby.moderation.voiding import Voiding
from okey101_lobby.salons.definitions import SalonDefinitions
from okey101_lobby.stores.accounts.profile_store import resolve_player, with_external_ids
from okey101_lobby.stores.moderation import report_store, suspicion_store
from okey101_lobby.stores.play import game_store
from okey101_lobby.studio.figures import Figures
from okey101_lobby.studio.list_handlers import ListHandlers
from okey101_runtime.paging import page_size
from okey101_runtime.rpc.calls import Call


@dataclass
class StaffHandlers(ListHandlers):
    """Serves a part of StudioService."""

    keys: Keys
    report_queue: ReportQueue
    engine: EngineClient
    voiding: Voiding
    salons: SalonDefinitions
    figures: Figures
    suspicions: Suspicions

    async def CreateKey(self, request: pb.CreateKeyRequest, call: Call) -> pb.CreateKeyResponse:
        """Makes a key, and returns its secret."""
        return await self.keys.create(request, call.bearer_token())

    async def RevokeKey(self, request: pb.RevokeKeyRequest, call: Call) -> pb.RevokeKeyResponse:
        """Revokes a key."""
        return pb.RevokeKeyResponse(key=await self.keys.revoke(request))

    async def GetOwnKey(self, request: pb.GetOwnKeyRequest, call: Call) -> pb.GetOwnKeyResponse:
        """Returns the caller's key."""
        return pb.GetOwnKeyResponse(key=calling_key.get())

    async def GetReport(self, request: pb.GetReportRequest, call: Call) -> pb.GetReportResponse:
        """Returns one report."""
        return pb.GetReportResponse(report=await self._report(request.report_id))

    async def ClaimReport(self, request: pb.ClaimReportRequest, call: Call) -> pb.ClaimReportResponse:
        """Claims or releases a report."""
        await self.report_queue.claim(request)
        return pb.ClaimReportResponse(report=await self._report(request.report_id))

    async def ResolveReport(self, request: pb.ResolveReportRequest, call: Call) -> pb.ResolveReportResponse:
        """Closes a report."""
        await self.report_queue.resolve(request)
        return pb.ResolveReportResponse(report=await self._report(request.report_id))

    async def GetGameSummary(self, request: pb.GetGameSummaryRequest, call: Call) -> pb.GetGameSummaryResponse:
        """Returns a game's summary."""
        summary = (await game_store.require(self.database, request.game_id)).summary
        return pb.GetGameSummaryResponse(game=await with_external_ids(self.database, summary))

    async def GetGameRecord(self, request: pb.GetGameRecordRequest, call: Call) -> pb.GetGameRecordResponse:
        """Returns an ended game's record."""
        return pb.GetGameRecordResponse(record=await self.engine.record(request.game_id))

    async def GetEndedGame(self, request: pb.GetEndedGameRequest, call: Call) -> pb.GetEndedGameResponse:
        """Returns an ended game's last view and its results."""
        ending = await self.engine.ending(request.game_id)
        return pb.GetEndedGameResponse(view=ending.view, results=ending.results)

    async def ListPositions(self, request: pb.ListPositionsRequest, call: Call) -> pb.ListPositionsResponse:
        """Returns a page of the replay of an ended game's round."""
        page = await self.engine.replay(
            ReplayRoundRequest(
                game_id=request.game_id,
                round_number=request.round_number,
                page_size=request.page_size,
                page_token=request.page_token,
            )
        )
        return pb.ListPositionsResponse(positions=page.positions, next_page_token=page.next_page_token)

    async def VoidGame(self, request: pb.VoidGameRequest, call: Call) -> pb.VoidGameResponse:
        """Takes a game's points back."""
        return pb.VoidGameResponse(game=await self.voiding.void_game(request))

    async def PreviewVoidPlayerGames(
        self, request: pb.PreviewVoidPlayerGamesRequest, call: Call
    ) -> pb.PreviewVoidPlayerGamesResponse:
        """Returns what voiding a player's games would do."""
        return await self.voiding.preview(request)

    async def VoidPlayerGames(self, request: pb.VoidPlayerGamesRequest, call: Call) -> pb.VoidPlayerGamesResponse:
        """Takes back the points of a player's games in a period."""
        return pb.VoidPlayerGamesResponse(game_count=await self.voiding.void_player_games(request))

    async def ListStudioSalons(
        self, request: salons_pb2.ListStudioSalonsRequest, call: Call
    ) -> salons_pb2.ListStudioSalonsResponse:
        """Returns all salons."""
        return salons_pb2.ListStudioSalonsResponse(salons=await self.salons.all())

    async def SetSalon(self, request: salons_pb2.SetSalonRequest, call: Call) -> salons_pb2.SetSalonResponse:
        """Makes or changes a salon."""
        return salons_pb2.SetSalonResponse(salon=await self.salons.change(request))

    async def ListFigures(self, request: figures_pb2.ListFiguresRequest, call: Call) -> figures_pb2.ListFiguresResponse:
        """Returns a page of daily totals."""
        return await self.figures.page(page_size(request.page_size, self.max_page_size), request.page_token)

    async def ExportFigures(
        self, request: figures_pb2.ExportFiguresRequest, call: Call
    ) -> figures_pb2.ExportFiguresResponse:
        """Returns the daily totals as CSV."""
        return figures_pb2.ExportFiguresResponse(csv=await self.figures.export(request))

    async def GetSuspicion(self, request: pb.GetSuspicionRequest, call: Call) -> pb.GetSuspicionResponse:
        """Returns the evidence against a player, and the listed players whom they seem to help."""
        player_id = await resolve_player(self.database, request.player)
        suspicion = await self.suspicions.weigh(self.database, player_id)
        return pb.GetSuspicionResponse(
            suspicion=suspicion, helped=await suspicion_store.helped_by(self.database, player_id)
        )

    async def DismissSuspicion(self, request: pb.DismissSuspicionRequest, call: Call) -> pb.DismissSuspicionResponse:
        """Takes a player's group off the list."""
        await self.suspicions.dismiss(request)
        return pb.DismissSuspicionResponse()

    async def _report(self, report_id: int) -> pb.ChatReport:
        return await with_external_ids(self.database, await report_store.require(self.database, report_id))
