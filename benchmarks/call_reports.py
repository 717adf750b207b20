"""CPU that metrics and the log line add to one call: python -m benchmarks.call_reports 2>FILE"""

import time
from collections.abc import Callable

from okey101.v1.engine_pb2 import DESCRIPTOR
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.call_reports import CallReport, CallReporter
from okey101_runtime.telemetry.logs import configure_logs
from okey101_runtime.telemetry.metrics import Metrics

CALLS, RUNS = 2000, 9
PLAY = DESCRIPTOR.services_by_name["EngineService"].methods_by_name["Play"]
IDS = {"caller": "player_" + "a" * 24, "request_id": "b" * 32, "game_id": "game_" + "c" * 24}


def microseconds(work: Callable[[], None]) -> float:
    """CPU time for one call, in the median run."""
    runs = []
    for _ in range(RUNS):
        started = time.process_time()
        for _ in range(CALLS):
            work()
        runs.append((time.process_time() - started) / CALLS * 1e6)
    return sorted(runs)[RUNS // 2]


def main() -> None:
    configure_logs(LogSettings(log_level="debug", log_format="json"))
    reporter = CallReporter(PLAY, "public", Metrics(["engine"]), None)

    def call(logged: bool) -> None:
        report = CallReport(reporter, None)
        report.bind()
        report.ids |= IDS
        report.code = "OK"
        report.end(logged=logged)

    print(f"metrics and ids: {microseconds(lambda: call(False)):.1f} µs")
    print(f"with the log line: {microseconds(lambda: call(True)):.1f} µs")


if __name__ == "__main__":
    main()
