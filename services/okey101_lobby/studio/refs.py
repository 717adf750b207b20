"""Players as the studio names them. Only the player's row holds an external id, so deleting it erases the id."""

from collections.abc import Iterator
from typing import TypeVar

from google.protobuf.message import Message

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.studio_pb2 import PlayerRef
from okey101.wire.errors import WireError
from okey101_lobby.model.texts import check_length
from okey101_lobby.stores.player_store import Reader
from okey101_runtime.errors import ApiError

Answer = TypeVar("Answer", bound=Message)
MAX_LABEL_LENGTH = 128


def ref(player_id: str | None) -> PlayerRef | None:
    return PlayerRef(player_id=player_id) if player_id else None


async def resolve(reader: Reader, named: PlayerRef, field: str = "player") -> str:
    """The player's id. One that is given as such is not looked up: records outlive a deleted player."""
    if bool(named.player_id) == bool(named.external_id):
        raise WireError(field, "must have either a player_id or an external_id")
    check_length(field, named.player_id or named.external_id, 1, MAX_LABEL_LENGTH)
    query = "SELECT id FROM players WHERE external_id = $1"
    player_id: str | None = named.player_id or await reader.fetchval(query, named.external_id)
    if player_id is None:
        raise player_not_found()
    return player_id


async def with_external_ids(reader: Reader, answer: Answer) -> Answer:
    """Completes every PlayerRef in `answer`."""
    if refs := list(_refs_in(answer)):
        query = "SELECT id, external_id FROM players WHERE id = ANY($1) AND external_id IS NOT NULL"
        known = {row[0]: row[1] for row in await reader.fetch(query, {it.player_id for it in refs})}
        for it in refs:
            it.external_id = known.get(it.player_id, "")
    return answer


def player_not_found() -> ApiError:
    return ApiError(reasons.ERROR_REASON_PLAYER_NOT_FOUND, "there is no such player")


def _refs_in(message: Message) -> Iterator[PlayerRef]:
    if isinstance(message, PlayerRef):
        yield message
        return
    for field, value in message.ListFields():
        if field.message_type and not field.message_type.GetOptions().map_entry:
            for part in [value] if isinstance(value, Message) else value:
                yield from _refs_in(part)
