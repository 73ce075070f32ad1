"""Draws speed.svg from the first table of docs/performance.md. It needs matplotlib."""

import re
from pathlib import Path

import matplotlib.pyplot as plt

HERE = Path(__file__).parent

page = (HERE.parent / "performance.md").read_text(encoding="utf-8")
rows = re.findall(r"^\| ([^|]+?) \|[^|]+\|[^|]+\| ([\d.]+)\u00d7 \|$", page, re.MULTILINE)[::-1]
names, measured = [name for name, _ in rows], [float(ratio) for _, ratio in rows]

plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "pytoep", "font.family": "sans-serif"})
figure, axes = plt.subplots(figsize=(7.6, 5.4), layout="constrained")
axes.barh(names, measured, height=0.6, color="#7fb8a0")
axes.axvline(1, color="#222", linestyle=":")
for name, value in zip(names, measured, strict=True):
    axes.text(0.205, name, f"{value:g}\u00d7", va="center", fontweight="bold")
axes.set(xscale="log", xlim=(0.2, 100), xlabel="times the peer's speed, in the same run (log scale)")
axes.set_xticks([0.5, 1, 2, 5, 10, 20, 50], labels=["0.5", "1", "2", "5", "10", "20", "50"])
axes.minorticks_off()
axes.spines[["top", "right"]].set_visible(False)
figure.savefig(HERE / "speed.svg", metadata={"Date": None, "Creator": None})
