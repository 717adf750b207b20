"""Maintenance: the studio's notice, its pause of new games, and the lowest client version."""

import asyncio
import math
import re
import time

from okey101.v1 import studio_pb2 as pb
from okey101.v1.status_pb2 import ServerStatus
from okey101.wire.errors import WireError
from okey101_lobby.model.texts import check_line
from okey101_lobby.model.versions import read_version
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import maintenance_store, uptime_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}")
_MAX_LANGUAGES = 20
_MAX_NOTICE_LENGTH = 500
_COUNTS_FRESH_SECONDS = 1.0


class MaintenanceControl:
    """Sets and reads the maintenance state. Each use reads the database, so all replicas see a change at once."""

    def __init__(self, database: Database, requests: RequestRunner, *, passwords_off: bool) -> None:
        self._passwords_off = passwords_off
        self._database = database
        self._requests = requests
        self._counting = asyncio.Lock()
        self._counts = ServerStatus()
        self._counted_at = -math.inf

    async def status(self, *, fresh: bool) -> ServerStatus:
        """Returns the server's status. Anyone may ask for it, so unless `fresh` the counts are cached for a second."""
        status = ServerStatus(
            maintenance=await maintenance_store.load(self._database), passwords_off=self._passwords_off
        )
        async with self._counting:
            if fresh or time.monotonic() > self._counted_at + _COUNTS_FRESH_SECONDS:
                self._counts, self._counted_at = await maintenance_store.counts(self._database), time.monotonic()
        status.MergeFrom(self._counts)
        return status

    async def change(self, request: pb.SetMaintenanceRequest) -> None:
        """Changes the fields that the request sets. When a pause ends, waiting tables' deadlines grow by its length."""
        _check(request)

        async def change(transaction: Transaction) -> None:
            connection, now = transaction.connection, transaction.now
            paused_at = await maintenance_store.lock(connection)
            maintenance, changes = await maintenance_store.load(connection), []
            if request.HasField("notice"):
                maintenance.notice.clear()
                maintenance.notice.update(request.notice.texts)
                changes.append(
                    f"notice in {' '.join(sorted(maintenance.notice))}" if maintenance.notice else "no notice"
                )
            if request.HasField("new_games_paused"):
                maintenance.new_games_paused = request.new_games_paused
                changes.append("new games paused" if request.new_games_paused else "new games allowed")
            if request.HasField("min_client_version"):
                maintenance.min_client_version = request.min_client_version.strip()
                changes.append(f"lowest version {maintenance.min_client_version or 'any'}")
            await maintenance_store.save(connection, maintenance, now)
            if paused_at and not maintenance.new_games_paused:
                await uptime_store.extend_deadlines(connection, now, now - paused_at)
            await act_store.add(connection, pb.ACT_KIND_SET_MAINTENANCE, request, now, detail=", ".join(changes))
            transaction.notify(maintenance_store.MAINTENANCE_ID)

        await self._requests.run(RequestKey.of_studio(request), change)


def _check(request: pb.SetMaintenanceRequest) -> None:
    texts = request.notice.texts
    if len(texts) > _MAX_LANGUAGES or not all(map(_LANGUAGE.fullmatch, texts)):
        raise WireError("notice", f"may have {_MAX_LANGUAGES} languages, each named by a tag such as tr or en-GB")
    for text in texts.values():
        check_line("notice", text, 1, _MAX_NOTICE_LENGTH)
    if request.min_client_version:
        read_version("min_client_version", request.min_client_version)
