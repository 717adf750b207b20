"""The rules for players' names, and the three ways in which a name changes."""

from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import check_shown_line
from okey101_lobby.model.words import blocked_words, outline
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import name_store, player_store
from okey101_lobby.stores.accounts.profile_store import Profile
from okey101_lobby.stores.moderation import sanction_store
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Connection
from okey101_runtime.errors import ApiError

# A shorter name, such as Ali, is often part of an innocent one.
_SHORTEST_PART = 6


def check_name(name: str, settings: LobbySettings) -> None:
    """Raises ApiError or WireError unless the name has an allowed length, characters and words."""
    check_shown_line("name", name, settings.min_name_length, settings.max_name_length)
    if blocked_words(tuple(settings.blocked_words)).are_in_name(name):
        raise _not_allowed("that name holds a word that is not allowed")


async def rename_by_player(transaction: Transaction, profile: Profile, name: str, settings: LobbySettings) -> None:
    """Renames a locked player at their own request. A registered player's old name is held for them."""
    connection, now, player = transaction.connection, transaction.now, profile.player
    # The other players at a table see each new name, so a muted player could talk that way.
    await sanction_store.refuse_banned(connection, player.id, now, or_muted=True)
    if await _was_taken_away(connection, player.id, name):
        raise _not_allowed("a moderator took that name away from you")
    hold = timedelta(days=0 if player.guest else settings.name_hold_days)
    await name_store.add_former(connection, player.id, player.name, now, hold=hold)
    await player_store.rename(connection, player.id, name, now, unique=True)


async def rename_at_sign_in(transaction: Transaction, profile: Profile, name: str) -> bool:
    """Gives a locked user of the studio the name that the studio sent. Returns False if they keep their old name.

    Users choose their names in the studio's app, so they could take back a name that a moderator took away. A refusal
    would stop the user from signing in, so such a name is ignored instead.
    """
    connection, now, player = transaction.connection, transaction.now, profile.player
    if await _was_taken_away(connection, player.id, name):
        return False
    await name_store.add_former(connection, player.id, player.name, now)
    await player_store.rename(connection, player.id, name, now, unique=False)
    return True


async def rename_by_moderator(transaction: Transaction, profile: Profile, name: str) -> None:
    """Renames a locked player, who cannot take the old name again unless a moderator gives it back."""
    connection, now, player = transaction.connection, transaction.now, profile.player
    await name_store.add_former(connection, player.id, player.name, now, taken_away=True)
    await name_store.give_back(connection, player.id, name)
    await player_store.rename(connection, player.id, name, now, unique=not profile.external_id)


async def _was_taken_away(connection: Connection, player_id: str, name: str) -> bool:
    """Whether a moderator took this name away from the player, in this spelling or another, or a long part of it."""
    wanted = outline(name)
    for taken in await name_store.taken_away(connection, player_id):
        rough = outline(taken)
        is_respelled = rough in wanted if len(rough) >= _SHORTEST_PART else bool(rough) and rough == wanted
        if is_respelled or set(skeletons(taken)) & set(skeletons(name)):
            return True
    return False


def _not_allowed(message: str) -> ApiError:
    return ApiError(reasons.ERROR_REASON_NAME_NOT_ALLOWED, message, field="name")
