"""What the studio's support desk can do to an account: rename it, link it to a user, or erase it."""

from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101_lobby.accounts.deletion import Deletions
from okey101_lobby.accounts.names import check_name, rename_by_moderator
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_line
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.moderation import act_store, sanction_store
from okey101_lobby.stores.moderation.kept_sanction_store import KeptSanctions
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError


@dataclass
class AccountSupport:
    """Changes any player's account. The same transaction writes the audit log entry, which never holds a name."""

    settings: LobbySettings
    requests: RequestRunner
    revoker: TokenRevoker
    deletions: Deletions
    kept_sanctions: KeptSanctions

    async def rename(self, request: pb.RenamePlayerRequest) -> str:
        """Gives a player another name, and returns their id."""
        check_name(request.name, self.settings)

        async def rename(transaction: Transaction) -> str:
            connection = transaction.connection
            profile = await profile_store.lock_named(connection, request.player)
            player = profile.player
            await rename_by_moderator(transaction, profile, request.name)
            await transaction.show_player_changed(player.id)
            await act_store.add(connection, pb.ACT_KIND_RENAME, request, transaction.now, player_id=player.id)
            return player.id

        return await self.requests.run_with_result(str, RequestKey.of_studio(request), rename, erase_with_player=True)

    async def link(self, request: pb.LinkPlayerRequest) -> str:
        """Makes a guest the studio's user, and returns their id."""
        check_line("external_id", request.external_id, 1, MAX_LABEL_LENGTH)

        async def link(transaction: Transaction) -> str:
            connection, now = transaction.connection, transaction.now
            profile = await profile_store.lock_named(connection, pb.PlayerRef(player_id=request.player_id))
            if profile.external_id != request.external_id:
                if not profile.player.guest:
                    raise ApiError(reasons.ERROR_REASON_ALREADY_REGISTERED, "that player is not a guest")
                await profile_store.link(connection, request.player_id, request.external_id)
                if await self.kept_sanctions.restore(connection, request.player_id, request.external_id, now):
                    await sanction_store.refuse_banned(connection, request.player_id, now)
                await transaction.show_player_changed(request.player_id)
            await act_store.add(connection, pb.ACT_KIND_LINK, request, now, player_id=request.player_id)
            return request.player_id

        return await self.requests.run_with_result(str, RequestKey.of_studio(request), link, erase_with_player=True)

    async def delete(self, request: pb.DeletePlayerRequest) -> None:
        """Erases a player at once. If they are in a game, they leave it as soon as the engine answers."""

        async def delete(transaction: Transaction) -> str:
            connection = transaction.connection
            profile = await profile_store.lock_named(connection, request.player)
            await act_store.add(connection, pb.ACT_KIND_DELETE, request, transaction.now, player_id=profile.player.id)
            return await self.deletions.delete(transaction, profile)

        table_id = await self.requests.run_with_result(str, RequestKey.of_studio(request), delete)
        await self.revoker.announce()
        if table_id:
            await self.requests.intents.advance_if_kept(table_id)
