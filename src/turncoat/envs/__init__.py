"""The games as environments: PettingZoo's for a whole table, Gymnasium's for one learner."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ImportError("turncoat.envs needs PettingZoo: in a checkout, pip install '.[pettingzoo]'")

from turncoat.envs.aec import GameEnv, env
from turncoat.envs.learner import LearnerEnv

__all__ = ["GameEnv", "LearnerEnv", "env"]
