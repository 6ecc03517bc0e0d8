"""Prints the trace of one game, as trace.c does.

Usage: print_trace.py SPEC SEED [ACTION]...
"""

import sys

import wargame


def main(spec: str, seed: int, actions: list[str]) -> None:
    rules = wargame.Rules(spec)
    record = rules.new_record(seed)
    bot = wargame.Bot(rules, "master:iterations=2", seed)

    for action in actions:
        advice = bot.choose(record.state)
        record.apply(int(action))
        print(f"step {action} {advice} {record.state.hash:016x}")
    for player in (0, 1):
        observation = record.state.observe(player).tolist()
        print("observation", sum(place * byte for place, byte in enumerate(observation, 1)))
    for game in wargame.match(rules, ("greedy", "random"), 2, seed=seed).games:
        print(f"match {int(game['seed']):016x}", game["decisions"], *game["scores"])
    for name in ("battle-cry", "travelbattle"):
        print(wargame.generate(name, seed), end="")
    print(record.save(), end="")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
