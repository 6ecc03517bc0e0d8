"""One side of any game against a bot, as a Gymnasium environment.

Importing this module registers "Wargame-v0":

    gymnasium.make("Wargame-v0", rules="1815:ligny", opponent="greedy")
    gymnasium.make_vec("Wargame-v0", num_envs=256, rules="battle-cry", threads=2)
"""

import gymnasium

from wargame.gymnasium._env import WargameEnv
from wargame.gymnasium._vector import WargameVectorEnv

__all__ = ["WargameEnv", "WargameVectorEnv"]

gymnasium.register(
    "Wargame-v0",
    entry_point="wargame.gymnasium:WargameEnv",
    vector_entry_point="wargame.gymnasium:WargameVectorEnv",
)
