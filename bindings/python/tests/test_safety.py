"""No use of the package may crash the interpreter, so each of these runs in one of its own."""

import textwrap
from pathlib import Path

import pytest
from support import run_apart

PRELUDE = """
import copy, gc, itertools, os, signal, sys, threading, weakref
import numpy as np
import wargame
from wargame import Batch, Bot, Record, Rng, Rules, State, UsageError, battle_cry

DUEL = "battle-cry:picket-duel"

def refused(kind, function, *args, **options):
    try:
        function(*args, **options)
    except kind:
        return True
    raise AssertionError(f"{function} was not refused")

def variant(**hooks):
    return type("Mine", (battle_cry.Variant,), hooks)

def first(state, rng=None):
    return state.legal_actions()[0]

def in_threads(*functions):
    threads = [threading.Thread(target=function) for function in functions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
"""

CASES = {
    "any order of freeing": """
        def make():
            rules = Rules(DUEL, variants=[variant(picked=lambda *_: None)])
            record, batch = rules.new_record(1), Batch(rules, 2, opponent=lambda s, r: first(s))
            return [rules, record, record.state, batch, batch.state(1), Bot(rules, first)]

        uses = [
            lambda rules: rules.new_state(1).view(),
            lambda record: record.apply(first(record.state)),
            lambda state: state.view(),
            lambda batch: batch.step(batch.masks.argmax(axis=1)),
            lambda state: state.copy().apply(first(state)),
            lambda bot: bot.choose(bot._rules.new_state(1)),
        ]
        gc.freeze()
        for keep in itertools.product((False, True), repeat=6):
            kept = [(use, thing) for use, thing, k in zip(uses, make(), keep) if k]
            gc.collect()
            litter = [Rules(DUEL).new_state(0) for _ in range(2)]
            for use, thing in kept:
                use(thing)
    """,
    "cycles are collected, and finalisers may come too late": """
        class Holder:
            def __del__(self):
                survivors.extend(self.things)

        survivors = []
        mine = variant(picked=lambda *_: None)()
        rules = Rules(DUEL, variants=[mine])
        things = [rules, rules.new_state(1), rules.new_record(1), Batch(rules, 2), Bot(rules)]
        mine.holder = Holder()
        mine.holder.things = things
        del mine, rules, things
        gc.collect()
        rules, state, record, batch, bot = survivors
        for use in (rules.new_state, state.view, record.save, batch.observe, bot.seed):
            refused(UsageError, use)
        gone = weakref.ref(state)
        del rules, state, record, batch, bot, use, survivors[:]
        gc.collect()
        assert gone() is None
    """,
    "threads share everything": """
        sys.setswitchinterval(1e-6)
        rules = Rules("battle-cry")
        state, other, record = rules.new_state(1), rules.new_state(2), rules.new_record(1)
        batch, bot = Batch(rules, 8, threads=2), Bot(rules, "greedy")

        def repeat(*functions):
            def run():
                for function in functions * 100:
                    try:
                        function()
                    except wargame.Error:
                        pass
            return run

        jobs = [
            repeat(lambda: state.apply(bot.choose(state)), lambda: state.copy_from(other)),
            repeat(lambda: other.copy_from(state), state.reset, state.observe, state.mask),
            repeat(lambda: record.apply(bot.choose(record.state)), record.copy),
            repeat(lambda: record.seek(record.cursor // 2), record.events, record.actions),
            repeat(lambda: batch.step(batch.masks.argmax(axis=1)), lambda: batch.state(3).save()),
        ]
        in_threads(*jobs, *jobs)
        for each in (state, other, record.state, batch.state(3)):
            each.check()
        assert Record.load(record.save()).divergence is None
    """,
    "fork": """
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        inside, leave = threading.Event(), threading.Event()

        def wait(*_):
            inside.set()
            leave.wait()

        busy = Rules("battle-cry", variants=[variant(card_played=wait)]).new_state(1)
        thread = threading.Thread(target=busy.apply, args=[first(busy)])
        thread.start()
        inside.wait()
        state, threaded, plain = Rules(DUEL).new_state(1), Batch(DUEL, 4, threads=2), Batch(DUEL, 4)
        lent = threaded.state(0)
        if os.fork() == 0:
            signal.alarm(60)
            for use in (busy.view, threaded.observe, lent.view):
                refused(UsageError, use)
            del threaded, lent, use
            state.apply(first(state))
            plain.step(plain.masks.argmax(axis=1))
            Batch(DUEL, 4, threads=2).reset()
            wargame.match(DUEL, threads=2)
            os._exit(0)
        leave.set()
        assert os.wait()[1] == 0
        threaded.reset()
    """,
    "what a hook was given, after its time": """
        kept = []

        def reach(self, game, move, cells):
            for old, *_ in kept[:1]:
                refused(UsageError, old.pieces)
            in_threads(lambda: refused(UsageError, game.pieces))
            refused(TypeError, copy.copy, game)
            kept.append((game, move, cells))
            game.sees(0, 50)

        def obstacles(self, game, origin, cells):
            for outer, *_ in kept[-1:]:
                refused(UsageError, outer.pieces)

        rules = Rules("battle-cry", variants=[variant(reach=reach, obstacles=obstacles)])
        state, bot = rules.new_state(1), Bot(rules, "random", 1)
        while len(kept) < 3:
            state.apply(bot.choose(state))
        del state, rules, bot
        gc.collect()
        for game, move, cells in kept:
            refused(UsageError, game.flood, move)
            cells.add(move.origin)
    """,
    "what a strategy was given, after its time": """
        kept = []
        wargame.match(DUEL, [lambda *given: kept.append(given) or first(given[0])] * 2, 4)
        gc.collect()
        for state, rng in kept:
            state.apply(rng.choice(state.legal_actions()))
        assert kept
    """,
    "callbacks that come back in": """
        meddle = []
        rules = Rules("battle-cry", variants=[variant(card_played=lambda *_: meddle[0]() and None)])
        state, record, batch = rules.new_state(1), rules.new_record(1), Batch(rules, 2, threads=2)
        spare, lent, before = state.copy(), batch.state(1), state.save()
        action, actions = first(state), batch.masks.argmax(axis=1)
        for call, inner in [
            (lambda: state.apply(action), lambda: state.apply(action)),
            (lambda: state.apply(action), state.reset),
            (lambda: state.apply(action), lambda: spare.copy_from(state)),
            (lambda: record.apply(action), record.state.view),
            (lambda: record.apply(action), record.undo),
            (lambda: batch.step(actions), batch.reset),
            (lambda: batch.step(actions), lent.save),
        ]:
            meddle[:] = [inner]
            refused(UsageError, call)
        meddle[:] = [lambda: spare.copy().apply(action)]
        refused(RecursionError, state.apply, action)
        meddle[:] = [lambda: wargame.match(DUEL, games=2)]
        spare.apply(action)
        assert state.save() == before

        bot = Bot("battle-cry", lambda world, rng: bot.choose(world))
        refused(UsageError, bot.choose, Rules("battle-cry").new_state(1))
    """,
    "a callback drops the last reference": """
        def drop(*_):
            holder.clear()
            gc.collect()

        holder = [Rules("battle-cry", variants=[variant(card_played=drop)]).new_state(1)]
        action = first(holder[0])
        holder[0].apply(action)
        assert not holder
    """,
    "arrays of every wrong kind": """
        class Liar(np.ndarray):
            shape = property(lambda self: claimed)

        batch = Batch(DUEL, 4)
        state, size = batch.state(0), batch.rules.observation_size
        actions = batch.masks.argmax(axis=1)
        for claimed, fill in [
            ((size,), lambda out: state.observe(0, out=out)),
            ((batch.rules.action_count,), state.mask),
            ((4, size), lambda out: batch.step(actions, out={"observations": out})),
            ((4, 2, size), lambda out: batch.observe({"last_observations": out})),
        ]:
            right = np.zeros(claimed, np.uint8)
            for wrong in (
                right[..., 1:].copy(),
                right[..., ::-1],
                right.astype(np.float64),
                right.astype(">f4"),
                right.astype(object),
                np.zeros(right.size * 4 + 1, np.uint8)[1:].view(np.float32).reshape(claimed),
                np.broadcast_to(np.uint8(0), claimed),
                np.frombuffer(right.tobytes(), np.uint8).reshape(claimed),
                np.zeros(1, np.uint8).view(Liar),
                bytearray(right.size),
            ):
                refused((wargame.ArgumentError, TypeError), fill, wrong)
        for wrong in ([], actions[:3], [actions], 0, None, "abcd", [2**70] * 4, actions * 0.5):
            refused((wargame.ArgumentError, TypeError), batch.step, wrong)
        refused(ValueError, batch.observations.resize, 1, refcheck=False)
        batch.step(np.repeat(actions, 2)[::2].astype(">i4"))
    """,
    "objects made or mixed wrongly": """
        rules = Rules(DUEL)
        state, bot, batch = rules.new_state(1), Bot(rules), Batch(rules, 2)
        for kind in (State, Record, wargame.StateView, battle_cry.Game):
            refused(TypeError, kind)
        for use in (State.view, Record.save, Rules.describe, Batch.observe, Bot.seed, Rng.next64):
            kind = getattr(wargame, use.__qualname__.split(".")[0])
            refused(AttributeError, use, kind.__new__(kind))
        refused(TypeError, rules.__init__, "1776")
        refused(TypeError, batch.__init__, "1776", 99)
        refused(TypeError, bot.__init__, "1776")
        for thing in (bot, batch):
            refused(TypeError, copy.copy, thing)
        stranger = Rules("1776").new_state(1)
        for use in (bot.choose, state.copy_from, lambda start: batch.restart(0, start)):
            refused(wargame.ArgumentError, use, stranger)
            refused((AttributeError, TypeError), use, rules.new_record(1))
        for count in (0, -1, 2**20 + 1, 2**32 + 1):
            refused(wargame.ArgumentError, Batch, rules, count)
    """,
    "halves that are abandoned": """
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        def begin():
            batch = Batch("battle-cry", 64, threads=2)
            for half, rows in enumerate(batch.halves):
                owner = np.empty((2, 64, batch.rules.observation_size), np.float32)
                actions = batch.masks[rows].argmax(axis=1)
                batch.start_half(half, actions, {"observations": owner[half]})
                refused(ValueError, owner.resize, 1, refcheck=False)
            refused(wargame.ArgumentError, batch.start_half, 1, actions)
            return batch, weakref.ref(owner)

        batch, out = begin()
        batch.finish_half(0)
        assert out() is not None
        batch.finish_half(1)
        assert out() is None

        batch, out = begin()
        batch.cycle = batch
        del batch
        gc.collect()
        assert out() is None

        batch, out = begin()
        if os.fork() == 0:
            signal.alarm(60)
            refused(UsageError, batch.finish_half, 0)
            del batch
            os._exit(0)
        assert os.wait()[1] == 0
        batch.finish_half(0)
        sys.left_at_exit = begin()
    """,
    "Ctrl-C stops a half": """
        def press(state, rng):
            signal.raise_signal(signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        ask = first
        batch = Batch("battle-cry", 4, seed=1, player=0, opponent=lambda *given: ask(*given))
        ask = press
        try:
            while True:
                before = batch.state(2).hash, batch.masks.tolist()
                batch.start_half(1, batch.masks[2:].argmax(axis=1))
                batch.finish_half(1)
        except KeyboardInterrupt:
            assert (batch.state(2).hash, batch.masks.tolist()) == before
    """,
    "Ctrl-C stops a match": """
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        refused(KeyboardInterrupt, wargame.match, "1815", games=10**6, threads=2)
    """,
    "exit while other threads play": """
        def forever(function):
            def run():
                while True:
                    function()
                    started.release()
            threading.Thread(target=run, daemon=True).start()
            started.acquire()

        started = threading.Semaphore(0)
        batch = Batch("battle-cry", 64, threads=2, opponent="greedy")
        rules = Rules(DUEL, variants=[variant(picked=lambda *_: None)])
        forever(lambda: batch.step(batch.masks.argmax(axis=1)))
        forever(lambda: wargame.match(rules, (first, "greedy"), 5))
    """,
}


@pytest.mark.parametrize("case", CASES)
def test_it_survives(case):
    run_apart(PRELUDE + textwrap.dedent(CASES[case]))


def test_it_survives_variants_that_do_anything():
    run_apart("import chaos; chaos.main(0, 12)", cwd=Path(__file__).parent)
