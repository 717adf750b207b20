"""Deletes rows that are past their retention."""

from datetime import datetime, timedelta

from okey101.v1.studio_pb2 import ACT_KIND_ADMIT
from okey101_lobby.model.evidence import EVIDENCE_WINDOW
from okey101_lobby.settings import LobbySettings, StudioSettings
from okey101_runtime.db.pool import Database

_BATCH = 1000
_DAY = timedelta(days=1)


async def prune(database: Database, settings: LobbySettings, studio: StudioSettings, now: datetime) -> None:
    """Deletes in small batches, and skips locked rows, so that no request waits for it."""
    chat_age, record_age = timedelta(hours=settings.chat_retention_hours), timedelta(days=studio.studio_record_days)
    for name, condition, age in (
        ("requests", "created_at < $1", _DAY),
        ("chat_lines", "created_at < $1", chat_age),
        # Kept for longer than requests, so that a repeated one still finds its table.
        ("tables", "status = 'closed' AND changed_at < $1", max(2 * _DAY, chat_age)),
        ("refresh_tokens", "expires_at < $1", timedelta()),
        ("player_events", "created_at < $1", _DAY),
        ("friendships", "requested_at < $1", timedelta(days=settings.friend_request_days)),
        ("friend_request_pauses", "ends_at < $1", timedelta()),
        ("reset_codes", "expires_at < $1", timedelta()),
        ("kept_sanctions", "ends_at < $1", timedelta()),
        ("chat_allowances", "full_at < $1", timedelta()),
        ("disconnections", "ended_at < $1", timedelta(hours=1)),
        ("player_addresses", "seen_at < $1", EVIDENCE_WINDOW),
        ("throttles", "expires_at < $1", timedelta()),
        ("leaver_bans", "expires_at < $1", timedelta()),
        ("sanctions", "ends_at < $1", timedelta()),
        ("studio_requests", "created_at < $1", timedelta(hours=studio.event_retention_hours)),
        ("reports", "created_at < $1", record_age),
        ("games", "ended_at < $1", record_age),
        ("admissions", "ended_at < $1", record_age),
        ("acts", f"kind = {ACT_KIND_ADMIT} AND created_at < $1", record_age),
    ):
        query = f"""
            DELETE FROM {name} WHERE ctid = ANY(ARRAY(
                SELECT ctid FROM {name} WHERE {condition} LIMIT {_BATCH} FOR UPDATE SKIP LOCKED
            ))
            RETURNING 1
        """
        while len(await database.fetch(query, now - age)) == _BATCH:
            pass
