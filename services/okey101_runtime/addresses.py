"""Where a process listens."""

import socket


def with_ipv6(host: str) -> str:
    """Returns `::` for `0.0.0.0` where that takes both kinds of address, as gRPC's own ports do."""
    return "::" if host == "0.0.0.0" and socket.has_dualstack_ipv6() else host
