"""Train a linear policy for one seat of Secret Hitler among random bots, by REINFORCE.

python examples/train_policy.py [GAMES]
"""

import sys

import numpy as np

from turncoat.envs import LearnerEnv

PARTS = ("hand", "phase", "roles", "chancellor")
RATE = 0.03
TEST_GAMES = 2000

env = LearnerEnv("secret-hitler", 5, bots="random", seat=0, claims=False)
encoding, rng = env.table.encoding, np.random.default_rng(0)
places = encoding.split(np.arange(encoding.size))
FEATURES = np.concatenate([places[name].ravel() for name in PARTS])
OWN_ROLE = places["roles"][0]


def episode(weights, greedy=False):
    """The learner's role, its reward, and the gradient of its choices' log-probability."""
    seen, _ = env.reset()
    role, over = seen["observation"][OWN_ROLE].argmax(), False
    gradient = np.zeros_like(weights[role])
    while not over:
        features, allowed = seen["observation"][FEATURES], np.flatnonzero(seen["action_mask"])
        scores = weights[role, allowed] @ features
        odds = np.exp(scores - scores.max())
        choice = (scores + rng.gumbel(size=len(allowed)) * (1e-9 if greedy else 1)).argmax()
        gradient[allowed] -= np.outer(odds / odds.sum(), features)
        gradient[allowed[choice]] += features
        seen, reward, over, _, _ = env.step(allowed[choice])
    return role, reward, gradient


def report(name, weights):
    won = np.mean([episode(weights, greedy=True)[1] > 0 for _ in range(TEST_GAMES)])
    print(f"{name} wins {won:.1%} ± {1.96 * np.sqrt(won * (1 - won) / TEST_GAMES):.1%}")


def main(games=15_000):
    env.reset(seed=0)
    # Each role wants something else of the same cards, so each has weights of its own.
    weights = np.zeros((len(OWN_ROLE), env.action_space.n, len(FEATURES)))
    usual = np.zeros(len(OWN_ROLE))
    report("random", weights)
    for game in range(games):
        role, reward, gradient = episode(weights)
        weights[role] += RATE * (1 - game / games) * (reward - usual[role]) * gradient
        usual[role] += 0.01 * (reward - usual[role])
    report("trained", weights)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
