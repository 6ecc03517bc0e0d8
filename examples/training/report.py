"""The learning curve."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from checkpoint import Point
from matplotlib.figure import Figure


def margin(wins: int, games: int) -> float:
    """Half the width of a 95% interval for the share of games won."""
    return float(1.96 * np.sqrt(wins * (games - wins) / games**3))


def share(wins: int, games: int) -> str:
    return f"{wins / games:5.1%} ±{100 * margin(wins, games):.1f}"


def plot(curve: list[Point], path: Path) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.axhline(50, color="grey", linestyle="--", linewidth=1)
    for simulations in sorted({point.simulations for point in curve}):
        points = [point for point in curve if point.simulations == simulations]
        axes.errorbar(
            [point.seconds / 60 for point in points],
            [100 * point.wins / point.games for point in points],
            [100 * margin(point.wins, point.games) for point in points],
            marker="s" if simulations else "o",
            capsize=2,
            label=f"with {simulations} simulations" if simulations else "with no search",
        )
    axes.set_title("Against greedy, on shipped scenarios that it never trained on")
    axes.set(xlabel="Minutes of training", ylabel="Games won, %", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path)
