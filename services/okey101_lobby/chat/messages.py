"""Sends chat lines."""

import math
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.lobby_pb2 import PHRASE_UNSPECIFIED, Phrase
from okey101.v1.rules_pb2 import CHAT_MODE_OFF, CHAT_MODE_PHRASES
from okey101.wire.errors import WireError
from okey101_lobby.model.texts import check_shown_line
from okey101_lobby.model.words import blocked_words
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.moderation import sanction_store
from okey101_lobby.stores.social import chat_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError


class Chat:
    """Checks who may say what at a table, and how often."""

    def __init__(self, requests: RequestRunner, settings: LobbySettings) -> None:
        self._requests = requests
        self._max_length = settings.max_chat_length
        self._blocked_words = blocked_words(tuple(settings.blocked_words))
        self._burst = settings.chat_burst
        self._interval = timedelta(seconds=settings.chat_interval_seconds)

    async def say_text(self, key: RequestKey, table_id: str, text: str) -> int:
        """Adds a line of free text, with any blocked word masked, and returns its id."""
        check_shown_line("text", text, 1, self._max_length)
        return await self._say(key, table_id, self._blocked_words.mask(text), PHRASE_UNSPECIFIED)

    async def say_phrase(self, key: RequestKey, table_id: str, phrase: Phrase.ValueType) -> int:
        """Adds a set phrase, and returns the line's id."""
        if not phrase or phrase not in Phrase.values():
            raise WireError("phrase", f"has the unknown value {phrase}")
        return await self._say(key, table_id, "", phrase)

    async def _say(self, key: RequestKey, table_id: str, text: str, phrase: Phrase.ValueType) -> int:
        async def say(transaction: Transaction) -> int:
            await sanction_store.refuse_banned(transaction.connection, key.player_id, transaction.now, or_muted=True)
            table = await transaction.lock_visible(table_id, key.player_id)
            table.require_seat(key.player_id)
            if table.rules.chat == CHAT_MODE_OFF:
                raise ApiError(reasons.ERROR_REASON_CHAT_RESTRICTED, "chat is off at this table")
            if table.rules.chat == CHAT_MODE_PHRASES and text:
                raise ApiError(reasons.ERROR_REASON_CHAT_RESTRICTED, "this table takes set phrases only")
            await self._spend_allowance(transaction, key.player_id)
            return await chat_store.append(
                transaction.connection, table.id, key.player_id, text, phrase, transaction.now
            )

        return await self._requests.run_with_result(int, key, say)

    async def _spend_allowance(self, transaction: Transaction, player_id: str) -> None:
        """Counts a line in the database, so that the limit holds across replicas. A refusal rolls it back."""
        full_at = await chat_store.spend_allowance(transaction.connection, player_id, self._interval, transaction.now)
        wait = (full_at - transaction.now - self._burst * self._interval).total_seconds()
        if wait > 0:
            message = f"over the limit of {self._burst} lines at once, then one in {self._interval.total_seconds():g} s"
            raise ApiError(
                reasons.ERROR_REASON_RATE_LIMITED, message, limit=self._burst, retry_after_ms=math.ceil(wait * 1000)
            )
