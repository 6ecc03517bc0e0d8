"""Plays the built-in bots against each other, and writes docs/bots.md's tables."""

from __future__ import annotations

import functools
import re
import sys
import time
from pathlib import Path
from typing import NamedTuple

import measuring
import numpy as np
import wargame
from doc_tables import number, processor, table


class Games(NamedTuple):
    """The games of a pairing. It takes the first of these that names one of its bots."""

    random: int
    mcts: int
    tenfold: int  # master at ten times its budget
    master: int
    expert: int


# "others" is for each of a game's other scenarios that has a goal.
# fmt: off
GAMES = {
    #                             random  mcts  tenfold  master  expert
    "battle-cry":           Games(    20,  400,     100,   1000,  10000),
    "battle-cry others":    Games(     0,    0,       0,     40,    400),
    "travelbattle":         Games(    20,  160,     100,    300,   2000),
    "1815":                 Games(    20,  120,      80,    200,   1000),
    "1815 others":          Games(     0,   10,       0,      0,    100),
    "1776":                 Games(    20,   60,      40,    200,   1000),
    "1776 others":          Games(     0,    4,       0,      0,     60),
}
# fmt: on

EXPERT_GREEDY = ("expert", "greedy")
MASTER_GREEDY = ("master", "greedy")
MASTER_MCTS = ("master", "mcts")

# Scores, in percent.
GOALS = {
    "battle-cry": {EXPERT_GREEDY: 80, MASTER_GREEDY: 85, MASTER_MCTS: 72},
    "battle-cry others": {EXPERT_GREEDY: 74, MASTER_GREEDY: 80},
    "travelbattle": {EXPERT_GREEDY: 75, MASTER_MCTS: 65},
    **{
        key: {EXPERT_GREEDY: 70, MASTER_MCTS: 60}
        for key in ("1815", "1815 others", "1776", "1776 others")
    },
}

BOTS = ["master", "expert", "mcts", "greedy", "random"]
SEED = 1863
NEARLY_ALL = 0.9  # a score against greedy that leaves too little room to show a gain
TIMED_POSITIONS = 200
MASTER_SOURCE = Path(__file__).parent.parent / "lib/ai/master.c"


@functools.cache
def play(spec: str, bots: tuple[str, str], games: int, first_game: int) -> wargame.Match:
    return measuring.play(wargame.MatchPlan(spec, bots, games, SEED, first_game=first_game))


def play_pooled(specs: list[str], bots: tuple[str, str], games: int) -> wargame.Match:
    """One match, of which each scenario has its own run of deals."""
    parts = [play(spec, bots, games, at * games).games for at, spec in enumerate(specs)]
    plan = wargame.MatchPlan(specs[0], bots, games * len(specs), SEED)
    return wargame.Match(plan, np.concatenate(parts))


def games_for(key: str, bots: tuple[str, str], scale: float) -> int:
    games = next(games for name, games in GAMES[key]._asdict().items() if name in bots)
    return measuring.scaled(games, scale)


def seconds_in_self_play(spec: str, bot: str) -> float:
    """For bots so quick that a call from Python would hide them."""
    start, decisions, played = time.process_time(), 0, 0
    while time.process_time() - start < 0.5:
        plan = wargame.MatchPlan(spec, (bot, bot), played + 1, SEED, True, played)
        decisions += plan.play(threads=1).decisions
        played += plan.games
    return (time.process_time() - start) / decisions


@functools.cache
def positions(spec: str) -> list[wargame.State]:
    """A sample from four games between experts."""
    rules, rng = wargame.Rules(spec), wargame.Rng(SEED)
    expert = wargame.Bot(rules, "expert", SEED)
    sample: list[wargame.State] = []
    seen = 0
    for _ in range(4):
        state = rules.new_state(rng.next64())
        while not state.is_over:
            seen += 1
            if seen <= TIMED_POSITIONS:
                sample.append(state.copy())
            elif (at := rng.below(seen)) < TIMED_POSITIONS:
                sample[at] = state.copy()
            state.apply(expert.choose(state))
    return sample


def seconds_at_positions(spec: str, bot: str) -> float:
    states = positions(spec)
    player = wargame.Bot(states[0].rules, bot, SEED)
    start = time.process_time()
    for state in states:
        player.choose(state)
    return (time.process_time() - start) / len(states)


