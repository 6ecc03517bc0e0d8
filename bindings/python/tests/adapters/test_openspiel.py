import copy
import pickle

import numpy as np
import pyspiel
import pytest
import wargame
import wargame.openspiel
from open_spiel.python import observation
from open_spiel.python.algorithms import cfr, exploitability, generate_playthrough, ismcts, mcts
from specs import ALL_GAMES, DUEL


def advance(state, moves, rng):
    """Makes at least so many random moves, and stops at a decision with a choice."""
    while not state.is_terminal() and (
        moves > 0 or state.is_chance_node() or len(state.legal_actions()) == 1
    ):
        state.apply_action(rng.choice(state.legal_actions()))
        moves -= 1
    return state


def histories(state):
    yield state
    for action in state.legal_actions():
        yield from histories(state.child(action))


@pytest.mark.parametrize("spec", ALL_GAMES + [DUEL])
def test_random_sim_test(spec):
    # A whole game on a large map would take 20 seconds.
    length = 40 if spec.startswith(("1815", "1776")) else 10_000
    game = pyspiel.load_game(str(wargame.openspiel.load(spec, max_game_length=length)))
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_loading_by_name():
    game = pyspiel.load_game("wargame_battle_cry(scenario=picket-duel,variants=turn-cap:4)")
    assert game.rules == wargame.Rules(DUEL) == pickle.loads(pickle.dumps(game)).rules
    for name in wargame.games():
        assert pyspiel.load_game("wargame_" + name.replace("-", "_")).rules == wargame.Rules(name)
    with pytest.raises(wargame.SpecError, match="ligny"):
        pyspiel.load_game("wargame_1815(scenario=lignie)")


def test_a_scenario_of_ones_own_is_not_taken_for_the_shipped_one():
    text = wargame.Rules(DUEL).scenario_text().replace("first union", "first confederate")
    game = wargame.openspiel.load(wargame.Rules(scenario=text))
    assert pickle.loads(pickle.dumps(game)).rules == game.rules
    with pytest.raises(wargame.SpecError, match="unshipped-picket-duel"):
        pyspiel.load_game(str(game))


class Quiet(wargame.battle_cry.Variant):
    pass


