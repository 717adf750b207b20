"""Lines in and out. On a terminal, what is printed appears above the line being typed."""

import asyncio
import contextlib
import os
import signal
import sys
import threading
from collections.abc import AsyncGenerator, Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console, RenderableType
from rich.text import Text

from okey101_cli.sanitize import sanitize, valid_unicode

_SLOW_SECONDS = 2


class Screen:
    """Standard input and output, as a terminal or as pipes."""

    def __init__(self) -> None:
        self.interactive = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        # No string is ever read as markup, whoever wrote it.
        self._console = Console(markup=False, emoji=False, highlight=False)

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        """Keeps output from breaking into the line being typed, for the length of the block."""
        with patch_stdout(raw=True) if self.interactive else contextlib.nullcontext():
            yield

    def show(self, *things: RenderableType) -> None:
        """Prints things that are already styled."""
        for thing in things:
            # A script is better served by whole lines.
            self._console.print(thing, soft_wrap=isinstance(thing, Text) and not self.interactive)

    def tell(self, text: str, style: str = "") -> None:
        """Prints text, which may be another person's."""
        self.show(Text(sanitize(text), style))

    @contextlib.contextmanager
    def waiting(self) -> Iterator[None]:
        """Says why the prompt stays away, if it does so for long."""
        notice = asyncio.get_running_loop().call_later(_SLOW_SECONDS, self.tell, "Waiting for the server…", "dim")
        if not self.interactive:
            notice.cancel()
        try:
            yield
        finally:
            notice.cancel()

    def lines(self, prompt: Callable[[], str]) -> AsyncGenerator[str, None]:
        """Yields what the player types, until the end of input."""
        return _typed_lines(prompt) if self.interactive else _piped_lines()


class _Interrupted(Exception):
    """Ctrl-C, which a terminal in raw mode delivers as a key."""


async def _typed_lines(prompt: Callable[[], str]) -> AsyncGenerator[str, None]:
    session: PromptSession[str] = PromptSession(
        lambda: [("bold", sanitize(prompt()))], refresh_interval=0.5, interrupt_exception=_Interrupted
    )
    while True:
        try:
            yield valid_unicode(await session.prompt_async(handle_sigint=False, set_exception_handler=False))
        except _Interrupted:
            signal.raise_signal(signal.SIGINT)
            await asyncio.Event().wait()
        except EOFError:
            return


async def _piped_lines() -> AsyncGenerator[str, None]:
    # A thread, since an event loop cannot wait on a plain file; a daemon, since a read cannot be cancelled.
    loop, room = asyncio.get_running_loop(), threading.Semaphore()
    lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    def read() -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed.
            # Not sys.stdin, whose lock would be held when the interpreter exits.
            with contextlib.suppress(OSError), os.fdopen(0, "rb", buffering=0, closefd=False) as source:
                for line in source:
                    room.acquire()
                    loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, None)

    if sys.stdin is not None:
        threading.Thread(target=read, daemon=True).start()
        while (line := await lines.get()) is not None:
            room.release()
            yield line.decode("utf-8-sig", errors="replace")
