import http.server
import threading

import pytest

from tests.support.databases import postgres_server, query


class DaemonWithNoImages(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        body = {"_ping": b"OK", "version": b'{"ApiVersion": "1.44"}'}.get(self.path.rpartition("/")[2])
        self.send_response(200 if body else 500)
        self.end_headers()
        self.wfile.write(body or b'{"message": "no route to the registry"}')

    def do_POST(self):
        self.do_GET()


def test_the_tests_use_a_private_cluster_if_docker_answers_but_cannot_start_one(monkeypatch):
    with http.server.HTTPServer(("127.0.0.1", 0), DaemonWithNoImages) as daemon:
        threading.Thread(target=daemon.serve_forever, daemon=True).start()
        monkeypatch.setenv("DOCKER_HOST", f"tcp://127.0.0.1:{daemon.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.delenv("OKEY101_DATABASE_URL", raising=False)
        try:
            with pytest.warns(UserWarning, match="no route to the registry"), postgres_server() as url:
                assert query(url, "SELECT current_user") == "okey101"
        finally:
            daemon.shutdown()
