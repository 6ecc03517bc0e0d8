"""A small network over sets of pieces, which gives a value and a logit for each legal action."""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from arrays import Array
from atlas import ACTION_KINDS
from features import Inputs

Weights = dict[str, Array]

PIECE_WIDTHS = (48, 24)
BY_SECTION = 8  # how many of a piece's outputs are also summed in each section
WIDTH = 96
ACTION_WIDTHS = (64, 32)
VALUE_WEIGHT = 4  # in the loss
ADAM = optax.scale_by_adam()


class Example(NamedTuple):
    inputs: Inputs
    policy: Array  # for each action in the inputs' list; all 0 if there is none to learn
    values: Array  # for the player to act in each position


def new_weights(inputs: Inputs, rng: np.random.Generator) -> Weights:
    army = PIECE_WIDTHS[1] + 3 * BY_SECTION
    shapes = {
        "piece 1": (len(inputs.pieces), PIECE_WIDTHS[0]),
        "piece 2": PIECE_WIDTHS,
        "position 1": (len(inputs.positions) + 2 * army, WIDTH),
        "position 2": (WIDTH, WIDTH),
        "value": (WIDTH, 1),
        "armies": (2 * army, 1),
        "context": (WIDTH, ACTION_WIDTHS[0]),
        "kind": (ACTION_KINDS, ACTION_WIDTHS[0]),
        "section": (BY_SECTION, ACTION_WIDTHS[0]),
        "action 1": (len(inputs.actions), ACTION_WIDTHS[0]),
        "action 2": ACTION_WIDTHS,
        "logit": (ACTION_WIDTHS[1], 1),
    }
    weights = {}
    for name, (rows, columns) in shapes.items():
        scale = 0.1 if name in ("value", "armies", "logit") else 1.0
        weights[name] = rng.normal(0, scale / rows**0.5, (rows, columns)).astype(np.float32)
        weights[f"{name} bias"] = np.zeros(columns, np.float32)
    return weights


@jax.jit
def predict(weights: Weights, inputs: Inputs) -> tuple[Array, Array]:
    """The logit of each action in the list, and the value of each position."""

    def layer(name: str, rows: Array) -> Array:
        return rows @ weights[name] + weights[f"{name} bias"]

    relu = jax.nn.relu
    count = inputs.positions.shape[1]
    pieces = relu(layer("piece 2", relu(layer("piece 1", inputs.pieces.T))))
    in_sections = inputs.piece_sections.T[:, :, None] * pieces[:, None, :BY_SECTION]
    pieces = jnp.hstack([pieces, in_sections.reshape(len(pieces), -1)])
    armies = jax.ops.segment_sum(pieces, inputs.piece_owners, 2 * count).reshape(count, -1)
    position = relu(layer("position 1", jnp.hstack([inputs.positions.T, armies / 4])))
    position += relu(layer("position 2", position))

    # A card is judged by the pieces in its section.
    owners = inputs.action_owners
    own = armies[:, PIECE_WIDTHS[1] : armies.shape[1] // 2].reshape(count, -1, BY_SECTION)
    sections = jnp.hstack([own, own.mean(1, keepdims=True)])
    actions = (
        layer("action 1", inputs.actions.T)
        + layer("kind", jax.nn.one_hot(inputs.action_kinds, ACTION_KINDS) * 4)
        + layer("section", sections[owners, inputs.action_sections] / 2)
        + layer("context", position)[owners]
    )
    logits = layer("logit", relu(layer("action 2", relu(actions))))[:, 0]
    return logits, jnp.tanh(layer("value", position) + layer("armies", armies / 4))[:, 0]


def evaluate(weights: Weights, inputs: Inputs, action_count: int) -> tuple[Array, Array]:
    """Logits in the shape of the masks, with minus infinity for illegal actions, and values."""
    listed, values = predict(weights, inputs)
    logits = np.full((len(values) + 1, action_count), -np.inf, np.float32)
    logits.ravel()[inputs.action_indices] = listed
    return logits[:-1], np.asarray(values)


def loss(weights: Weights, example: Example) -> tuple[Array, Array]:
    """The total, and its parts: the policy's cross-entropy and the value's squared error."""
    logits, values = predict(weights, example.inputs)
    owners, count = example.inputs.action_owners, len(values)
    logits -= jax.lax.stop_gradient(jax.ops.segment_max(logits, owners, count + 1))[owners]
    totals = jax.ops.segment_sum(jnp.exp(logits), owners, count)
    policy_loss = jnp.log(totals).mean() - (example.policy * logits).sum() / count
    policy_loss *= example.policy.any()
    value_loss = jnp.square(values - example.values).mean()
    return policy_loss + VALUE_WEIGHT * value_loss, jnp.array([policy_loss, value_loss])


class Learner(NamedTuple):
    weights: Weights
    average: Weights  # of the recent weights. It plays, as its values are far less noisy.
    moments: optax.OptState


def new_learner(inputs: Inputs, rng: np.random.Generator) -> Learner:
    weights = new_weights(inputs, rng)
    return Learner(weights, weights, ADAM.init(weights))


@jax.jit
def learn(learner: Learner, example: Example, rate: float) -> tuple[Learner, Array]:
    """Takes one step, and gives the parts of the loss."""
    gradient, losses = jax.grad(loss, has_aux=True)(learner.weights, example)
    steps, moments = ADAM.update(gradient, learner.moments)
    weights = {name: learner.weights[name] - rate * step for name, step in steps.items()}
    average = optax.incremental_update(weights, learner.average, 0.01)
    return Learner(weights, average, moments), losses
