"""`okey101 up`: the database and all services in one process."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from okey101.wire.channels import host_port
from okey101_cli.local.stacks import Serve, persistent_stack, studio_key_file
from okey101_cli.running import run
from okey101_runtime.host import serving
from okey101_runtime.settings import HostSettings

_DEFAULTS = HostSettings.model_fields


def command(
    port: Annotated[
        int,
        typer.Option(
            min=0,
            max=65534,
            envvar="OKEY101_PORT",
            help="gRPC on this port, the web on +1, the admin port on +4; 0 takes free ones.",
        ),
    ] = _DEFAULTS["port"].default,
    data: Annotated[
        Path | None,
        typer.Option(
            help="The folder for the secrets and the private database.",
            show_default=".okey101, or in test mode .okey101-test",
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(envvar="OKEY101_HOST", help="The address to listen on; 0.0.0.0 lets other machines in.")
    ] = _DEFAULTS["host"].default,
    test_mode: Annotated[
        bool, typer.Option("--test-mode", help="For a client's tests: lets them choose deals, ratings and the time.")
    ] = False,
) -> None:
    """Run the database and all services in one process, until Ctrl-C."""
    run(_up(data or Path(".okey101-test" if test_mode else ".okey101"), host, port, test_mode), until_stopped=True)


async def _up(data: Path, host: str, port: int, test_mode: bool) -> None:
    serve: Serve = serving
    if test_mode:
        # Imported only now, because reflection describes any proto that the process has loaded.
        from okey101_testing.service import serving_in_test_mode as serve
    async with persistent_stack(data, host, port, serve) as stack:
        address, program = stack.public.address, _program()
        key_place = studio_key_file(data) or "OKEY101_STUDIO_KEYS"
        typer.echo(
            f"okey101 is listening on {host_port(host, stack.public.number)} (gRPC). Ctrl-C stops it.\n"
            f"Play in a browser: http://{stack.web_address}\n"
            "Or try, in another terminal:\n"
            f"  {program} play --server {address}\n"
            f"  {program} demo --server {address}\n"
            f"  grpcurl -plaintext {address} okey101.v1.AccountService/SignInAsGuest\n"
            f"The admin port, with the studio API as JSON: http://{stack.admin_address}\n"
            "The console for your staff is at that address too. Sign in there with the studio's key.\n"
            f"The studio's key, for your own server and `okey101 admin`, is in {key_place}"
            + (
                "\nTEST MODE: that key also chooses deals and moves the clock. Not for real players."
                if test_mode
                else ""
            )
        )
        await stack.until_failure()


def _program() -> str:
    """This command as it was called, since a virtual environment's is often not on the PATH."""
    return sys.argv[0] if Path(sys.argv[0]).name == "okey101" else "okey101"
