"""A cluster's network on loopback: an address for each pod, so that all keep their real ports, and a DNS server."""

import contextlib
import itertools
import os
import socket
from collections import Counter, defaultdict

import pytest
from dnslib import QTYPE, RCODE, RR, A
from dnslib.server import DNSLogger, DNSServer

_hosts = itertools.count(1)


def new_address():
    """No other test run on this machine picks the same one."""
    address = f"127.{1 + os.getpid() // 256 % 254}.{os.getpid() % 256}.{next(_hosts)}"
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        pytest.skip("this system has no loopback address but 127.0.0.1")
    return address


class Names:
    def __init__(self):
        self.addresses = defaultdict(list)
        self.lookups = Counter()

    def target(self, address):
        """`NAME:PORT`, for gRPC to look up here and not in the machine's DNS."""
        return f"dns://127.0.0.1:{self._port}/{address}"

    def resolve(self, request, handler):
        reply = request.reply()
        name = str(request.q.qname).rstrip(".")
        self.lookups[name] += request.q.qtype == QTYPE.A
        addresses = self.addresses.get(name)
        if not addresses:
            reply.header.rcode = RCODE.NXDOMAIN
        elif request.q.qtype == QTYPE.A:
            reply.add_answer(*(RR(request.q.qname, rdata=A(address)) for address in addresses))
        return reply

    @contextlib.contextmanager
    def served(self):
        server = DNSServer(self, "127.0.0.1", 0, logger=DNSLogger(logf=lambda line: None))
        with server.server:
            self._port = server.server.server_address[1]
            server.start_thread()
            try:
                yield self
            finally:
                server.stop()
