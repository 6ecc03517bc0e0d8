"""Gumbel search against mctx's, on a small game without chance."""

import functools
import zlib

import jax
import jax.numpy as jnp
import mctx
import numpy as np
import wargame

# One kind of card and a die that always hits. Each side has one turn, in which it can win.
SCENARIO = """wargame scenario 1
game battle-cry
name two-riders
option turn-cap=2
board columns 5 rows 5 sections 0 8
kind cavalry figures 1
die battle sabers sabers
deck assault-centre 4
south union
first union
hand-size union 1
hand-size confederate 1
victory union 1
victory confederate 1
row 0 . . . . .
row 1  . . . .
row 2 . . . . .
row 3  . . . .
row 4 . . . . .
unit union cavalry 5,3
unit confederate cavalry 0,0
"""
NETWORKS = 12
SHARPNESS = np.linspace(0.25, 3, NETWORKS)
SIMULATIONS = 100
QUICK_TO_COMPILE = {"xla_backend_optimization_level": 0, "xla_cpu_use_fusion_emitters": False}


def networks(observation, mask):
    """Each network's arbitrary logits and value. Its prior is sharper than the one before's."""
    rng = np.random.default_rng(zlib.crc32(observation))
    logits = np.full((NETWORKS, len(mask)), -1e30, np.float32)
    logits[:, mask] = rng.normal(size=(NETWORKS, mask.sum())) * SHARPNESS[:, None]
    return logits, np.float32(rng.uniform(-1, 1, NETWORKS))


def whole_tree(root):
    """Every state that can follow, and for each the place of each action's in that list."""
    states, children = [root], []
    for state in states:
        children.append({})
        for action in state.legal_actions():
            children[-1][action] = len(states)
            states.append(state.copy())
            states[-1].apply(action)
    return states, children


def search_with_mctx(root):
    """Its values are for the mover, so an edge's discount is -1 where the mover changes.

    A finished game is worth its reward alone, and leads only to itself.
    """
    states, children = whole_tree(root)
    width = root.rules.action_count
    after = np.repeat(np.arange(len(states))[:, None], width, axis=1)
    rewards, discounts = np.zeros((2, len(states), width), np.float32)
    logits = np.zeros((NETWORKS, len(states), width), np.float32)
    values = np.zeros((NETWORKS, len(states)), np.float32)
    for at, state in enumerate(states):
        for action, place in children[at].items():
            child = states[place]
            after[at, action] = place
            rewards[at, action] = child.returns[state.player]
            if not child.is_over:
                discounts[at, action] = 1 if child.player == state.player else -1
        if not state.is_over:
            logits[:, at], values[:, at] = networks(state.observe(), state.mask())
    assert rewards.max() == 1 and discounts.min() == -1

    def step(tables, key, actions, places):
        after, rewards, discounts, logits, values = tables
        edges, reached = (places, actions), (jnp.arange(NETWORKS), after[places, actions])
        output = mctx.RecurrentFnOutput(
            reward=rewards[edges],
            discount=discounts[edges],
            prior_logits=logits[reached],
            value=values[reached],
        )
        return output, after[edges]

    @functools.partial(jax.jit, compiler_options=QUICK_TO_COMPILE)
    def run(tables):
        first = mctx.RootFnOutput(
            prior_logits=tables[3][:, 0], value=tables[4][:, 0], embedding=jnp.zeros(NETWORKS, int)
        )
        illegal = np.tile(~root.mask(), (NETWORKS, 1))
        output = mctx.gumbel_muzero_policy(
            tables, jax.random.key(0), first, step, SIMULATIONS, illegal, gumbel_scale=0
        )
        summary = output.search_tree.summary()
        return summary.visit_counts, output.action, output.action_weights, summary.qvalues

    return map(np.asarray, run((after, rewards, discounts, logits, values)))


def test_gumbel_gives_the_policy_visits_and_action_of_mctx():
    root = wargame.Rules(scenario=SCENARIO).new_state(1)
    root.apply("play assault-centre")
    root.apply("move 5,3")
    assert len(root.legal_actions()) > 16  # so some are not considered

    def evaluate(observations, masks):
        rows = [networks(observation, mask) for observation, mask in zip(observations, masks)]
        return [[row[part][at] for at, row in enumerate(rows)] for part in (0, 1)]

    search = wargame.Search(root.rules, NETWORKS, SIMULATIONS, gumbel_scale=0, least_spread=1e-8)
    ours = search.run([root] * NETWORKS, evaluate)
    visits, actions, policy, action_values = search_with_mctx(root)
    np.testing.assert_array_equal(ours.visits, visits)
    np.testing.assert_array_equal(ours.actions, actions)
    np.testing.assert_allclose(ours.policy, policy, atol=1e-5)
    np.testing.assert_allclose(ours.action_values * (visits > 0), action_values, atol=1e-5)

    # The default differs only at the few nodes whose values happen to be close.
    usual = wargame.Search(root.rules, NETWORKS, SIMULATIONS, gumbel_scale=0)
    ours = usual.run([root] * NETWORKS, evaluate)
    np.testing.assert_array_equal(ours.visits, visits)
    np.testing.assert_array_equal(ours.actions, actions)
    assert np.median(abs(ours.policy - policy).max(axis=1)) < 1e-5


def test_an_evaluator_in_jax_is_compiled_once():
    traces = []

    @jax.jit
    def evaluate(observations, masks):
        traces.append(observations.shape)
        return jnp.where(masks, 0, -jnp.inf).astype(jnp.bfloat16), jnp.zeros((len(masks), 1))

    batch = wargame.Batch("battle-cry:picket-duel", 4, seed=1)
    search = wargame.Search(batch.rules, roots=4, seed=1)
    for states in (batch, [batch.state(0)]):
        assert search.run(states, evaluate).visits.sum() == 32 * len(states)
    assert traces == [batch.observations.shape]
