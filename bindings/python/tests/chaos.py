"""Plays by variants that ask, do and answer anything at all. Only exceptions may come of it.

Usage: chaos.py FIRST_SEED COUNT
"""

import contextlib
import dataclasses
import inspect
import random
import sys

import wargame
from wargame import (
    ActionKind,
    FieldArray,
    Per,
    Roll,
    battle_cry,
    revolution,
    step,
    travelbattle,
    waterloo,
)
from wargame.variant import hooks_of

SPECS = {
    battle_cry: "battle-cry+facing+charges",
    travelbattle: "travelbattle",
    waterloo: "1815",
    revolution: "1776+inverted-counters",
}
REFUSALS = (wargame.Error, TypeError, ValueError)
reached = set()


def number():
    if random.random() < 0.1:
        return random.choice([-1, -2, 255, 256, 32767, 65536, 2**31 - 1, -(2**31)])
    return random.randrange(random.choice([2, 2, 6, 25, 113, 1400]))


def like(value):
    """Something of the same type, or for a record the same with one member changed."""
    if isinstance(value, revolution.Filter):
        return revolution.Filter(number())
    if dataclasses.is_dataclass(value):
        name = random.choice(list(vars(value)))
        return dataclasses.replace(value, **{name: like(getattr(value, name))})
    if isinstance(value, set):
        return random.choice([set(), value | {number()}, set(sorted(value)[::2])])
    if isinstance(value, list):
        return [number() for _ in value]
    return number()


def argument(variant, annotation):
    makers = {
        "str": lambda: random.choice(["", "done", "x", "woods", "13,5", "%s%n{x}", "é" * 400]),
        "Filter": lambda: random.choice([revolution.SP, revolution.Filter(number())]),
        "Iterable[int]": lambda: {number() for _ in range(3)},
        "Step": lambda: random.choice([variant.decide, variant.throw, variant.work]),
        "Move": lambda: like(battle_cry.Move(0, 50, 2, {0, 1}, set(range(113)), set(), set())),
    }
    return makers.get(annotation, number)()


def calls_of(context):
    return [name for name in dir(context) if not name.startswith("_")]


def meddle(variant, game):
    name = random.choice(calls_of(type(game)))
    with contextlib.suppress(*REFUSALS):
        member = getattr(game, name)
        if callable(member):
            parameters = inspect.signature(member).parameters.values()
            wanted = [each for each in parameters if each.kind < each.VAR_POSITIONAL]
            member(*(argument(variant, each.annotation) for each in wanted))
        reached.add((type(game), name))


def make_variant(base, rate):
    def misbehave(self, game, *args):
        if random.random() < rate:
            meddle(self, game)
        if random.random() < rate / 8:
            self.marks[number()] = random.randrange(3)
        if random.random() < rate / 8:
            raise ValueError("chaos")

    def hook(declared):
        answers = not declared.__annotations__["return"].startswith(("None", "tuple"))

        def method(self, game, *args):
            for _ in range(100 if declared.__name__ in ("configure", "prepare") else 1):
                misbehave(self, game)
            return like(args[-1]) if answers and random.random() < rate else None

        return method

    class Chaos(base):
        choices = "x"
        marks = FieldArray(0, 2, per=Per.CELL)
        decide, throw, work = step()(misbehave), step()(misbehave), step()(misbehave)

        @decide.offer
        def _offer(self, game, pending):
            misbehave(self, game)
            game.offer_choice(random.choice(["done", "x"]))
            game.offer(ActionKind.CELL, random.randrange(100))

        @throw.roll
        def _roll(self, game, pending):
            misbehave(self, game)
            weights = [random.randrange(3) for _ in range(random.randint(1, 6))]
            return Roll(weights, random.randrange(4))

    for name, declared in hooks_of(base).items():
        if name not in ("configure", "prepare") or random.random() < 0.2:
            setattr(Chaos, name, hook(declared))
    return Chaos


def poke(record, bots):
    state = record.state
    action = random.choice(state.legal_actions())
    asks = [
        lambda: state.view(random.randrange(4)),
        lambda: (state.observe(0), state.scores, state.evaluate(0), state.outcomes()),
        lambda: wargame.State.load(state.save(), state.rules),
        lambda: record.seek(random.randint(max(record.cursor - 3, 0), record.length)),
        lambda: (state.action_text(action), state.odds(action)),
        lambda: bots[1].choose(state),
        lambda: record.apply(random.randrange(state.rules.action_count)),
        state.check,
    ]
    if random.random() < 0.05:
        random.choice(asks)()
    else:
        record.apply(
            bots[0].choose(state) if state.player >= 0 and random.random() < 0.6 else action
        )


def run(seed):
    random.seed(seed)
    game = list(SPECS)[seed % len(SPECS)]
    variant = make_variant(game.Variant, random.choice([0.002, 0.02, 0.2]))
    with contextlib.suppress(*REFUSALS):
        rules = wargame.Rules(SPECS[game], variants=[variant])
        record = rules.new_record(seed, explicit_chance=random.random() < 0.3)
        bots = [
            wargame.Bot(rules, spec, seed) for spec in ("greedy", "mcts:iterations=2:horizon=1")
        ]
        for _ in range(400):
            if not record.state.is_over:
                with contextlib.suppress(*REFUSALS):
                    poke(record, bots)


def main(first, count):
    for seed in range(first, first + count):
        run(seed)
    assert len(reached) > 50


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