@functools.cache
def decision_time(spec: str, bot: str) -> str:
    searches = bot.startswith(("mcts", "master"))
    seconds = (seconds_at_positions if searches else seconds_in_self_play)(spec, bot)
    return f"{number(seconds * 1e3)} ms" if seconds >= 1e-3 else f"{number(seconds * 1e6)} µs"


def score_cells(result: wargame.Match) -> list[str | float]:
    value, low, high = result.score
    return [f"{value:.1%}", f"{100 * low:.1f} to {100 * high:.1f}", len(result.games)]


def write_ladder(page: Path, game: str, scale: float) -> None:
    plan = wargame.TournamentPlan(game, BOTS, measuring.scaled(max(GAMES[game]), scale), SEED)
    pairs = [(BOTS[first], BOTS[second]) for first, second in plan.pairs]
    ratings = plan.summarize(
        [play(game, bots, games_for(game, bots, scale), 0) for bots in pairs]
    ).ratings

    def row(rating: wargame.Rating) -> list[str | float]:
        lead = rating.leads.get(BOTS.index("greedy"))
        elo = (
            ["0", ""]
            if lead is None
            else [f"{lead.value:+.0f}", f"{lead.low:+.0f} to {lead.high:+.0f}"]
        )
        scores = (rating.scores.get(other.entrant) for other in ratings)
        cells = ["" if score is None else f"{score.value:.0%}" for score in scores]
        return [f"`{rating.bot}`", *elo, *cells, rating.games, decision_time(game, rating.bot)]

    rules = wargame.Rules(game)
    opponents = [f"`{rating.bot}`" for rating in ratings]
    header = ["Bot", "Elo", "95% interval", *opponents, "Games", "A decision"]
    caption = f"`{rules.spec}`, with {measuring.versions(rules)}, timed on {processor()}:"
    measuring.write(page, f"{game} ladder", caption, table(header, map(row, ratings)))


def write_goals(page: Path, game: str, scale: float) -> None:
    default, *others = wargame.scenarios(game)
    groups = [(default, game, [game])]
    if game == "battle-cry":
        specs = [f"{game}:{name}" for name in others]
        groups.append((f"The other {len(others)}, pooled", f"{game} others", specs))
    else:
        campaigns = (name for name in others if name.startswith("campaign"))
        groups += [(name, f"{game} others", [f"{game}:{name}"]) for name in campaigns]

    rows: list[list[str | float]] = []
    for label, key, specs in groups:
        for bots, goal in GOALS[key].items():
            result = play_pooled(specs, bots, games_for(key, bots, scale))
            times = [decision_time(specs[0], bot) for bot in bots] if len(specs) == 1 else []
            pairing = "`{}` against `{}`".format(*bots)
            rows.append([label, pairing, f"{goal}%", *score_cells(result), " against ".join(times)])
    header = ["Scenario", "Pairing", "Goal", "Score", "95% interval", "Games", "A decision"]
    measuring.write(page, f"{game} goals", "The goals:", table(header, rows))


def master_budget(game: str) -> int:
    """The library has no call for it."""
    found = re.search(rf'\{{"{game}", (\d+),', MASTER_SOURCE.read_text(encoding="utf-8"))
    if found is None:
        sys.exit(f"{MASTER_SOURCE} has no row that starts with {game} and its budget")
    return int(found[1])


def write_budgets(page: Path, game: str, scale: float) -> None:
    budget, games = master_budget(game), games_for(game, MASTER_GREEDY, scale)
    is_crushed = play(game, MASTER_GREEDY, games, 0).score.value >= NEARLY_ALL
    opponent = "expert" if is_crushed else "greedy"

    def row(label: str, iterations: int, games: int) -> list[str | float]:
        bot = "master" if iterations == budget else f"master:iterations={iterations}"
        result = play(game, (bot, opponent), games, 0)
        return [label, iterations, *score_cells(result), decision_time(game, bot)]

    rows = [
        row("A tenth", max(1, round(budget / 10)), games),
        row("The default", budget, games),
        row("Ten times", 10 * budget, measuring.scaled(GAMES[game].tenfold, scale)),
    ]
    header = ["Budget", "Iterations", "Score", "95% interval", "Games", "A decision"]
    caption = f"`master` against `{opponent}`, by its budget:"
    measuring.write(page, f"{game} budgets", caption, table(header, rows))


def main() -> None:
    arguments = measuring.parser(__doc__).parse_args()
    for game in arguments.game or wargame.games():
        for write in (write_ladder, write_goals, write_budgets):
            write(arguments.page, game, arguments.scale)


if __name__ == "__main__":
    main()
