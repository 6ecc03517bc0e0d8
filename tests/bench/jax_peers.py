"""Random play in Pgx, and search by mctx, compiled for the CPU.

JAX works on threads of its own, so the time is that of the whole process.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import jax
import jax.numpy as jnp
import mctx
import pgx
from timing import Job, Sample

SEED = 1
STEPS_BEFORE_SEARCH = 20


@contextmanager
def on_one_core() -> Iterator[None]:
    """The threads that JAX starts meanwhile stay on that core, so none spins beside another."""
    jax.config.update("jax_platforms", "cpu")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def first_states(env: Any, count: int) -> Any:
    return jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.key(SEED), count))


def step_at_random(env: Any, state: Any, key: Any) -> Any:
    for_pick, for_dice = jax.random.split(key)
    legal_so_far = jnp.cumsum(state.legal_action_mask)
    pick = jax.random.randint(for_pick, (), 0, legal_so_far[-1])
    return env.step(state, jnp.argmax(legal_so_far > pick), for_dice)


def random_play(name: str, games_at_once: int) -> Job:
    """A run is one compiled loop, in which a game that ends gives way to a new one."""
    env = pgx.make(name)

    # Nobody else's random play writes observations, and the compiler drops those that are unused.
    starts = first_states(env, games_at_once).replace(observation=None)

    def step(state: Any, start: Any, key: Any) -> Any:
        after = step_at_random(env, state, key).replace(observation=None)
        has_ended = after.terminated | after.truncated
        return jax.lax.cond(has_ended, lambda: start, lambda: after), has_ended

    def step_all(_: Any, before: Any) -> Any:
        states, key, lengths, has_finished = before
        keys = jax.random.split(key, games_at_once + 1)
        states, has_ended = jax.vmap(step)(states, starts, keys[1:])
        return states, keys[0], lengths + ~has_finished, has_finished | has_ended

    play = jax.jit(lambda before, steps: jax.lax.fori_loop(0, steps, step_all, before))
    now = starts, jax.random.key(SEED), *(jnp.zeros(games_at_once, kind) for kind in (int, bool))

    # The first games give the length, and leave the next ones at all stages.
    while not now[3].all():
        now = play(now, 16)
    length = float(now[2].mean())

    def run(steps: int) -> Sample:
        nonlocal now
        began = time.process_time()
        now = jax.block_until_ready(play(now, steps))
        decisions = steps * games_at_once
        return Sample(time.process_time() - began, decisions, decisions / length)

    return Job(run)


def search(name: str, roots: int, simulations: int) -> Job:
    """Gumbel search with a constant evaluator, in a game whose players take turns."""
    env, key, zeros = pgx.make(name), jax.random.key(SEED), jnp.zeros(roots)

    def even_logits(states: Any) -> Any:
        return jnp.where(states.legal_action_mask, 0, jnp.finfo(jnp.float32).min)

    def expand(parameters: None, key: Any, actions: Any, states: Any) -> Any:
        after = jax.vmap(env.step)(states, actions)
        output = mctx.RecurrentFnOutput(
            reward=after.rewards[jnp.arange(roots), states.current_player],
            discount=jnp.where(after.terminated, 0.0, -1.0),
            prior_logits=even_logits(after),
            value=zeros,
        )
        return output, after

    def advise(states: Any) -> Any:
        first = mctx.RootFnOutput(prior_logits=even_logits(states), value=zeros, embedding=states)
        illegal = ~states.legal_action_mask
        output = mctx.gumbel_muzero_policy(None, key, first, expand, simulations, illegal)
        return output.action, output.action_weights

    step = jax.jit(jax.vmap(lambda state, key: step_at_random(env, state, key)))
    states = first_states(env, roots)
    for keys in jax.random.split(key, (STEPS_BEFORE_SEARCH, roots)):
        states = step(states, keys)
    compiled = jax.jit(advise).lower(states).compile()

    def run(searches: int) -> Sample:
        began = time.process_time()
        for _ in range(searches):
            jax.block_until_ready(compiled(states))
        return Sample(time.process_time() - began, searches * roots * simulations)

    return Job(run)
