"""Signs the studio's users in, and keeps their names, pictures and metadata up to date."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlsplit

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.accounts.names import check_name, rename_at_sign_in
from okey101_lobby.accounts.sessions import Session, Sessions
from okey101_lobby.model.sanctions import SanctionKind
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length, check_line, new_code
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.moderation import sanction_store
from okey101_lobby.stores.moderation.kept_sanction_store import KeptSanctions
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id
from okey101_runtime.internal.facts_pb2 import RatingFact

_MAX_URL_LENGTH = 512
_MAX_METADATA_BYTES = 2048


@dataclass
class StudioUsers:
    """Signs the studio's users in."""

    settings: LobbySettings
    database: Database
    requests: RequestRunner
    sessions: Sessions
    kept_sanctions: KeptSanctions

    async def sign_in(self, request: pb.SignInPlayerRequest) -> Session:
        """Finds or makes the user's player, updates their profile, and signs them in."""
        check_line("external_id", request.external_id, 1, MAX_LABEL_LENGTH)
        # Only a changed name is checked. Otherwise a newly blocked word would stop an existing user from signing in.
        if request.name and request.name != await profile_store.name_of(self.database, request.external_id):
            check_name(request.name, self.settings)
        if request.avatar_url:
            _check_url(request.avatar_url)
        key = RequestKey.of_studio(request)
        player_id = await self.requests.run_with_result(
            str, key, partial(self._find_or_create, request), erase_with_player=True
        )
        return await self.sessions.sign_in_as(player_id)

    async def _find_or_create(self, request: pb.SignInPlayerRequest, transaction: Transaction) -> str:
        connection, now, new_player_id = transaction.connection, transaction.now, new_id("player")
        first_name = request.name or f"Player {new_code()}"
        profile = await profile_store.lock_or_insert(connection, request.external_id, new_player_id, first_name, now)
        player = profile.player
        if player.id == new_player_id:
            await self.kept_sanctions.restore(connection, player.id, request.external_id, now)
            await Outbox.add(connection, RatingFact(created_player_id=player.id))
        await sanction_store.refuse_banned(connection, player.id, now)
        # Other players see each new name and picture, so a muted user could talk that way.
        is_muted = SanctionKind.MUTE in await sanction_store.in_force(connection, player.id, now)
        has_new_name = request.name not in ("", player.name) and not is_muted
        renamed = has_new_name and await rename_at_sign_in(transaction, profile, request.name)
        has_new_picture = request.HasField("avatar_url") and not (is_muted and request.avatar_url)
        avatar_url = request.avatar_url if has_new_picture else player.avatar_url
        metadata = _merged(profile.metadata, request.metadata)
        if (avatar_url, metadata) != (player.avatar_url, profile.metadata):
            await profile_store.save(connection, player.id, avatar_url, metadata)
        if renamed or avatar_url != player.avatar_url:
            await transaction.show_player_changed(player.id)
        return player.id


def _merged(stored: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    for key, value in given.items():
        check_line("metadata", key, 1, MAX_LABEL_LENGTH)
        check_length("metadata", value, 0, _MAX_METADATA_BYTES)
    merged = {key: value for key, value in {**stored, **given}.items() if value}
    size = sum(len((key + value).encode()) for key, value in merged.items())
    if size > _MAX_METADATA_BYTES:
        message = f"the player's metadata would have {size} bytes; the limit is {_MAX_METADATA_BYTES}"
        raise ApiError(
            reasons.ERROR_REASON_INVALID_FIELD, message, field="metadata", limit=_MAX_METADATA_BYTES, have=size
        )
    return merged


def _check_url(url: str) -> None:
    """Raises unless it is an http or https URL. Other players' apps load the picture. The server never does."""
    check_line("avatar_url", url, 1, _MAX_URL_LENGTH)
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and " " not in url
    except ValueError:
        usable = False
    if not usable:
        raise WireError("avatar_url", "must be an http or https URL")
