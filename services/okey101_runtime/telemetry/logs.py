"""Structured logs on standard error. Both formats escape their values, so users' text cannot forge a line."""

import functools
import logging
import os
import traceback
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from typing import TextIO, cast

import asyncpg
import structlog
from structlog.typing import FilteringBoundLogger, Processor

from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.log_writer import LogWriter

log: FilteringBoundLogger = structlog.get_logger()
# The ids of the call or the game that the running task works for. Each of its log lines carries them.
log_ids: ContextVar[Mapping[str, str]] = ContextVar("log_ids")


@functools.cache
def standard_error() -> TextIO:
    """Standard error as a stream that never blocks or fails."""
    writer = LogWriter(2, lambda count: log.error("log lines could not be written in time", dropped=count))
    writer.start()
    return cast(TextIO, writer)


def configure_logs(settings: LogSettings) -> None:
    """Sends our log lines, and the libraries' warnings, to standard error."""
    stream = standard_error()
    renderer: Processor = (
        structlog.processors.JSONRenderer()
        if settings.log_format == "json"
        else structlog.dev.ConsoleRenderer(
            colors=os.isatty(2), repr_native_str=True, exception_formatter=structlog.dev.plain_traceback
        )
    )
    stamps: list[Processor] = [
        lambda _, __, line: {**log_ids.get({}), **line},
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
    libraries = logging.StreamHandler(stream)
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=stamps))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)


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
