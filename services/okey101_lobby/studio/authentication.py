"""Checks the key and the role of each of the studio's calls."""

import contextlib
from collections.abc import Mapping
from functools import partial

from google.protobuf.descriptor import ServiceDescriptor

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.studio_pb2 import Key, KeyRole
from okey101_lobby.model.keys import SETTINGS_KEY, calling_key
from okey101_lobby.moderation.keys import SECRET_PREFIX
from okey101_lobby.settings import StudioSettings
from okey101_lobby.stores.accounts.player_store import secret_digest
from okey101_lobby.stores.moderation import key_store
from okey101_runtime.db.polls import Poller
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call, address_limit_key
from okey101_runtime.rpc.guard import Authenticator
from okey101_runtime.rpc.limits import RateLimit
from okey101_runtime.rpc.tokens import check_secret, token_invalid
from okey101_runtime.settings import listed_secrets


class KeyChecks:
    """Lets the studio's calls in. A created key is read for every call, so all replicas know of a change at once."""

    def __init__(self, database: Database, settings: StudioSettings, address_limit: RateLimit) -> None:
        self._address_limit = address_limit
        self._known_digests: set[bytes] = set()  # of the keys that this replica has seen
        self._database = database
        self._settings_secrets = [] if settings.studio_keys is None else listed_secrets(settings.studio_keys)
        self._running: dict[Call, int] = {}  # the calls of created keys, each with its key's id

    def start(self, poller: Poller) -> None:
        """Starts ending the streams and long polls of keys that are revoked."""
        poller.run_when(key_store.REVOKED_AMONG, "revoked keys", self._end_revoked_calls, argument=self._key_ids)

    def authenticators(
        self, service: ServiceDescriptor, roles: Mapping[str, KeyRole.ValueType]
    ) -> dict[str, Authenticator]:
        """Returns the check of each method. `roles` must give the lowest role for every one of them."""
        if differing := roles.keys() ^ set(service.methods_by_name):
            raise ValueError(f"the roles of {service.name} differ from its methods in {', '.join(sorted(differing))}")
        return {name: partial(self._authenticate, role) for name, role in roles.items()}

    async def _authenticate(self, needed: KeyRole.ValueType, call: Call) -> None:
        key = await self._find(call)
        if key.role < needed:
            names = {"needed": KeyRole.Name(needed), "have": KeyRole.Name(key.role)}
            message = "this call needs a key with {needed}, and yours has {have}".format_map(names)
            raise ApiError(reasons.ERROR_REASON_ROLE_TOO_LOW, message, **names)
        calling_key.set(key)
        if key.id and call.task:
            self._running[call] = key.id
            call.task.add_done_callback(lambda _: self._running.pop(call))

    async def _find(self, call: Call) -> Key:
        secret = call.bearer_token()
        with contextlib.suppress(ApiError):
            check_secret(secret, self._settings_secrets)
            return SETTINGS_KEY
        if not secret.startswith(SECRET_PREFIX):
            raise token_invalid()
        if (digest := secret_digest(secret)) not in self._known_digests:
            # Anyone can send a made-up key, and each one costs a query.
            self._address_limit.take_or_raise(address_limit_key(call.address()))
        if (key := await key_store.find(self._database, secret)) is None:
            raise token_invalid()
        self._known_digests.add(digest)
        if key.HasField("revoke_time"):
            raise _revoked()
        return key

    def _key_ids(self) -> list[int]:
        return list(set(self._running.values()))

    async def _end_revoked_calls(self) -> None:
        revoked_ids = await key_store.revoked_among(self._database, self._key_ids())
        for call, key_id in self._running.items():
            if key_id in revoked_ids:
                call.end(_revoked())


def _revoked() -> ApiError:
    return ApiError(reasons.ERROR_REASON_TOKEN_INVALID, "this key was revoked")
