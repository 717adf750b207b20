"""The lobby's settings."""

import json
import re
from typing import Annotated, Self

from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import NoDecode

from okey101_lobby.model.public_fields import FieldLimits
from okey101_lobby.model.salons import Salon
from okey101_runtime.settings import Section, checked_bearer_secrets


class LobbySettings(Section):
    """The lobby."""

    allow_guests: bool = True
    """Let anyone become a guest. Guests who are signed in already stay so."""
    allow_passwords: bool = True
    """Let players register and sign in with a password. Those who are signed in already stay so."""
    access_token_seconds: int = Field(900, ge=1)
    """How long an access token lasts."""
    refresh_token_days: int = Field(365, ge=1, le=36_500)
    """How long a refresh token lasts after its last use."""
    min_name_length: int = Field(2, ge=1)
    """The fewest characters in a name. Those that draw nothing do not count."""
    max_name_length: int = Field(24, ge=16, le=64)
    """The most characters in a name."""
    min_password_length: int = Field(8, ge=1, le=128)
    """The fewest characters in a new password."""
    password_threads: int = Field(2, ge=1)
    """Passwords that one replica hashes at a time. Each takes 64 MiB."""
    password_queue: int = Field(64, ge=0)
    """Passwords that may wait for a thread, past which sign-ins are refused."""
    new_players_per_hour: int = Field(1000, ge=1)
    """Guests and registrations from one address."""
    wrong_passwords_per_account: int = Field(10, ge=1)
    """Wrong passwords for one name within `wrong_password_seconds`, past which it must wait."""
    wrong_passwords_per_address: int = Field(100, ge=1)
    """Wrong passwords from one address within `wrong_password_seconds`, past which it must wait."""
    wrong_password_seconds: int = Field(300, ge=1)
    """The window in which wrong passwords are counted."""
    name_changes_per_day: int = Field(3, ge=1)
    """How often one player may change their name."""
    name_hold_days: int = Field(14, ge=0, le=3650)
    """How long a registered player's old name is held for them."""
    reset_code_hours: int = Field(24, ge=1, le=8760)
    """How long a password reset code works."""
    closed_account_days: int = Field(30, ge=0, le=3650)
    """The longest that a sanction or a report puts off the erasure of a deleted account. A report counts as recent for
    this long."""

    max_friends: int = Field(200, ge=1, le=10_000)
    """One player's friends, with the requests that they have sent."""
    friend_requests_per_hour: int = Field(30, ge=1)
    """Requests that one player may send."""
    friend_request_days: int = Field(30, ge=1, le=36_500)
    """How long a request stays open."""
    declined_request_days: int = Field(7, ge=0, le=3650)
    """How long further requests are dropped after a player has declined one."""
    invitations_per_hour: int = Field(60, ge=1)
    """Invitations that one player may send."""
    max_blocks: int = Field(1000, ge=1)
    """The players whom one player may block."""
    player_reports_per_hour: int = Field(20, ge=1)
    """Reports of names and of cheating that one player may make."""

    salons: Annotated[list[Salon], NoDecode] = Field(default_factory=lambda: [Salon(id="main", name="Main")])
    """A JSON list of `id` and, optionally, `name`, `rules` (TableRules as JSON), `min_rating`, `max_rating`,
    `studio_only`, `admission`, `locked`, `bots`, `substitutes`, `private_tables` and `rated_private_tables`."""
    leaver_ban_seconds: int = Field(900, ge=0)
    """How long a player who left a rated game may take no seat."""
    start_seconds: int = Field(120, ge=1)
    """How long a player has to press Start once the table is full, or after a game."""
    idle_seat_seconds: int = Field(900, ge=1)
    """How long a player may sit without pressing Start at a table that is not full."""
    idle_table_seconds: int = Field(3600, ge=1)
    """How long a waiting table may go without a change before it is closed."""
    hold_seconds: int = Field(300, ge=1, le=86_400)
    """How long a seat is held for a friend."""
    match_rating_gap: int = Field(200, ge=1)
    """How far apart two players' ratings may be for quick play to match them at once."""
    match_doubling_seconds: float = Field(15, gt=0, allow_inf_nan=False)
    """The wait in which that gap doubles."""
    match_busy_wait_seconds: float = Field(4, ge=0, le=60)
    """In a busy queue, one of four players must have waited this long. It keeps friends from timing their arrival."""
    line_up_games: int = Field(3, ge=0)
    """Rated games that any three players may begin together within `line_up_hours`. With 0 there is no limit."""
    line_up_hours: int = Field(24, ge=1, le=8760)
    """How long a game counts toward that limit."""
    max_chat_length: int = Field(280, ge=1)
    """The most characters in a chat line."""
    chat_burst: int = Field(5, ge=1)
    """How many chat lines one player may send at once."""
    chat_interval_seconds: float = Field(2, gt=0, le=3600)
    """The time in which they earn one more."""
    chat_retention_hours: int = Field(48, ge=1)
    """How long chat lines are kept, at most."""
    blocked_words: Annotated[list[str], NoDecode] = Field(default_factory=list)
    """Words and phrases, with commas or line breaks, that are masked in chat and refused in names. A `*` at either end
    of one stands for any letters. A word with `!` in front is never masked."""

    @field_validator("blocked_words", mode="before")
    @classmethod
    def _split_words(cls, value: object) -> object:
        return [it.strip() for it in re.split(r"[,\r\n]", value) if it.strip()] if isinstance(value, str) else value

    @field_validator("blocked_words")
    @classmethod
    def _check_words(cls, words: list[str]) -> list[str]:
        if not all(any(map(str.isalnum, word)) for word in words):
            raise ValueError("each must have a letter or a digit")
        return words

    @field_validator("salons", mode="before")
    @classmethod
    def _parse(cls, value: object) -> object:
        return json.loads(value) if isinstance(value, str) else value

    @field_validator("salons")
    @classmethod
    def _check_ids(cls, salons: list[Salon]) -> list[Salon]:
        if not salons or len({salon.id for salon in salons}) < len(salons):
            raise ValueError("list at least one salon, each with an id of its own")
        return salons

    @model_validator(mode="after")
    def _check_name_lengths(self) -> Self:
        if self.min_name_length > self.max_name_length:
            raise ValueError("min_name_length is above max_name_length")
        return self


