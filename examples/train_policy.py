"""Train a linear policy for Secret Hitler against random play, by REINFORCE.

    python examples/train_policy.py [GAMES]

One seat of five decides little, so its reward is mostly noise. In training the policy therefore
has every seat of one party, each seeing only its own observation. It is then tested on new deals.
"""

import sys

import numpy as np

from turncoat.envs import env

PLAYERS, RATE, TEST_GAMES = 5, 0.05, 2000
TEST_SEEDS = range(10**9, 10**9 + TEST_GAMES)  # Training counts its seeds from 0.

table = env("secret-hitler", PLAYERS, claims=False)
places = table.encoding.split(np.arange(table.encoding.size))
OWN = np.concatenate([places[part].ravel() for part in ("hand", "phase", "fascist")])
KNOWN = np.hstack([places["roles"], places["findings"]])  # A row for each seat.
rng = np.random.default_rng(0)


def features(bits):
    """A linear policy cannot look up who holds an office, so that is done for it."""
    known, offices = bits[KNOWN], bits[[places["president"], places["chancellor"]]]
    own_office = offices @ bits[places["seat"]]
    return np.concatenate([bits[OWN], known.ravel(), (offices @ known).ravel(), own_office])


def episode(weights, seed, team, greedy=False):
    """Whether the seats that `team` picks won, and the gradient of their log-probability."""
    table.reset(seed=seed)
    seats, gradient = team(table.match), np.zeros_like(weights)
    while not table.match.outcome:
        seat = table.possible_agents.index(table.agent_selection)
        seen = table.observe(table.agent_selection)
        allowed = seen["action_mask"].nonzero()[0]
        if seat not in seats:
            table.step(allowed[rng.integers(len(allowed))])
            continue
        role, x = seen["observation"][places["roles"][seat]].argmax(), features(seen["observation"])
        scores = weights[role, allowed] @ x
        action = allowed[
            (scores + rng.gumbel(size=len(allowed)) * (1e-9 if greedy else 1)).argmax()
        ]
        if not greedy:
            odds = np.exp(scores - scores.max())
            gradient[role, allowed] -= np.outer(odds / odds.sum(), x)
            gradient[role, action] += x
        table.step(action)
    return seats[0] in table.match.outcome.winners, gradient


def party(name):
    return lambda match: [seat for seat in match.seats if match.side(seat) == name]


TEAMS = {"liberals": party("liberal"), "fascists": party("fascist"), "one seat": lambda _: [0]}


def train(weights, games):
    usual = {"liberals": 0.5, "fascists": 0.5}
    for game in range(games):
        team = list(usual)[game % 2]
        won, gradient = episode(weights, game, TEAMS[team])
        weights += RATE * (1 - game / games) * (won - usual[team]) * gradient
        usual[team] += 0.01 * (won - usual[team])


def win_rate(weights, team):
    """With its 95% interval."""
    won = np.mean([episode(weights, seed, team, greedy=True)[0] for seed in TEST_SEEDS])
    return f"{won:.1%} ± {1.96 * np.sqrt(won * (1 - won) / TEST_GAMES):.1%}"


def main(games=12_000):
    size = len(features(np.zeros(table.encoding.size)))
    # Each role wants something else of the same cards, so each has weights of its own.
    weights = np.zeros((places["roles"].shape[1], len(table.actions), size))
    untrained = weights.copy()  # All its scores are equal, so it plays at random.
    train(weights, games)
    for name, team in TEAMS.items():
        print(f"{name}: random wins {win_rate(untrained, team)}, trained {win_rate(weights, team)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