@pytest.mark.parametrize(
    "how", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
@pytest.mark.parametrize("variants", [[], [Quiet]])
def test_a_state_of_ones_own_rules_can_be_copied(variants, how):
    text = wargame.Rules(DUEL).scenario_text().replace("first union", "first confederate")
    rules, rng = wargame.Rules(scenario=text, variants=variants), np.random.default_rng(1)
    state = advance(wargame.openspiel.load(rules).new_initial_state(), 3, rng)
    for original in (state, state.resample_from_infostate(0, rng.random)):
        twin, before = how(original), str(original)
        assert (str(twin), twin.history()) == (before, original.history())
        assert twin.get_game().rules == rules
        assert twin.information_state_string(0) == original.information_state_string(0)
        twin.apply_action(twin.legal_actions()[0])
        assert str(original) == before != str(twin)


def test_a_playthrough_replays():
    name = str(wargame.openspiel.load(DUEL))
    lines = generate_playthrough.playthrough_lines(name, seed=1)
    actions = [int(line.split()[1]) for line in lines if line.startswith("action: ")]
    assert actions and generate_playthrough.playthrough_lines(name, False, actions, seed=2) == lines


def test_observers_of_each_kind():
    game = wargame.openspiel.load(DUEL)
    state = advance(game.new_initial_state(), 0, np.random.default_rng(1))
    native = observation._Observation(game, game.make_observer({}))
    native.set_from(state, 1)
    assert native.tensor.tolist() == state.observation_tensor(1)
    public = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    assert observation.make_observation(game, public) is None
    with pytest.raises(wargame.ArgumentError, match="no parameters"):
        game.make_observer({"depth": 1})


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_an_earlier_move_is_never_given_the_text_of_another(spec):
    state = wargame.openspiel.load(spec, max_game_length=300).new_initial_state()
    rng, texts = np.random.default_rng(1), {}
    while not state.is_terminal():
        move = state.current_player(), rng.choice(state.legal_actions())
        texts.setdefault(move, set()).add(state.position.action_text(move[1]))
        state.apply_action(move[1])
    position = state.position
    for (player, action), played in texts.items():
        text = state.action_to_string(player, action)
        if player == position.player and action in position.legal_actions():
            assert text == position.action_text(action)
        elif len(played) == 1:
            assert {text} == played
        else:
            assert text.split()[:2] == ["action" if player >= 0 else "outcome", str(action)]


def test_an_actions_text_depends_on_the_player():
    state = wargame.openspiel.load(DUEL).new_initial_state()
    rules = state.get_game().rules
    corner = wargame.ActionKind.CELL, rules.cell_named("0,0")
    cell = next(action for action in range(rules.action_count) if rules.decode(action) == corner)
    assert state.action_to_string(0, cell) == f"action {cell} (cell 0,0)"


def test_resampling_keeps_the_count_towards_the_limit():
    rng = np.random.default_rng(1)
    state = wargame.openspiel.load("battle-cry", max_game_length=30).new_initial_state()
    for _ in range(30):
        assert not state.is_terminal()
        state.apply_action(rng.choice(state.legal_actions()))
        state = state.resample_from_infostate(0, rng.random)
    assert state.is_terminal()


def test_the_first_deal_has_the_chances_of_the_deck():
    state = wargame.openspiel.load(DUEL).new_initial_state()
    chances = {state.action_to_string(card): chance for card, chance in state.chance_outcomes()}
    assert {text.split()[-1]: chance for text, chance in chances.items()} == {
        "assault-centre": 3 / 4,
        "sharp-shooter": 1 / 4,
    }


def test_each_history_has_the_information_states_of_its_record():
    rules, seen = wargame.Rules("battle-cry:picket-duel+turn-cap=2"), set()
    for state in histories(wargame.openspiel.load(rules).new_initial_state()):
        record = rules.new_record(0, explicit_chance=True)
        for action in state.history():
            record.apply(action)
        for player in (0, 1):
            assert state.information_state_string(player) == record.information(player)
            seen.add(record.information(player))
    assert len(seen) > 20


def test_a_resampled_game_is_remembered_as_the_true_one_would_be():
    rng = np.random.default_rng(1)
    state = advance(wargame.openspiel.load("battle-cry").new_initial_state(), 0, rng)
    player, card = state.current_player(), state.legal_actions()[0]
    world = state.resample_from_infostate(player, rng.random)
    remembered = [one.child(card).information_state_string(player) for one in (state, world)]
    assert remembered[0] == remembered[1] != state.information_state_string(player)


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_resampling_keeps_what_the_player_knows(spec):
    rng = np.random.default_rng(1)
    state = advance(wargame.openspiel.load(spec).new_initial_state(), 30, rng)
    for player in (0, 1):
        world = state.resample_from_infostate(player, rng.random)
        again = world.resample_from_infostate(player, rng.random)
        for sample in (world, again):
            assert sample.information_state_string(player) == state.information_state_string(player)
            assert sample.observation_tensor(player) == state.observation_tensor(player)
            assert sample.current_player() == state.current_player()
            assert sample.history() == []


def test_resampling_tells_nothing_of_the_true_deal():
    game, worlds = wargame.openspiel.load(DUEL), []
    for choice in (0, 1):
        state = game.new_initial_state()
        state.apply_action(state.legal_actions()[0])
        state.apply_action(state.legal_actions()[choice])
        samples = [state.resample_from_infostate(0, lambda n=n: n / 20) for n in range(20)]
        worlds.append([(str(world), world.information_state_string(1)) for world in samples])
    assert worlds[0] == worlds[1]
    assert len(set(worlds[0])) == 2


@pytest.mark.parametrize("spec", ALL_GAMES + [DUEL])
def test_the_ismcts_bot_plays(spec):
    game, rng = wargame.openspiel.load(spec, max_game_length=18), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=2, max_simulations=6, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.rand))
    state, decisions = advance(game.new_initial_state(), 0, rng), 0
    while not state.is_terminal():
        state.apply_action(bot.step(state))
        advance(state, 0, rng)
        decisions += 1
    assert decisions > 0
    assert sum(state.returns()) == 0


def test_resampling_by_the_sampler_of_openspiel():
    state = advance(
        wargame.openspiel.load("battle-cry").new_initial_state(), 0, np.random.default_rng(1)
    )
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    assert len({str(state.resample_from_infostate(0, sampler)) for _ in range(3)}) == 3


def test_cfr_lowers_exploitability():
    game = wargame.openspiel.load("battle-cry:picket-duel+turn-cap=3")
    solver = cfr.CFRPlusSolver(game)
    before = exploitability.exploitability(game, solver.average_policy())
    for _ in range(3):
        solver.evaluate_and_update_policy()
    after = exploitability.exploitability(game, solver.average_policy())
    assert after < before / 2


def test_whole_moves():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("wargame_1815(whole_moves=True)")))
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    for text in ("move F2-1", "to 1846"):
        state.apply_action(state.position.parse_action(text))
    assert "to 1846" in state.information_state_string(0)
