from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from tests.api.playing import HITLER, MAFIA, MAFIA_ROLES
from tests.test_every_game import HARNESSES, every_game
from turncoat import Bot, IllegalMove, Match, play
from turncoat.envs import GameEnv, LearnerEnv, env
from turncoat.games.mafia.moves import Act, Done, Ready
from turncoat.games.mafia.moves import Vote as VoteFor
from turncoat.games.replay import check
from turncoat.games.secret_hitler.moves import ClaimHand, Discard, Nominate, Vote


def take(table, *moves):
    for move in moves:
        table.step(table.actions.index(move))


def parts(table, agent):
    return table.encoding.split(table.observe(agent)["observation"])


def ones(bits):
    return np.argwhere(bits).tolist()


@every_game
def test_pettingzoos_own_tests_pass(name):
    api_test(env(name))
    api_test(env(name, max_steps=9))
    seed_test(lambda: env(name))
    render_test(lambda render_mode: env(name, render_mode=render_mode))


@every_game
@pytest.mark.parametrize("policy", ["random", "last"])
def test_any_set_up_plays_to_its_end_by_the_masks_and_rewards_the_winners(name, policy):
    for number in range(12):
        rng = Random(number)
        players, setup = HARNESSES[name].draw_setup(rng)
        changes = {key: value for key, value in setup.changes.items() if key != "stepwise"}
        table = env(name, players, preset=setup.preset, **changes)
        table.reset(seed=number)
        rewards = {}
        for agent in table.agent_iter(20_000):
            seen, reward, over, _, _ = table.last()
            allowed = np.flatnonzero(seen["action_mask"])
            assert over == (not len(allowed))
            assert (seen["observation"] == table.encoding.observe(table.turn(agent))).all()
            rewards[agent] = rewards.get(agent, 0) + reward
            table.step(None if over else rng.choice(allowed) if policy == "random" else allowed[-1])
        winners = table.match.outcome.winners
        wanted = [1 if seat in winners else -1 if winners else 0 for seat in range(players)]
        assert [rewards[agent] for agent in table.possible_agents] == wanted
        check(table.match.recording())


@every_game
@pytest.mark.parametrize("share", [0.05, 1])
def test_an_observation_is_that_of_the_seats_turn_however_seldom_it_is_asked_for(name, share):
    for number in range(25):
        rng = Random(f"seldom/{number}")
        players, setup = HARNESSES[name].draw_setup(rng)
        table = env(name, players, preset=setup.preset, **setup.changes)
        table.reset(seed=number)
        while table.offered:
            turn = table.turn(table.agent_selection)
            assert 0 in table.offered or [*table.offered.values()] == [*table.encoding.moves(turn)]
            table.step(0 if 0 in table.offered else rng.choice(list(table.offered)))
            if rng.random() < share:
                agent = rng.choice(table.possible_agents)
                afresh = table.encoding.observe(table.turn(agent))
                assert (table.observe(agent)["observation"] == afresh).all(), number


@every_game
def test_agents_take_their_turns_in_the_order_in_which_bots_are_asked(name):
    class First(Bot):
        def claim(self, turn):
            return turn.claims[0] if turn.seat % 2 else None

        def move(self, turn):
            return table.encoding.moves(turn)[0]

    table = env(name, **({"roles": {"roleblocker": 1}} if name == "mafia" else {}))
    table.reset(seed=1)
    match = table.match.copy()
    while table.offered:
        turn = table.turn(table.agent_selection)
        table.play(First().claim(turn) if 0 in table.offered else First().move(turn))
    play(match, [First() for _ in match.seats])
    assert match.recording() == table.match.recording()


@every_game
def test_a_seed_deals_the_match_of_that_seed_and_decides_the_deals_after_it(name):
    def deals():
        table = env(name)
        return [table.reset(seed=seed) or table.match.deal for seed in (4, None, None)]

    assert deals() == deals()
    assert deals()[0] == Match(name, 7, seed=4).deal
    assert len({deal.seed for deal in deals()}) == 3


@pytest.mark.parametrize("action", [0, -1, 10_000, None])
def test_a_masked_action_is_refused(action):
    table = env("secret-hitler")
    table.reset(seed=0)
    with pytest.raises(IllegalMove):
        table.step(action)


def test_a_secret_hitler_observation_holds_the_seats_own_past_and_the_tables():
    table = env("secret-hitler", 5)
    table.reset(options={"deal": HITLER | {"decks": [["liberal", "liberal", "fascist"]]}})
    take(table, Nominate(3), Vote(False), *[Vote(True)] * 4, Discard(0), Discard(1))
    assert table.agent_selection == "player_0"
    take(table, None, ClaimHand(0, ("fascist", "fascist")))
    president, other = parts(table, "player_0"), parts(table, "player_1")
    assert ones(president["past_hand"]) == [[1, 0, 0], [1, 1, 0], [1, 2, 1]]
    assert ones(other["past_hand"]) == []
    assert ones(other["roles"]) == [[1, 0]]
    assert ones(other["past_government"]) == [[1, 0, 0], [1, 1, 3]]
    assert ones(other["past_ballots"][1, :, 1]) == [[0]]
    assert ones(other["claimed_hands"]) == [[1, 1, 0, 1], [1, 1, 1, 1]]
    assert not table.observe("player_0")["action_mask"].any()


def test_a_mafia_observation_holds_the_seats_own_results_and_the_tables_votes():
    setup = {"preset": "classic", "roles": MAFIA_ROLES, "claims": False, "anonymous_ballot": False}
    table = env("mafia", 6, deal=MAFIA, **setup)
    table.reset()
    take(table, *[Ready()] * 6, *[Act("kill", 5)] * 2, Act("investigate", 1))
    take(table, *[Act("suspect", 0)] * 3, *[Done()] * 5, *[VoteFor(1)] * 5)
    detective, citizen = parts(table, "player_2"), parts(table, "player_3")
    assert (ones(detective["findings"]), ones(citizen["findings"])) == ([[1, 1]], [])
    assert ones(citizen["sides"]) == [[1, 1], [3, 0]]
    assert ones(citizen["past_deaths"]) == [[1, 1], [1, 5]]
    assert ones(citizen["past_votes"]) == [[1, voter, 1] for voter in range(5)]


def test_the_state_is_every_seats_observation():
    table = env("mafia")
    table.reset(seed=0)
    assert table.state_space.contains(table.state())
    assert (table.state().reshape(7, -1)[3] == table.observe("player_3")["observation"]).all()
    assert GameEnv.metadata["render_modes"] == ["ansi", "human"]


def test_a_game_is_truncated_without_reward_after_its_steps():
    table, steps = env("secret-hitler", max_steps=5), []
    table.reset(seed=0)
    for _ in table.agent_iter():
        seen, reward, over, truncated, _ = table.last()
        steps.append((reward, over, truncated))
        table.step(None if truncated else seen["action_mask"].argmax())
    assert steps == [(0, False, False)] * 5 + [(0, False, True)] * 7


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize("name", ["secret-hitler", "mafia"])
def test_a_learner_among_bots_passes_gymnasiums_checks_and_is_rewarded_with_its_side(name):
    learner = LearnerEnv(name, bots="bayes")
    check_env(learner)
    for seed in range(3):
        _, info = learner.reset(seed=seed)
        assert learner.step(int(learner.action_masks().argmin()))[1:3] == (-1, True)
        learner.reset(seed=seed)
        over = False
        while not over:
            _, reward, over, _, _ = learner.step(learner.action_masks().argmax())
        assert (reward == 1) == (info["seat"] in learner.table.match.outcome.winners)
