"""What the studio's support desk does to an account: another name, a link to a user, and deletion."""

import contextlib
from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_STUDIO
from okey101_lobby.accounts.erasure import erase_player, lock_tables_to_erase
from okey101_lobby.accounts.registration import check_name
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_line
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import act_store, player_store, profile_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_DELETED


@dataclass
class AccountSupport:
    """Changes any player's account. Each act is recorded, without a name, in the transaction that carries it out."""

    settings: LobbySettings
    requests: IdempotentRequests
    intents: IntentRunner
    revoker: TokenRevoker

    async def rename(self, request: pb.RenamePlayerRequest) -> str:
        """Gives a player another name, and returns their id."""
        check_name(request.name, self.settings)

        async def rename(transaction: Transaction) -> str:
            connection = transaction.connection
            profile = await profile_store.lock_named(connection, request.player)
            player = profile.player
            if profile.external_id:
                player.name = request.name
                await profile_store.save(connection, profile)
            else:
                await player_store.rename(connection, player.id, request.name)
            await transaction.show_player_changed(player.id)
            await act_store.add(connection, pb.ACT_KIND_RENAME, request, transaction.now, player_id=player.id)
            return player.id

        return await self.requests.apply_with_result(str, RequestKey.of_studio(request), rename, erase_with_player=True)

    async def link(self, request: pb.LinkPlayerRequest) -> str:
        """Makes a guest the studio's user, and returns their id."""
        check_line("external_id", request.external_id, 1, MAX_LABEL_LENGTH)

        async def link(transaction: Transaction) -> str:
            connection = transaction.connection
            profile = await profile_store.lock_named(connection, pb.PlayerRef(player_id=request.player_id))
            if profile.external_id != request.external_id:
                if not profile.player.guest:
                    raise ApiError(reasons.ERROR_REASON_ALREADY_REGISTERED, "that player is not a guest")
                await profile_store.link(connection, request.player_id, request.external_id)
                await transaction.show_player_changed(request.player_id)
            await act_store.add(connection, pb.ACT_KIND_LINK, request, transaction.now, player_id=request.player_id)
            return request.player_id

        return await self.requests.apply_with_result(str, RequestKey.of_studio(request), link, erase_with_player=True)

    async def delete(self, request: pb.DeletePlayerRequest) -> None:
        """Erases a player at once. If they are in a game, the engine takes them out of it when it can."""

        async def delete(transaction: Transaction) -> str:
            connection = transaction.connection
            player_id = (await profile_store.lock_named(connection, request.player)).player.id
            if own := await lock_tables_to_erase(transaction, player_id):
                own.leave(own.require_seat(player_id), None)
                own.losses[player_id] = SEAT_LOSS_CAUSE_STUDIO
            await act_store.add(connection, pb.ACT_KIND_DELETE, request, transaction.now, player_id=player_id)
            await self.revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_DELETED)
            await erase_player(transaction, player_id)
            return own.id if own else ""

        table_id = await self.requests.apply_with_result(str, RequestKey.of_studio(request), delete)
        await self.revoker.announce()
        with contextlib.suppress(ApiError):  # They had no table, or a late repeat finds it pruned.
            await self.intents.advance(table_id)
