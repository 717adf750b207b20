"""The part of `Studio` for keys, the queue of reports, salons, figures and the evidence of cheating."""

from collections.abc import AsyncGenerator
from datetime import datetime
from typing import Literal

from okey101.client.methods import StudioService
from okey101.client.options import enum_value
from okey101.client.pages import list_all
from okey101.client.studio_base import PlayerLike, player_ref
from okey101.client.studio_support import LONG_CALL_SECONDS, StudioSupport
from okey101.v1 import figures_pb2, salons_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.evidence_pb2 import Suspicion
from okey101.wire.times import datetime_to_wire

Role = Literal["viewer", "support", "admin"]
Resolution = Literal["upheld", "dismissed", "duplicate"]


class StudioStaff(StudioSupport):
    """The methods of `Studio` that the console is built on."""

    async def create_key(
        self, name: str, role: Role, *, reason: str = "", request_id: str = ""
    ) -> pb.CreateKeyResponse:
        """Makes a key. Store the answer's `secret`: the server keeps only a hash of it."""
        request = pb.CreateKeyRequest(
            request_id=request_id,
            name=name,
            role=pb.KeyRole.ValueType(enum_value(pb.KeyRole.DESCRIPTOR, role, "role")),
            reason=reason,
        )
        return await self._connection.call(StudioService.CreateKey, request)

    def list_keys(self) -> AsyncGenerator[pb.Key, None]:
        """Yields the keys that `create_key` made, newest first, revoked ones too."""
        return list_all(self._connection, StudioService.ListKeys, pb.ListKeysRequest(), lambda page: page.keys)

    async def revoke_key(self, key_id: int, *, reason: str = "", request_id: str = "") -> pb.Key:
        """Stops a key from working, for good."""
        request = pb.RevokeKeyRequest(request_id=request_id, key_id=key_id, reason=reason)
        return (await self._connection.call(StudioService.RevokeKey, request)).key

    async def own_key(self) -> pb.Key:
        """Returns the name and the role of this client's key."""
        return (await self._connection.call(StudioService.GetOwnKey, pb.GetOwnKeyRequest())).key

    async def claim_report(
        self, report_id: int, *, release: bool = False, take_over: bool = False, reason: str = "", request_id: str = ""
    ) -> pb.ChatReport:
        """Makes you a report's owner or, with `release`, gives it back to the queue."""
        request = pb.ClaimReportRequest(
            request_id=request_id, report_id=report_id, release=release, take_over=take_over, reason=reason
        )
        return (await self._connection.call(StudioService.ClaimReport, request)).report

    async def resolve_report(
        self, report_id: int, resolution: Resolution, *, reason: str = "", request_id: str = ""
    ) -> pb.ChatReport:
        """Closes a report. It does nothing to the player."""
        request = pb.ResolveReportRequest(
            request_id=request_id,
            report_id=report_id,
            resolution=pb.Resolution.ValueType(enum_value(pb.Resolution.DESCRIPTOR, resolution, "resolution")),
            reason=reason,
        )
        return (await self._connection.call(StudioService.ResolveReport, request)).report

    async def salons(self) -> list[salons_pb2.StudioSalon]:
        """Returns all salons with their definitions, closed ones too."""
        request = salons_pb2.ListStudioSalonsRequest()
        return list((await self._connection.call(StudioService.ListStudioSalons, request)).salons)

    async def set_salon(
        self, definition: salons_pb2.SalonDefinition, *, reason: str = "", request_id: str = ""
    ) -> salons_pb2.StudioSalon:
        """Makes a salon, or replaces the whole definition of one."""
        request = salons_pb2.SetSalonRequest(request_id=request_id, salon=definition, reason=reason)
        return (await self._connection.call(StudioService.SetSalon, request)).salon

    def figures(self) -> AsyncGenerator[figures_pb2.DayFigures, None]:
        """Yields each day's totals, from today back."""
        request = figures_pb2.ListFiguresRequest()
        return list_all(self._connection, StudioService.ListFigures, request, lambda page: page.days)

    async def figures_csv(self, day_count: int = 90, *, semicolons: bool = False) -> str:
        """Returns the latest days' totals as CSV."""
        request = figures_pb2.ExportFiguresRequest(day_count=day_count, semicolons=semicolons)
        return (await self._connection.call(StudioService.ExportFigures, request)).csv

    def suspicions(self) -> AsyncGenerator[Suspicion, None]:
        """Yields the players and groups who may be cheating, most suspicious first."""
        request = pb.ListSuspicionsRequest()
        return list_all(self._connection, StudioService.ListSuspicions, request, lambda page: page.suspicions)

    async def suspicion(self, player: PlayerLike) -> pb.GetSuspicionResponse:
        """Returns the evidence against any player, and the suspects whom they seem to help."""
        request = pb.GetSuspicionRequest(player=player_ref(player))
        return await self._connection.call(StudioService.GetSuspicion, request)

    async def dismiss_suspicion(self, player: PlayerLike, *, reason: str, request_id: str = "") -> None:
        """Takes a player's group off the list. Only later games can list the player again."""
        request = pb.DismissSuspicionRequest(request_id=request_id, player=player_ref(player), reason=reason)
        await self._connection.call(StudioService.DismissSuspicion, request)

    async def preview_voiding(
        self, player: PlayerLike, *, start: datetime | None = None, end: datetime | None = None
    ) -> pb.PreviewVoidPlayerGamesResponse:
        """Says what `void_player_games` would do to each rating, and changes nothing."""
        request = pb.PreviewVoidPlayerGamesRequest(
            player=player_ref(player), start_time=datetime_to_wire(start), end_time=datetime_to_wire(end)
        )
        return await self._connection.call(StudioService.PreviewVoidPlayerGames, request)

    async def void_player_games(
        self, player: PlayerLike, *, start: datetime | None = None, end: datetime, reason: str, request_id: str = ""
    ) -> int:
        """Voids all of a player's games that ended in a period, and returns how many. Take `end` from the preview."""
        request = pb.VoidPlayerGamesRequest(
            request_id=request_id,
            player=player_ref(player),
            start_time=datetime_to_wire(start),
            end_time=datetime_to_wire(end),
            reason=reason,
        )
        return (
            await self._connection.call(StudioService.VoidPlayerGames, request, timeout=LONG_CALL_SECONDS)
        ).game_count
