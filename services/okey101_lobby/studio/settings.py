"""The studio API's settings."""

from pydantic import Field, SecretStr, field_validator

from okey101_runtime.settings import Section, checked_bearer_secrets


class StudioSettings(Section):
    """The studio API, which the lobby serves."""

    studio_keys: SecretStr | None = None
    """The studio's keys, with commas, 32 characters or more each. Any passes. With none, every call is refused."""
    event_retention_hours: int = Field(168, ge=1, le=876_000)
    """How long the studio's events and request ids are kept."""
    studio_record_days: int = Field(90, ge=1, le=36_500)
    """How long reports of chat lines, and the summaries of ended games, are kept."""

    @field_validator("studio_keys")
    @classmethod
    def _check_keys(cls, value: SecretStr | None) -> SecretStr | None:
        return None if value is None else checked_bearer_secrets(value)
