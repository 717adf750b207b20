"""Plots latency against load: `python benchmarks/load_curve.py docs/images/latency.svg RUN.json...`.

Each RUN.json is the output of one `okey101 bench --json`. It needs matplotlib.
"""

import json
import sys
from pathlib import Path

from matplotlib import pyplot, ticker

TARGET_MS = 50


def main(image: str, *files: str) -> None:
    runs = sorted((json.loads(Path(file).read_text()) for file in files), key=lambda run: run["rate"])
    rates = [run["rate"] for run in runs]
    figure, axes = pyplot.subplots(figsize=(7, 3.8), layout="constrained")
    for name, prefix, colour in (("engine", "", "tab:blue"), ("floor", "floor_", "tab:gray")):
        for percentile, style in (("p99", "o-"), ("p50", "s--")):
            latencies = [run[f"{prefix}{percentile}_ms"] for run in runs]
            axes.plot(rates, latencies, style, color=colour, label=f"{name}, {percentile}")
    axes.axhline(TARGET_MS, color="tab:red", linewidth=1, linestyle=":", label=f"{TARGET_MS} ms")
    axes.set(yscale="log", xlabel="moves a second", ylabel="latency (ms)")
    axes.yaxis.set_major_formatter(ticker.ScalarFormatter())
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper")
    with pyplot.rc_context({"svg.fonttype": "none"}):
        figure.savefig(image, metadata={"Date": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
