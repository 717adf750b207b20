"""The staff's work on reports: claiming, releasing and resolving them."""

from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.model.keys import actor_of, calling_key
from okey101_lobby.stores.accounts import erasure_store, profile_store
from okey101_lobby.stores.moderation import act_store, report_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError

_RESOLUTIONS = (pb.RESOLUTION_UPHELD, pb.RESOLUTION_DISMISSED, pb.RESOLUTION_DUPLICATE)
_Request = pb.ClaimReportRequest | pb.ResolveReportRequest


@dataclass
class ReportQueue:
    """Changes a report under its lock, so that only one person can own or resolve it."""

    requests: RequestRunner

    async def claim(self, request: pb.ClaimReportRequest) -> None:
        """Makes the caller a report's owner or, with `release`, gives the report back to the queue."""
        kind = pb.ACT_KIND_RELEASE_REPORT if request.release else pb.ACT_KIND_CLAIM_REPORT

        async def claim(transaction: Transaction) -> None:
            report = await _lock_unresolved(transaction, request, take_over=request.take_over)
            await _record_act(transaction, kind, request, report)
            await report_store.set_owner(transaction.connection, report.id, "" if request.release else _caller(request))

        await self.requests.run(RequestKey.of_studio(request), claim)

    async def resolve(self, request: pb.ResolveReportRequest) -> None:
        """Closes a report that is open, or that the caller owns."""
        if request.resolution not in _RESOLUTIONS:
            raise WireError("resolution", "must be RESOLUTION_UPHELD, RESOLUTION_DISMISSED or RESOLUTION_DUPLICATE")

        async def resolve(transaction: Transaction) -> None:
            connection = transaction.connection
            report = await _lock_unresolved(transaction, request)
            act_id = await _record_act(transaction, pb.ACT_KIND_RESOLVE_REPORT, request, report)
            await report_store.resolve(connection, report.id, _caller(request), request.resolution, act_id)
            await erasure_store.schedule(connection, report.player.player_id)  # A dismissed report delays no erasure.

        await self.requests.run(RequestKey.of_studio(request), resolve)


def _caller(request: _Request) -> str:
    return actor_of(request.actor) or calling_key.get().name


async def _lock_unresolved(transaction: Transaction, request: _Request, *, take_over: bool = False) -> pb.ChatReport:
    connection = transaction.connection
    # The player first, because an erasure locks them and then deletes their reports.
    await profile_store.lock(connection, (await report_store.require(connection, request.report_id)).player.player_id)
    report = await report_store.lock(connection, request.report_id)
    if report.status == pb.REPORT_STATUS_RESOLVED:
        raise ApiError(reasons.ERROR_REASON_REPORT_RESOLVED, "that report is already resolved", owner=report.owner)
    if report.owner not in ("", _caller(request)) and not take_over:
        message = "somebody else owns that report: take it over first"
        raise ApiError(reasons.ERROR_REASON_REPORT_CLAIMED, message, owner=report.owner)
    return report


async def _record_act(
    transaction: Transaction, kind: pb.ActKind.ValueType, request: _Request, report: pb.ChatReport
) -> int:
    player_id, detail = report.player.player_id, str(report.id)
    return await act_store.add(
        transaction.connection, kind, request, transaction.now, player_id=player_id, detail=detail
    )
