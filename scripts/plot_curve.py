"""Draw the learning curve that `train_shipped.py --curve` wrote. It needs Matplotlib.

python scripts/plot_curve.py CURVE.jsonl PLOT.svg
"""

import json
import sys
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    points = [json.loads(line) for line in source.read_bytes().splitlines()]
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([point["games"] for point in points], [100 * point["win_rate"] for point in points], marker=".")
    axes.set(xscale="log", xlabel="Games of self-play", ylabel="Wins over heuristic (%)")
    axes.grid(color="0.9")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "optcg"}):
        figure.savefig(target, metadata={"Date": None} if target.suffix == ".svg" else None)
