"""`okey101 serve`: the named services, as a deployment runs them."""

from typing import Annotated

import typer

from okey101_cli.running import run
from okey101_cli.services import ServiceName, load_services
from okey101_runtime.host import serving
from okey101_runtime.settings import LogSettings, load_section
from okey101_runtime.telemetry.logs import configure_logs, log


def command(
    names: Annotated[
        list[ServiceName], typer.Argument(metavar="NAME...", help="lobby, engine, rating, bot or gateway.")
    ],
) -> None:
    """Run the named services, set by OKEY101_* variables, until SIGTERM."""
    run(_serve(names), until_stopped=True)


async def _serve(names: list[ServiceName]) -> None:
    configure_logs(load_section(LogSettings, {}))
    services = load_services(names)
    async with serving(services) as host:
        served = [service.name for service in services]
        log.info("serving", services=served, port=host.public.number, internal_port=host.internal.number)
        try:
            await host.until_failure()
        finally:
            log.info("stopping")
