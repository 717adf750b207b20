"""Players' reports of chat lines, names and cheating."""

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.lobby_pb2 import REPORT_KIND_CHEATING, REPORT_KIND_NAME, ReportPlayerRequest
from okey101.v1.studio_pb2 import ChatReport
from okey101.wire.errors import WireError
from okey101_lobby.events import journal
from okey101_lobby.model.tables import Table, table_not_found
from okey101_lobby.model.texts import check_line
from okey101_lobby.model.views import player_ref
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.moderation import report_store
from okey101_lobby.stores.play import game_store, table_store
from okey101_lobby.stores.social import chat_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Connection
from okey101_runtime.errors import ApiError

_MAX_COMMENT_LENGTH = 500


class Reports:
    """Stores a copy of the reported line or name for the moderators, and sends the studio an event."""

    def __init__(self, requests: RequestRunner, settings: LobbySettings) -> None:
        self._requests = requests
        self._throttle = Throttle("reports of players", "report", settings.player_reports_per_hour, 3600)

    async def report_line(self, key: RequestKey, table_id: str, line_id: int) -> None:
        """Reports another player's chat line, at a table where the reporter sits or sat."""
        if line_id < 1:
            raise WireError("chat_line_id", "must be 1 or more")

        async def report(transaction: Transaction) -> None:
            connection, reporter_id, now = transaction.connection, key.player_id, transaction.now
            table = await _table_of_line(connection, table_id, line_id, reporter_id)
            speaker_id = await report_store.speaker_of(connection, table.id, line_id)
            if speaker_id is None:
                raise _line_not_found()
            if speaker_id == reporter_id:
                raise WireError("chat_line_id", "is a line of your own")
            if report_id := await report_store.add_of_line(connection, table.id, line_id, speaker_id, reporter_id, now):
                await journal.chat_reported(connection, table, report_id, speaker_id, reporter_id, now)

        await self._requests.run(key, report)

    async def report_player(self, key: RequestKey, request: ReportPlayerRequest) -> None:
        """Reports another player's name, or their cheating in a game that both players were in."""
        if request.kind not in (REPORT_KIND_NAME, REPORT_KIND_CHEATING):
            raise WireError("kind", "must be REPORT_KIND_NAME or REPORT_KIND_CHEATING")
        if bool(request.game_id) != (request.kind == REPORT_KIND_CHEATING):
            raise WireError("game_id", "must be set for cheating, and for nothing else")
        if request.comment:
            check_line("comment", request.comment, 1, _MAX_COMMENT_LENGTH)

        async def report(transaction: Transaction) -> None:
            connection, now = transaction.connection, transaction.now
            player = (await profile_store.require(connection, request.player_id)).player
            report = ChatReport(
                kind=request.kind,
                player=player_ref(player.id),
                reporter=player_ref(key.player_id),
                game_id=request.game_id,
                comment=request.comment,
            )
            if request.game_id:
                report.table_id = await _table_of_game(connection, request.game_id, key.player_id, player.id)
            else:
                report.name = player.name
            if report_id := await report_store.add_of_player(connection, report, now):
                await self._throttle.count(connection, key.player_id, now)
                await journal.player_reported(connection, report_id, report, now)

        await self._requests.run(key, report, other_id=request.player_id)


async def _table_of_line(connection: Connection, table_id: str, line_id: int, player_id: str) -> Table:
    """Returns the table. Raises ApiError unless the player sits there now, or left after the line was said."""
    last_line_id = await chat_store.last_line_read(connection, table_id, player_id)
    if line_id <= last_line_id:  # The line may have been said on a ticket that is now matched.
        table = next(iter(await table_store.load_many(connection, [table_id])), None)
    else:
        table = await table_store.load(connection, table_id)
    if table is None or not (last_line_id or table.visible_to(player_id)):
        raise table_not_found()
    if line_id > last_line_id and player_id not in table.reserved_ids:
        if last_line_id and table.seat_of(player_id) is None:
            raise _line_not_found()
        table.require_seat(player_id)
    return table


async def _table_of_game(connection: Connection, game_id: str, reporter_id: str, player_id: str) -> str:
    game = await game_store.load(connection, game_id)
    if game is None or reporter_id not in game.player_ids:
        raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "no game of yours with that id is kept")
    if player_id not in game.player_ids:
        raise WireError("player_id", "has not sat in that game")
    return game.summary.table_id


def _line_not_found() -> ApiError:
    return ApiError(reasons.ERROR_REASON_CHAT_LINE_NOT_FOUND, "the table has no such chat line")
