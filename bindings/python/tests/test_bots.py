"""Bots, matches and balance studies."""

import pickle

import numpy as np
import pytest
import wargame
from support import DUEL, command_json, run_apart
from wargame import BalancePlan, Bot, MatchPlan, Rules, Strategy


def best_rated(state, rng):
    ratings = state.ratings()
    return rng.choice([action for action in ratings if ratings[action] == max(ratings.values())])


def evaluate(state, player):
    return state.evaluate(player)


def assert_alike(ours, theirs):
    """The command rounds its figures, and nothing else may differ."""
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs:
            assert_alike(ours[key], theirs[key])
    elif isinstance(theirs, list):
        assert len(ours) == len(theirs)
        for our, their in zip(ours, theirs):
            assert_alike(our, their)
    else:
        assert ours == (pytest.approx(theirs, rel=1e-5) if isinstance(theirs, float) else theirs)


def choices(bot, rules):
    state = rules.new_state(1)
    made = []
    for _ in range(25):
        made.append(bot.choose(state))
        state.apply(made[-1])
    return made


def test_a_seed_fixes_a_bots_play():
    rules = Rules("battle-cry")
    bot = Bot("battle-cry", "random", 1)
    first = choices(bot, rules)
    assert choices(bot, rules) != first
    bot.seed(1)
    assert choices(bot, rules) == first


def test_the_learned_bots_play_and_the_best_action_of_their_policy_is_rated_0():
    state = Rules(DUEL).new_state(1)
    bots = [Bot(state.rules, spec, 1) for spec in ("expert", "master:iterations=8")]
    while not state.is_over:
        ratings = state.expert_ratings()
        assert list(ratings) == state.legal_actions() and max(ratings.values()) == 0
        assert state.expert_evaluate(0) == -state.expert_evaluate(1)
        state.apply(bots[state.player].choose(state))
    assert state.expert_evaluate(0) == state.returns[0] * wargame.WIN_VALUE
    with pytest.raises(wargame.ArgumentError):
        state.expert_evaluate(2)


def test_an_evaluator_takes_the_place_of_the_librarys():
    rules = Rules("battle-cry")
    spec = "mcts:iterations=40"
    plain = choices(Bot(rules, spec, 1), rules)
    assert choices(Bot(rules, Strategy(spec, evaluate=evaluate), 1), rules) == plain
    perverse = Strategy(spec, evaluate=lambda state, player: -state.evaluate(player))
    assert choices(Bot(rules, perverse, 1), rules) != plain


def test_a_strategy_is_shown_no_secret_and_may_answer_in_text():
    state = Rules("battle-cry").new_state(1)
    shown = []

    def choose(world, rng):
        shown.append(world.copy())
        text = world.action_text(world.legal_actions()[-1])
        world.apply(text)
        return text

    assert Bot(state.rules, choose, 1).choose(state) == state.legal_actions()[-1]
    assert shown[0].view(state.player) == state.view(state.player)
    assert shown[0].view(1 - state.player) != state.view(1 - state.player)


@pytest.mark.parametrize(
    "bot, kind, words",
    [
        ("gredy", wargame.SpecError, "greedy"),
        (7, TypeError, "spec"),
        (lambda state, rng: 1 / 0, ZeroDivisionError, "zero"),
        (lambda state, rng: None, TypeError, "must be an integer"),
        (lambda state, rng: 10**6, wargame.IllegalError, "not legal"),
        (Strategy("mcts", evaluate=lambda *_: 10**5), wargame.ArgumentError, "10000"),
    ],
)
def test_a_faulty_bot_is_reported(bot, kind, words):
    rules = Rules("battle-cry")
    with pytest.raises(kind, match=words):
        choices(Bot(rules, bot, 1), rules)
    with pytest.raises(kind, match=words):
        wargame.match(rules, (bot, bot), 2, threads=2)


def test_a_function_that_would_go_unused_is_refused():
    with pytest.raises(wargame.ArgumentError, match="mcts"):
        Strategy(evaluate=evaluate)


def test_a_match_has_the_commands_numbers():
    spec = "battle-cry+turn-cap=60"
    result = wargame.match(spec, ("greedy", "random"), 30, seed=2**63 + 5)
    flags = ["--bots", "greedy,random", "--games", 30, "--seed", 2**63 + 5]
    assert_alike(result.to_dict(), command_json("match", spec, *flags))
    won = result.games[result.games["winner"] == 0]
    assert len(won) > 0 and (won["scores"][:, 0] >= 6).all()  # the flags that the Union needs


