"""Plays each scenario between two experts, and writes docs/balance.md's tables and plots."""

from __future__ import annotations

import subprocess
from pathlib import Path
from typing import NamedTuple

import measuring
import wargame
from doc_tables import table

BOTS = "expert,expert"


class Games(NamedTuple):
    scenario: int
    campaign: int
    plot: int  # for each row


GAMES = {
    "battle-cry": Games(scenario=1000, campaign=0, plot=500),
    "travelbattle": Games(scenario=600, campaign=0, plot=600),
    "1815": Games(scenario=200, campaign=100, plot=200),
    "1776": Games(scenario=200, campaign=100, plot=100),
}


BIDS = [5, 6, 7, 8, 9, 12, 13]
COLUMNS = ["Drawn or cut short", "Margin of error", "Games"]


def results(spec: str, games: int) -> list[str | float]:
    result = measuring.play(wargame.MatchPlan(spec, BOTS, games, keep_sides=True))
    measures = result.to_dict()["measures"]
    sides = [measures["side_0_wins"], measures["side_1_wins"]]
    margin = max(side["high"] - side["low"] for side in sides) / 2
    shares = [*(side["value"] for side in sides), (games - sum(result.side_wins)) / games, margin]
    return [*(f"{100 * share:.1f}" for share in shares), games]


def scenario_row(game: str, scenario: str, scale: float) -> list[str | float]:
    games = GAMES[game].campaign if scenario.startswith("campaign") else GAMES[game].scenario
    return [scenario, *results(f"{game}:{scenario}", measuring.scaled(games, scale))]


def write_scenarios(page: Path, game: str, scale: float) -> None:
    rules = wargame.Rules(game)
    header = ["Scenario", *rules.sides, *COLUMNS]
    rows = [scenario_row(game, scenario, scale) for scenario in wargame.scenarios(game)]
    caption = f"In percent of games between two `expert`s, with {measuring.versions(rules)}:"
    measuring.write(page, f"{game} scenarios", caption, table(header, rows))


def write_bids(page: Path, scale: float) -> None:
    games = measuring.scaled(GAMES["1776"].scenario, scale)
    rows = [[bid, *results(f"1776:campaign-short+towns={bid}", games)] for bid in BIDS]
    header = ["Towns bid", *wargame.Rules("1776").sides, *COLUMNS]
    measuring.write(page, "1776 bids", "`campaign-short`, by the British bid:", table(header, rows))


def draw_plot(command: Path, plot: Path, game: str, scale: float) -> None:
    games = max(4, measuring.scaled(GAMES[game].plot, scale))
    options = ["--bots", BOTS, "--games", str(games), "--svg", str(plot)]
    subprocess.run([str(command), "balance", game, *options], check=True)


def main() -> None:
    parser = measuring.parser(__doc__)
    parser.add_argument("command", type=Path, help="wargame, which draws the plots")
    arguments = parser.parse_args()
    for game in arguments.game or GAMES:
        write_scenarios(arguments.page, game, arguments.scale)
        if game == "1776":
            write_bids(arguments.page, arguments.scale)
        plot = arguments.page.parent / f"images/balance-{game}.svg"
        draw_plot(arguments.command, plot, game, arguments.scale)


if __name__ == "__main__":
    main()
