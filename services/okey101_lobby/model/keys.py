"""The key with which the studio makes a call. No I/O."""

from contextvars import ContextVar

from okey101.v1.studio_pb2 import KEY_ROLE_ADMIN, Key

SETTINGS_KEY = Key(name="settings", role=KEY_ROLE_ADMIN)
# The key of the studio's call that the running task serves. It is set when the call is authenticated.
calling_key: ContextVar[Key] = ContextVar("calling_key")


def actor_of(requested: str) -> str:
    """Returns who acts in the running call. Only an admin key, such as a backend's, may name somebody else."""
    key = calling_key.get()
    if key.role < KEY_ROLE_ADMIN:
        return key.name
    return requested or (key.name if key.id else "")
