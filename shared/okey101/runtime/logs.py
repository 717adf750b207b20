"""Structured logs on standard error. Both formats escape their values, so users' text cannot forge a line."""

import logging
import sys

import structlog
from structlog.typing import FilteringBoundLogger, Processor

from okey101.runtime.settings import LogSettings

log: FilteringBoundLogger = structlog.get_logger()


def configure_logs(settings: LogSettings) -> None:
    # Tracebacks are plain: Rich's would print local variables, and with them secrets and hands.
    renderer: Processor = (
        structlog.processors.JSONRenderer()
        if settings.log_format == "json"
        else structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(), repr_native_str=True, exception_formatter=structlog.dev.plain_traceback
        )
    )
    stamps: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        *([structlog.processors.format_exc_info] if settings.log_format == "json" else []),
    ]
    structlog.configure(
        processors=[*stamps, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=stamps))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)
