"""Opaque ids."""

import secrets


def new_id(prefix: str) -> str:
    """Unguessable; the prefix tells a reader of logs what it names."""
    return f"{prefix}_{secrets.token_hex(12)}"
