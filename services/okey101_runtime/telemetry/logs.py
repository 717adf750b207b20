"""Structured logs on standard error. Both formats escape their values, so users' text cannot forge a line."""

import functools
import logging
import os
import time
import traceback
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from json.encoder import encode_basestring_ascii as quoted
from typing import TextIO, cast

import asyncpg
import structlog
from structlog.typing import EventDict, FilteringBoundLogger, Processor

from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.log_writer import LogWriter

log: FilteringBoundLogger = structlog.get_logger()
# The ids of the call or the game that a task works for. Every line that it logs carries them.
log_ids: ContextVar[Mapping[str, str] | None] = ContextVar("log_ids", default=None)


class CallLog:
    """The line that every call gets. As JSON it is put together here, for a fraction of structlog's cost."""

    def __init__(self) -> None:
        self.json_stream: TextIO | None = None
        self._second = 0
        self._stamp = ""

    def write(self, rpc: str, port: str, code: str, reason: str | None, seconds: float, ids: Mapping[str, str]) -> None:
        """Only the values of `ids` may come from a caller."""
        if self.json_stream is None:
            log.info("call", rpc=rpc, port=port, code=code, reason=reason, ms=round(seconds * 1000, 2), **ids)
            return
        second, microseconds = divmod(time.time_ns() // 1000, 1_000_000)
        if second != self._second:
            self._second, self._stamp = second, time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))
        known = "".join([f'"{name}": {quoted(value)}, ' for name, value in ids.items()])
        self.json_stream.write(
            f'{{{known}"rpc": "{rpc}", "port": "{port}", "code": "{code}", '
            f'"reason": {quoted(reason) if reason else "null"}, "ms": {seconds * 1000:.2f}, '
            f'"event": "call", "level": "info", "timestamp": "{self._stamp}.{microseconds:06}Z"}}\n'
        )


call_log = CallLog()


@functools.cache
def standard_error() -> TextIO:
    """Standard error as a stream that never blocks or fails."""
    return cast(TextIO, LogWriter(2, lambda count: log.error("log lines could not be written in time", dropped=count)))


def configure_logs(settings: LogSettings) -> None:
    stream = standard_error()
    renderer: Processor = (
        structlog.processors.JSONRenderer()
        if settings.log_format == "json"
        else structlog.dev.ConsoleRenderer(
            colors=os.isatty(2), repr_native_str=True, exception_formatter=structlog.dev.plain_traceback
        )
    )
    stamps: list[Processor] = [
        _add_ids,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.ExceptionRenderer(lambda info: "".join(_traceback(info[1], set())).rstrip()),
    ]
    structlog.configure(
        processors=[*stamps, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        logger_factory=structlog.WriteLoggerFactory(stream),
        cache_logger_on_first_use=True,
    )
    calls_as_json = settings.log_format == "json" and settings.log_level in ("debug", "info")
    call_log.json_stream = stream if calls_as_json else None
    libraries = logging.StreamHandler(stream)
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=stamps))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)


def _add_ids(logger: object, level: str, line: EventDict) -> EventDict:
    return {**(log_ids.get() or {}), **line}


def _traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Frames without their variables, and a database's errors without their text, which quotes rows and arguments."""
    if id(error) in seen:
        return
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause is not None and not isinstance(error, asyncpg.PostgresError):
        yield from _traceback(cause, seen)
    for member in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        yield from _traceback(member, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__name__}: {_summary(error)!r}\n"


def _summary(error: BaseException) -> str:
    # Class 42 is a mistake in the query, and quotes only that.
    if isinstance(error, asyncpg.PostgresError) and not isinstance(error, asyncpg.SyntaxOrAccessError):
        names = ("sqlstate", "table_name", "column_name", "constraint_name")
        return " ".join(f"{name}={value}" for name in names if (value := getattr(error, name, None)))
    return str(error)