class StudioSettings(Section):
    """The studio API, which the lobby serves."""

    studio_keys: SecretStr | None = None
    """Admin keys, with commas, 32 characters or more each. You need one to make the first key with a role."""
    external_id_hash_secret: SecretStr | None = None
    """An extra secret for the hashes on which erased users' sanctions are kept. Without it, the whole key is in the
    database. Changing it drops the sanctions that were kept before."""
    event_retention_hours: int = Field(168, ge=1, le=876_000)
    """How long the studio's events and request ids are kept."""
    studio_record_days: int = Field(90, ge=1, le=36_500)
    """How long reports, ended games' summaries, and admissions with their acts, are kept. `ListMyGames` goes back as
    far."""
    max_public_fields: int = Field(8, ge=1, le=64)
    """The most public fields of one player or salon, and the most keys in the `data` of a message."""
    max_field_key_length: int = Field(32, ge=1, le=128)
    """The most characters in one of those keys, and in the `kind` of a message."""
    max_field_value_length: int = Field(64, ge=1, le=512)
    """The most characters in one of their values."""
    messages_per_minute: int = Field(60, ge=1)
    """Messages that the studio may send in the name of one player."""
    max_salons: int = Field(100, ge=1, le=1000)
    """The most salons that the studio may make with `SetSalon`, closed ones included."""
    max_voided_games: int = Field(1000, ge=1, le=3000)
    """The most games that one `VoidPlayerGames` call may void."""
    figures_utc_offset_hours: float = Field(0, ge=-12, le=14, multiple_of=0.25)
    """The time zone at whose midnight a day of the figures ends: 3 for Türkiye. A change recounts nothing."""
    suspicion_score: float = Field(5, gt=0, allow_inf_nan=False)
    """The lowest score with which a player is listed as suspicious. A lower one lists more honest players."""

    @property
    def field_limits(self) -> FieldLimits:
        """The limits of public fields and of messages' data."""
        return FieldLimits(self.max_public_fields, self.max_field_key_length, self.max_field_value_length)

    @field_validator("studio_keys")
    @classmethod
    def _check_keys(cls, value: SecretStr | None) -> SecretStr | None:
        return None if value is None else checked_bearer_secrets(value)
