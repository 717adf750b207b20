"""Makes and revokes the studio's keys."""

import base64
import hmac
import secrets
from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.model.texts import check_shown_line
from okey101_lobby.stores.moderation import act_store, key_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database
from okey101_runtime.request_ids import request_id_reused

# It lets secret scanners recognise a key, and lets the lobby refuse other tokens without a query.
SECRET_PREFIX = "okey101_key_"
_MAX_NAME_LENGTH = 64
_ROLES = (pb.KEY_ROLE_VIEWER, pb.KEY_ROLE_SUPPORT, pb.KEY_ROLE_ADMIN)


@dataclass
class Keys:
    """Changes keys, and records each change as an act."""

    database: Database
    requests: RequestRunner

    async def create(self, request: pb.CreateKeyRequest, callers_secret: str) -> pb.CreateKeyResponse:
        """Makes a key.

        A repeat must get the same secret, which may not be stored. So the secret is a hash of a random salt, keyed
        with the caller's own secret, and only the salt is stored with the request.
        """
        check_shown_line("name", request.name, 1, _MAX_NAME_LENGTH)
        if request.role not in _ROLES:
            raise WireError("role", "must be KEY_ROLE_VIEWER, KEY_ROLE_SUPPORT or KEY_ROLE_ADMIN")

        def secret_of(salt: str) -> str:
            digest = hmac.digest(callers_secret.encode(), salt.encode(), "sha256")
            return SECRET_PREFIX + base64.b32encode(digest).decode().rstrip("=").lower()

        async def create(transaction: Transaction) -> str:
            connection, now = transaction.connection, transaction.now
            salt, name = secrets.token_hex(), request.name.strip()
            await key_store.add(connection, name, request.role, secret_of(salt), now)
            detail = f"{name} ({pb.KeyRole.Name(request.role).removeprefix('KEY_ROLE_').lower()})"
            await act_store.add(connection, pb.ACT_KIND_CREATE_KEY, request, now, detail=detail)
            return salt

        secret = secret_of(await self.requests.run_with_result(str, RequestKey.of_studio(request), create))
        if key := await key_store.find(self.database, secret):
            return pb.CreateKeyResponse(key=key, secret=secret)
        raise request_id_reused()  # Another key sent the first request.

    async def revoke(self, request: pb.RevokeKeyRequest) -> pb.Key:
        """Revokes a key, and returns it. Raises KEY_NOT_FOUND."""

        async def revoke(transaction: Transaction) -> None:
            connection, now = transaction.connection, transaction.now
            key = await key_store.require(connection, request.key_id)
            await key_store.revoke(connection, key.id, now)
            await act_store.add(connection, pb.ACT_KIND_REVOKE_KEY, request, now, detail=key.name)

        await self.requests.run(RequestKey.of_studio(request), revoke)
        return await key_store.require(self.database, request.key_id)
