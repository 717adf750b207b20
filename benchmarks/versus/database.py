"""Runs the peer's PostgreSQL, set up as `okey101 up` sets up its own, until standard input closes."""

import json
import sys
import tempfile
from pathlib import Path

from okey101_cli.local.postgres import Cluster

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="okey101-versus-") as folder, Cluster(Path(folder)) as cluster:
        print(json.dumps({"url": cluster.url, "pid": cluster.pid}), flush=True)
        sys.stdin.read()
