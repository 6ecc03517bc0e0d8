import gymnasium
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from specs import ALL_GAMES, DUEL, research_examples
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv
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


@pytest.mark.parametrize("kind", [DummyVecEnv, SubprocVecEnv])
def test_make_vec_env_trains_and_renders_by_name(kind):
    # A new process has imported nothing, so its name for the environment gives the module.
    name = "Wargame-v0" if kind is DummyVecEnv else "wargame.gymnasium:Wargame-v0"
    env = make_vec_env(name, 2, seed=1, vec_env_cls=kind)
    model = MaskablePPO("MlpPolicy", env, n_steps=32, n_epochs=1, policy_kwargs={"net_arch": [8]})
    assert model.learn(64).num_timesteps == 64
    height, width, _ = env.get_images()[0].shape
    assert env.render().shape == (2 * height, width, 3)
    env.close()


def test_the_example_of_the_manual():
    names = {}
    exec(research_examples("Gymnasium")[0], names)
    assert names["model"].num_timesteps == 2048


def test_maskable_ppo_learns_the_duel():
    env = make_vec_env(WargameEnv, 8, seed=1, env_kwargs={"rules": DUEL, "illegal": "raise"})
    model = MaskablePPO("MlpPolicy", env, n_steps=128, batch_size=256, learning_rate=1e-3, seed=1)
    before, _ = evaluate_policy(model, env, 1000, deterministic=False)
    model.learn(10_000)
    after, _ = evaluate_policy(model, env, 1000, deterministic=False)
    # The standard error of the difference is under 0.045.
    assert after > before + 0.15
