"""The bot that weighs every team that the mafia could be."""

from random import Random

from turncoat.bots.bot import Turn
from turncoat.bots.mafia import day, night, stories, talk
from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Move, Seat
from turncoat.games.game import TABLE
from turncoat.games.mafia.moves import Act, Done, Vote
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.mafia.state import BALLOTS, DAY_PHASES
from turncoat.games.speech import Speech, spoken

DAY_NOISE = 0.08
NIGHT_NOISE = 0.12


def night_move(mind: Mind, rng: Random) -> Move:
    board, moves = mind.board, mind.turn.moves
    wishes: dict[Move, tuple[str, Seat | None]]
    if board.phase in BALLOTS:
        wishes = {m: (BALLOTS[board.phase], m.target) for m in moves if isinstance(m, Vote)}
    else:
        chosen = {choice.action for choice in mind.secrets.choices}
        due = min(mind.secrets.tonight, key=chosen.__contains__)
        wishes = {m: (due, m.target) for m in moves if isinstance(m, Act) and m.action == due}
    return max(wishes, key=lambda move: rng.gauss(night.score(mind, *wishes[move]), NIGHT_NOISE))


def open_action(mind: Mind, rng: Random, acts: list[Act]) -> Move | None:
    if acts[0].target is None:
        return acts[0] if day.will_reveal(mind) else None
    if mind.board.phase != "last_shot" and not day.will_shoot(mind):
        return None
    scores = {act: day.shot_score(mind, act.target) for act in acts if act.target is not None}
    return max(scores, key=lambda act: rng.gauss(scores[act], DAY_NOISE))


def choose_move(turn: Turn, temper: bytes, rng: Random) -> Move:
    mind, moves = Mind(turn, temper), turn.moves
    if len(moves) == 1:
        return moves[0]
    if mind.secrets.choices and Done() in moves:
        return Done()
    if mind.board.night:
        return night_move(mind, rng)
    acts = [move for move in moves if isinstance(move, Act)]
    if acts and (act := open_action(mind, rng, acts)):
        return act
    if votes := [move for move in moves if isinstance(move, Vote)]:
        score = day.vote_score(mind)
        return max(votes, key=lambda vote: rng.gauss(score(vote.target), DAY_NOISE))
    return moves[0]


def choose_claim(turn: Turn, temper: bytes) -> Move | None:
    claim = stories.next_claim(Mind(turn, temper))
    return claim if claim and claim in turn.claims else None


def choose_speech(turn: Turn, temper: bytes) -> Speech | None:
    mind = Mind(turn, temper)
    board = mind.board
    if board.options.stepwise or mind.seat not in board.living or not turn.channels:
        return None  # The line protocol has no chat, and bots must not confer unheard.
    if board.night:
        channel, phrase = turn.channels[0], talk.plan(mind)
    else:
        channel, phrase = TABLE, talk.remark(mind) if board.phase in DAY_PHASES else None
    if phrase is None:
        return None
    return spoken(PHRASES, phrase, turn.names, channel)
