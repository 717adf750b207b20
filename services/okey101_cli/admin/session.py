"""What every `okey101 admin` command shares: the key, the connection, and the way answers are printed."""

import contextlib
import json
import os
import re
from collections.abc import AsyncGenerator, Awaitable, Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import grpc
import typer
from google.protobuf import json_format
from google.protobuf.message import Message

from okey101.client import AuthenticationError, Studio
from okey101_cli.failures import fail
from okey101_cli.running import CommandError, run
from okey101_cli.sanitize import sanitize

KEY_VARIABLE = "OKEY101_STUDIO_KEY"
DEFAULT_KEY_FILE = Path(".okey101/studio.key")
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_RETRY_SECONDS = 10
Item = TypeVar("Item", bound=Message)


class Session(NamedTuple):
    """The options that `okey101 admin` was given, and the ways to run a call with them."""

    address: str
    key_file: Path | None
    tls: bool
    actor: str
    as_json: bool

    def do(self, work: Callable[[Studio], Awaitable[object]], *, until_stopped: bool = False) -> None:
        """Connects with the studio's key, and runs `work`."""
        run(self._do(self._key(), work), until_stopped=until_stopped)

    def show(self, work: Callable[[Studio], Awaitable[Item]], describe: Callable[[Item], list[str]]) -> None:
        """Runs `work`, and prints its answer."""

        async def show(studio: Studio) -> None:
            answer = await work(studio)
            self._print(answer, describe(answer))

        self.do(show)

    def show_document(self, work: Callable[[Studio], Awaitable[str]]) -> None:
        """Runs `work`, and prints the JSON document that it returns. With `as_json` that is one line."""

        async def show(studio: Studio) -> None:
            # Encoded again, because escapes keep players' text whole and out of the terminal's control.
            typer.echo(json.dumps(json.loads(await work(studio)), indent=None if self.as_json else 1))

        self.do(show)

    def act(self, work: Callable[[Studio], Awaitable[None]], outcome: str) -> None:
        """Runs `work`, which has no answer, and prints `outcome`."""
        self.do(work)
        typer.echo("{}" if self.as_json else sanitize(outcome))

    def show_all(
        self,
        work: Callable[[Studio], AsyncGenerator[Item, None]],
        describe: Callable[[Item], list[str]],
        limit: int = 0,
        *,
        until_stopped: bool = False,
        more: str = "--limit, or set it to 0 for all",
    ) -> None:
        """Prints each item that `work` yields, up to `limit` unless that is 0."""

        async def show(studio: Studio) -> None:
            shown = 0
            async with contextlib.aclosing(work(studio)) as items:
                async for item in items:
                    if limit and shown == limit:
                        typer.echo(f"There are more: raise {more}.", err=True)
                        return
                    self._print(item, describe(item))
                    shown += 1
            if not shown:
                typer.echo("There are none.", err=True)

        self.do(show, until_stopped=until_stopped)

    def _print(self, message: Message, lines: list[str]) -> None:
        if self.as_json:
            fields: dict[str, Any] = json_format.MessageToDict(
                message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
            )
            lines = [json.dumps(fields)]
        typer.echo("\n".join(map(sanitize, lines)))

    async def _do(self, key: str, work: Callable[[Studio], Awaitable[object]]) -> None:
        credentials = grpc.ssl_channel_credentials() if self.tls else None
        try:
            studio = Studio(self.address, key=key, actor=self.actor, credentials=credentials, retry_for=_RETRY_SECONDS)
            async with studio:
                await work(studio)
        except AuthenticationError:
            raise CommandError(f"{self.address} does not accept this studio key") from None
        except UnicodeEncodeError:
            raise CommandError("an argument is not valid UTF-8") from None
        except ValueError as error:
            raise CommandError(str(error)) from None

    def _key(self) -> str:
        """Reads the key from a variable or a file. A flag would show it to other users of the machine."""
        if self.key_file is None and (key := os.environ.get(KEY_VARIABLE)):
            return key
        path = self.key_file or DEFAULT_KEY_FILE
        try:
            return path.read_text(errors="replace")
        except OSError as error:
            fail(f"cannot read the studio key from {path}: {error.strerror}. Use --key-file, or set {KEY_VARIABLE}.")


def end_after(duration: str) -> datetime | None:
    """Returns the time after a duration such as `12h`, or None for `ever`."""
    if duration == "ever":
        return None
    if found := re.fullmatch(r"([1-9][0-9]{0,4})([smhdw])", duration):
        return datetime.now(UTC) + timedelta(**{_UNITS[found[2]]: int(found[1])})
    raise typer.BadParameter("write a time such as 30m, 12h, 7d or 2w, or `ever`", param_hint="--for")
