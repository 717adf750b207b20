"""`okey101 up`: the database and all services in one process."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from okey101.wire.channels import host_port
from okey101_cli.local.stacks import persistent_stack, studio_key_file
from okey101_cli.running import run
from okey101_runtime.settings import HostSettings

_DEFAULTS = HostSettings.model_fields


def command(
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65534, envvar="OKEY101_PORT", help="gRPC on this port, the web on the next; 0 takes free ones."
        ),
    ] = _DEFAULTS["port"].default,
    data: Annotated[Path, typer.Option(help="The folder for the secrets and the private database.")] = Path(".okey101"),
    host: Annotated[
        str, typer.Option(envvar="OKEY101_HOST", help="The address to listen on; 0.0.0.0 lets other machines in.")
    ] = _DEFAULTS["host"].default,
) -> None:
    """Run the database and all services in one process, until Ctrl-C."""
    run(_up(data, host, port), until_stopped=True)


async def _up(data: Path, host: str, port: int) -> None:
    async with persistent_stack(data, host, port) as stack:
        address, program = stack.public.address, _program()
        key_place = studio_key_file(data) or "OKEY101_STUDIO_KEYS"
        typer.echo(
            f"okey101 is listening on {host_port(host, stack.public.number)} (gRPC). Ctrl-C stops it.\n"
            f"Play in a browser: http://{stack.web_address}\n"
            "Or try, in another terminal:\n"
            f"  {program} play --server {address}\n"
            f"  {program} demo --server {address}\n"
            f"  grpcurl -plaintext {address} okey101.v1.AccountService/SignInAsGuest\n"
            f"The studio's key, for your own server and `okey101 admin`, is in {key_place}"
        )
        await stack.until_failure()


def _program() -> str:
    """This command as it was called, since a virtual environment's is often not on the PATH."""
    return sys.argv[0] if Path(sys.argv[0]).name == "okey101" else "okey101"
