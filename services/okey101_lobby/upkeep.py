"""Work on a schedule. Every replica does it, and any may get there first."""

from datetime import timedelta

from okey101.runtime.host import Host
from okey101_lobby import table_store
from okey101_lobby.edits import Editor
from okey101_lobby.games import Games
from okey101_lobby.settings import LobbySettings
from okey101_lobby.studio.settings import StudioSettings

_POLL_SECONDS = 0.5
_PRUNE_SECONDS = 60.0
_DEADLINE_BATCH = 200
_PRUNE_BATCH = 1000
_DAY = timedelta(days=1)


class Upkeep:
    def __init__(self, settings: LobbySettings, studio: StudioSettings, editor: Editor, games: Games) -> None:
        self._editor = editor
        self._games = games
        chat_age = timedelta(hours=settings.chat_retention_hours)
        self._expiries = (
            ("requests", "created_at < $1", _DAY),
            ("chat_lines", "created_at < $1", chat_age),
            # A repeated request still finds its table.
            ("tables", "status = 'closed' AND changed_at < $1", max(2 * _DAY, chat_age)),
            ("refresh_tokens", "expires_at < $1", timedelta()),
            ("throttles", "expires_at < $1", timedelta()),
            ("leaver_bans", "expires_at < $1", timedelta()),
            ("sanctions", "ends_at < $1", timedelta()),
            ("studio_requests", "created_at < $1", timedelta(hours=studio.event_retention_hours)),
            ("reports", "created_at < $1", timedelta(days=studio.studio_record_days)),
            ("games", "ended_at < $1", timedelta(days=studio.studio_record_days)),
        )

    def schedule(self, host: Host) -> None:
        host.jobs.every(_POLL_SECONDS, "intents", self._games.retry_intents)
        host.jobs.every(_POLL_SECONDS, "tables' deadlines", self._enforce_deadlines)
        host.jobs.every(_PRUNE_SECONDS, "pruning", self._prune)

    async def _enforce_deadlines(self) -> None:
        editor = self._editor
        for table_id in await table_store.ids_past_deadline(editor.database, editor.clock.datetime(), _DEADLINE_BATCH):
            async with editor.edit() as edit:
                [table] = await edit.lock(table_id)
                if table is None:
                    continue
                # Even if nothing is due: the stored deadline may come from other settings.
                await table_store.set_deadline(edit.connection, table_id, editor.deadlines.next_at(table))
                editor.deadlines.enforce(table, edit.now)
            if table.awaits_engine:
                await self._games.advance(table_id)

    async def _prune(self) -> None:
        for name, condition, age in self._expiries:
            query = f"""
                DELETE FROM {name} WHERE ctid = ANY(ARRAY(
                    SELECT ctid FROM {name} WHERE {condition} LIMIT {_PRUNE_BATCH} FOR UPDATE SKIP LOCKED
                ))
                RETURNING 1
            """
            while len(await self._editor.database.fetch(query, self._editor.clock.datetime() - age)) == _PRUNE_BATCH:
                pass
