"""Plots latency against load: `python benchmarks/load_curve.py docs/images/latency.svg RUN.json...`.

Each RUN.json is the output of one `okey101 bench --players N --json`. It needs matplotlib.
"""

import json
import sys
from pathlib import Path

from matplotlib import pyplot, ticker

TARGET_MS = 50


def main(image: str, *files: str) -> None:
    runs = sorted((json.loads(Path(file).read_text()) for file in files), key=lambda run: run["players_online"])
    players = [run["players_online"] for run in runs]
    figure, axes = pyplot.subplots(figsize=(7, 3.8), layout="constrained")
    for percentile, style in (("p99", "o-"), ("p50", "s--")):
        axes.plot(players, [run[f"{percentile}_ms"] for run in runs], style, color="tab:blue", label=percentile)
    axes.axhline(TARGET_MS, color="tab:red", linewidth=1, linestyle=":", label=f"{TARGET_MS} ms")
    axes.set(yscale="log", xlabel="players online", ylabel="latency (ms)")
    axes.yaxis.set_major_formatter(ticker.ScalarFormatter())
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper")
    with pyplot.rc_context({"svg.fonttype": "none"}):
        figure.savefig(image, metadata={"Date": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
