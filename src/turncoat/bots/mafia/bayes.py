"""The bot that weighs every team that the mafia could be."""

from random import Random

from turncoat.bots.bot import Turn
from turncoat.bots.mafia import day, night, stories, talk
from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Move, Seat
from turncoat.games.game import TABLE
from turncoat.games.mafia.moves import Act, Done, Vote
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.mafia.role import MAFIA
from turncoat.games.mafia.state import BALLOTS, DAY_PHASES
from turncoat.games.speech import Speech, spoken

SHOT_NOISE = 0.03
NIGHT_NOISE = 0.12
WORTH_A_SHOT = 0.3  # A hunter who may hold fire does so unless someone is this suspect.


def night_move(mind: Mind, rng: Random) -> Move:
    board, offered = mind.board, mind.turn.moves
    moves: dict[Seat | None, Move]
    if board.phase in BALLOTS:
        action, moves = BALLOTS[board.phase], {m.target: m for m in offered if isinstance(m, Vote)}
    else:
        chosen = {choice.action for choice in mind.secrets.choices}
        action = min(mind.secrets.tonight, key=chosen.__contains__)
        moves = {m.target: m for m in offered if isinstance(m, Act) and m.action == action}
    scores = night.scores(mind, action, list(moves))
    return moves[max(scores, key=lambda target: rng.gauss(scores[target], NIGHT_NOISE))]


def open_action(mind: Mind, rng: Random, acts: list[Act]) -> Move | None:
    dying = mind.board.phase == "last_shot"
    if acts[0].target is None:
        return acts[0] if dying or day.will_reveal(mind) else None
    if not dying and not day.will_shoot(mind):
        return None
    scores = {a: WORTH_A_SHOT if a.target is None else day.shot_score(mind, a.target) for a in acts}
    return max(scores, key=lambda act: rng.gauss(scores[act], SHOT_NOISE))


def day_vote(mind: Mind, votes: list[Vote]) -> Move:
    scores = day.vote_scores(mind, [vote.target for vote in votes if vote.target is not None])
    if scores:
        return Vote(max(scores, key=scores.__getitem__))
    return votes[-1]  # Only itself is left to vote for, or nobody, which is offered last.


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
    votes = [move for move in moves if isinstance(move, Vote)]
    return day_vote(mind, votes) if votes else moves[0]


def choose_claim(turn: Turn, temper: bytes) -> Move | None:
    claim = stories.next_claim(Mind(turn, temper))
    return claim if claim and claim in turn.claims else None


def choose_speech(turn: Turn, temper: bytes) -> Speech | None:
    mind = Mind(turn, temper)
    board = mind.board
    if board.options.stepwise or mind.seat not in board.living:
        return None  # The line protocol has no chat, and bots must not confer unheard.
    if board.phase in DAY_PHASES:
        channel, phrase = TABLE, talk.remark(mind)
    elif board.phase == "intro" and TABLE in turn.channels:
        channel, phrase = TABLE, talk.answer(mind)
    else:
        channel, phrase = MAFIA, night.plan(mind) if MAFIA in turn.channels else None
    return spoken(PHRASES, phrase, turn.names, channel) if phrase else None
