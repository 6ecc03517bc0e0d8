"""The learning curve."""

from __future__ import annotations

from pathlib import Path

from checkpoint import Point
from matplotlib.figure import Figure


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, in percent."""
    z = 1.96
    reach = z * (wins * (games - wins) / games + z**2 / 4) ** 0.5
    low, high = (100 * (wins + z**2 / 2 + sign * reach) / (games + z**2) for sign in (-1, 1))
    return max(low, 0), high


def share(wins: int, games: int) -> str:
    return "{:5.1f}% ({:.1f} to {:.1f})".format(100 * wins / games, *interval(wins, games))


def plot(curve: list[Point], path: Path) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.axhline(50, color="grey", linestyle="--", linewidth=1)
    for simulations in sorted({point.simulations for point in curve}):
        points = [point for point in curve if point.simulations == simulations]
        minutes = [point.seconds / 60 for point in points]
        (line,) = axes.plot(
            minutes,
            [100 * point.wins / point.games for point in points],
            marker="s" if simulations else "o",
            label=f"with {simulations} simulations" if simulations else "with no search",
        )
        lows, highs = zip(*(interval(point.wins, point.games) for point in points))
        axes.vlines(minutes, lows, highs, color=line.get_color())
    axes.set_title("Against greedy, on shipped scenarios that it never trained on")
    axes.set(xlabel="Minutes of training", ylabel="Games won, %", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path)
