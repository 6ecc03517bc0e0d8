"""Draws our games beside the peers'."""

from __future__ import annotations

from pathlib import Path

import matplotlib
from doc_tables import number
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from plan import GAMES, PEERS
from timing import Jobs

COLOURS = {"libwargame": "#2b6cb0", "OpenSpiel": "#a0a7b0", "Pgx": "#d9a05b"}
TITLES = dict(zip(GAMES, ["Battle Cry", "TravelBattle", "1815 campaign", "1776 campaign"]))


def draw(jobs: Jobs, path: Path) -> None:
    names = sorted([*GAMES, *PEERS], key=lambda name: jobs["play_games", name].rate)
    played = [jobs["play_games", name] for name in names]
    labels = [TITLES.get(name, name) for name in names]
    colours = [COLOURS[PEERS.get(name, "libwargame")] for name in names]
    panels = {
        "Million decisions a second": [job.rate / 1e6 for job in played],
        "Games a second": [job.games_a_second for job in played],
    }

    figure = Figure(figsize=(8, 4), layout="constrained")
    for index, (title, values) in enumerate(panels.items()):
        axes = figure.add_subplot(1, len(panels), index + 1)
        bars = axes.barh(labels, values, color=colours, height=0.65)
        axes.bar_label(bars, [number(value) for value in values], padding=3)
        axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
        axes.set_xlim(0, 1.2 * max(values))
        axes.set_xticks([])
        axes.tick_params(left=False, labelleft=index == 0)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    key = [Patch(color=colour, label=label) for label, colour in COLOURS.items()]
    figure.legend(handles=key, loc="outside lower right", ncols=len(key), frameon=False)
    figure.supxlabel(
        "Random play on one CPU core. The games differ.", x=0.01, ha="left", size="medium"
    )
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "bench"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
