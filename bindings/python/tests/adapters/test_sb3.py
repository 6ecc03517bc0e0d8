import gymnasium
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from specs import ALL_GAMES, DUEL
from stable_baselines3.common.env_util import make_vec_env
from wargame.gymnasium import WargameEnv


@pytest.mark.parametrize("spec", ALL_GAMES)
def test_maskable_ppo_takes_only_legal_actions(spec):
    env = gymnasium.make("Wargame-v0", rules=spec, illegal="raise")
    model = MaskablePPO(
        "MlpPolicy", env, n_steps=64, n_epochs=1, policy_kwargs={"net_arch": [8]}, seed=1
    )
    before = model.policy.parameters_to_vector()
    model.learn(128)
    assert (model.policy.parameters_to_vector() != before).any()


def test_maskable_ppo_learns_the_duel():
    env = make_vec_env(WargameEnv, 8, seed=1, env_kwargs={"rules": DUEL, "illegal": "raise"})
    model = MaskablePPO("MlpPolicy", env, n_steps=128, batch_size=256, learning_rate=1e-3, seed=1)
    before, _ = evaluate_policy(model, env, 1000, deterministic=False)
    model.learn(10_000)
    after, _ = evaluate_policy(model, env, 1000, deterministic=False)
    # The standard error of the difference is under 0.045.
    assert after > before + 0.15