def test_a_match_in_parts_is_the_whole():
    plan = MatchPlan(DUEL, (best_rated, "random"), 20, seed=3)
    sent = [pickle.loads(pickle.dumps(part)) for part in plan.split(7)]
    parts = [pickle.loads(pickle.dumps(part.play())) for part in sent]
    assert [len(part.games) for part in parts] == [7, 7, 6]
    assert np.array_equal(plan.merge(reversed(parts)).games, plan.play().games)

    stranger = MatchPlan(DUEL, plan.bots, 6, seed=4, first_game=14).play()
    for faulty in (parts[:2], parts[1:], parts + parts[:1], [*parts[:2], stranger], []):
        with pytest.raises(wargame.ArgumentError):
            plan.merge(faulty)


def test_progress_is_reported_and_can_stop_a_study():
    told = []
    wargame.balance(DUEL, ["facing"], games=4, threads=1, progress=told.append)
    assert told == [1, 2, 3, 4, 5, 6, 7, 8]

    def interrupt(played):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        wargame.match(DUEL, games=10**6, threads=2, progress=interrupt)


@pytest.mark.parametrize(
    "spec, variants, bots, games",
    [
        (DUEL, None, "greedy,greedy", 8),
        (DUEL + "+facing", ["facing=off", "mulligan+turn-cap=3"], "greedy,random", 60),
        ("travelbattle+turn-cap=4", None, "random,random", 4),
    ],
)
def test_a_study_has_the_commands_numbers(spec, variants, bots, games):
    flags = [word for variant in variants or [] for word in ("--variant", variant)]
    expected = command_json("balance", spec, "--bots", bots, "--games", games, *flags)
    study = wargame.balance(spec, variants, bots.split(","), games)
    assert_alike(study.to_dict(), expected)
    assert all(f"\n  {row['variant']} " in str(study) for row in expected["rows"][1:])


def test_a_study_in_parts_is_the_whole():
    plan = BalancePlan(DUEL, ["facing"], ("greedy", "random"), 20)
    results = [row.merge(part.play() for part in row.split(3)) for row in plan.matches]
    assert plan.summarize(results).to_dict() == plan.play().to_dict()
    for faulty in (results[::-1], results[:1]):
        with pytest.raises(wargame.ArgumentError):
            plan.summarize(faulty)


@pytest.mark.parametrize(
    "terms, words",
    [
        ({"variants": ["facing=off"]}, "changes nothing"),
        ({"bots": ("greedy", "random"), "games": 5}, "even"),
        ({"bots": ("greedy",)}, "two bots"),
        ({"games": 3}, "from 4"),
    ],
)
def test_a_faulty_study_is_refused(terms, words):
    with pytest.raises(wargame.ArgumentError, match=words):
        BalancePlan(DUEL, **terms)


def test_balance_counts_the_games_that_a_variant_changed():
    class Idle(wargame.battle_cry.Variant):
        """Changes nothing."""

    class Gift(wargame.battle_cry.Variant):
        """Each side has a flag more, so a duel is won before it starts."""

        def victory_flags(self, game, player, flags):
            return flags + 1

    study = wargame.balance(DUEL + "+turn-cap=500", [Idle, Gift, "turn-cap=2"], games=40)
    base, idle, gift, capped = study.rows
    assert (base.games_changed, idle.games_changed, gift.games_changed) == (None, 0, 40)
    # A cap changes just the games that it cuts short, and the base has none of those.
    assert base.match.cut_short == 0
    assert 0 < capped.games_changed == capped.match.cut_short < 40
    assert f" {capped.games_changed} of 40" in repr(study)


def test_amended_rules_have_a_config_of_their_own():
    class Counter(wargame.battle_cry.Variant):
        """Gives each side a flag for each time that these rules were prepared."""

        def prepare(self, game):
            game.config["times"] = game.config.get("times", 0) + 1

        def victory_flags(self, game, player, flags):
            return flags + game.config["times"]

    base = Rules("battle-cry", variants=[Counter])
    plan = BalancePlan(base, ["facing", "charges"])
    assert [row.rules.new_state(1).scores for row in plan.matches] == [(1, 1)] * 3


def test_ctrl_c_stops_whatever_is_thinking():
    told = run_apart(
        """
        import signal, wargame

        def ctrl_c(*_):
            raise KeyboardInterrupt

        signal.signal(signal.SIGALRM, ctrl_c)
        deep = "mcts:iterations=100000:horizon=1000"
        rules = wargame.Rules("1815:campaign")
        plan = wargame.BalancePlan(rules, ["w-e3=off"], (deep, deep))
        bot, state = wargame.Bot(rules, deep, 1), rules.new_state(1)
        for call in (
            lambda: [bot.choose(state) for _ in range(1000)],
            lambda: wargame.match(rules, (deep, deep), threads=1),
            lambda: wargame.match(rules, (deep, deep), threads=4),
            lambda: plan.play(),
            lambda: wargame.Batch(rules, 64, threads=2, opponent=deep),
            lambda: wargame.soak("1776:campaign"),
        ):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.1)
                call()
            except KeyboardInterrupt:
                print("stopped")
        """
    )
    assert told.split() == ["stopped"] * 6
