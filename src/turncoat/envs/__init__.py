"""The games as PettingZoo environments, in which agents act one at a time."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ImportError("turncoat.envs needs PettingZoo: in a checkout, pip install '.[pettingzoo]'")

from turncoat.envs.aec import GameEnv, env

__all__ = ["GameEnv", "env"]
