import socket

import httpx
import pytest

from okey101_gateway.service import SERVICE
from okey101_runtime.host import serving


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6_loopback(), reason="this system has no IPv6")
async def test_the_web_table_and_the_metrics_listen_on_both_kinds_of_address():
    nobody = {f"{name}_public_address": "127.0.0.1:1" for name in ("lobby", "engine", "rating")}
    settings = {"host": "0.0.0.0", "port": 0, "internal_port": 0, "metrics_port": 0} | nobody
    async with serving([SERVICE], settings) as host, httpx.AsyncClient(trust_env=False) as http:
        for address in ("[::1]", "127.0.0.1"):
            assert "<title>" in (await http.get(f"http://{address}:{host.web_address.rpartition(':')[2]}")).text
            assert "okey101_ready" in (await http.get(f"http://{address}:{host.metrics.port}/metrics")).text
