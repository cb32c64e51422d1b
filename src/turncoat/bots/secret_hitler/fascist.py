"""A fascist does what its liberal cover would, until the gain outweighs the suspicion."""

from math import tanh

from turncoat.bots.secret_hitler import liberal, plots
from turncoat.bots.secret_hitler.electorate import conformity, harmony, heedless, tactics
from turncoat.bots.secret_hitler.mind import SURE, Mind
from turncoat.games.events import Move, Seat
from turncoat.games.secret_hitler import moves
from turncoat.games.secret_hitler.terms import FASCIST_GOAL, LIBERAL_GOAL

BOLDNESS_TO_WIN = 1.5  # In place of the usual boldness, when the vote would elect Hitler.
BOLDNESS_TO_BLOCK = 0.4  # The same, against a government, once Hitler's election would win.
BOLDNESS_AT_BAY = 0.6  # The same, when one more liberal policy would lose.
HOPELESS = 0.05  # Below this chance of being elected, a government is not worth a risk.
TEAMWORK = 0.5  # For following a friend's advice.
DOUBT = 0.07  # How unsure it is of the table's vote.
FAVOUR = 0.2  # For Hitler as chancellor, an office in which he earns the table's trust.
NOMINATE_COVER = 0.3  # The weight of looking like a liberal in a nomination.


def holds_half(mind: Mind) -> bool:
    """Whether the fascists can block every vote, and so have little left to hide."""
    living, fascist = mind.board.living, mind.own.fascist.tolist()
    return 2 * sum(fascist[seat] for seat in living) > len(living) - 0.1


def gain(mind: Mind, chancellor: Seat) -> float:
    return -mind.own.merit(mind.board.president, chancellor, mind.presidents_left)


def prospects(mind: Mind, chancellor: Seat) -> float:
    """The chance that the table elects this government."""
    return (1 + tanh(liberal.approval(mind, mind.table, chancellor) / (2 * DOUBT))) / 2


def is_futile(mind: Mind, chancellor: Seat) -> bool:
    """Whether it wants a government that the table will refuse, so that a ja only unmasks it."""
    return gain(mind, chancellor) > 0 and prospects(mind, chancellor) < HOPELESS


def teamwork(mind: Mind, chancellor: Seat) -> float:
    advice = liberal.advice(mind, chancellor)
    plan = sum(stance for seat, stance in advice.items() if mind.is_friend(seat))
    return TEAMWORK * min(max(plan, -1), 1)


def boldness(mind: Mind, chancellor: Seat) -> float:
    """How much the party's interest weighs in this vote, against keeping cover."""
    if is_futile(mind, chancellor):
        return 0
    backs, zone = gain(mind, chancellor) > 0, mind.own.belief.zone
    if zone and mind.own.hitler[chancellor] > SURE:
        return BOLDNESS_TO_WIN
    if mind.board.liberal == LIBERAL_GOAL - 1:
        return BOLDNESS_AT_BAY
    if zone and not backs:
        return BOLDNESS_TO_BLOCK
    # Liberals turn down office under a suspect, so a nominee who never did would stand out.
    return 0 if chancellor == mind.seat else tactics(mind).boldness


def support(mind: Mind, chancellor: Seat) -> float:
    if heedless(mind) or (holds_half(mind) and not is_futile(mind, chancellor)):
        return gain(mind, chancellor)
    cover = liberal.approval(mind, mind.cover, chancellor) + harmony(mind) + conformity(mind)
    return cover + teamwork(mind, chancellor) + boldness(mind, chancellor) * gain(mind, chancellor)


def nomination(mind: Mind, chancellor: Seat) -> float:
    if holds_half(mind) or heedless(mind):
        return gain(mind, chancellor)
    plan = tactics(mind)
    worth = prospects(mind, chancellor) * gain(mind, chancellor)
    # Not every time, or an unmasked fascist's nominee would be known for Hitler.
    if mind.dice(("patronage", mind.board.round)).random() < plan.patronage:
        worth += FAVOUR * float(mind.own.hitler[chancellor])
    if not mind.own.belief.zone and mind.secrets.role != "hitler":  # Hitler wants no blame at all.
        worth += plan.scapegoat * (1 - float(mind.own.fascist[chancellor]))
    cover = liberal.approval(mind, mind.cover, chancellor)
    return worth + NOMINATE_COVER * cover + teamwork(mind, chancellor)


def target_score(mind: Mind, move: moves.Choice) -> float:
    friend, hitler = float(mind.own.fascist[move.target]), float(mind.own.hitler[move.target])
    cover = liberal.target_score(mind, mind.cover, move)
    match move:
        case moves.Nominate(target):
            return nomination(mind, target)
        case moves.Investigate():
            return cover
        case moves.CallSpecialElection():
            return cover + 0.4 * (friend - hitler) + 0.1 * hitler
        case moves.Execute(target):
            # A suspected liberal is worth more alive. But liberals shoot at Hitler, so to execute
            # someone who cannot be Hitler would be a confession.
            cleared = target in mind.board.cleared
            return -0.3 * cover - 0.4 * cleared - friend - 9 * hitler


def veto_score(mind: Mind, passed: int, partner: Seat) -> float:
    """Above zero to veto a hand with that many liberal policies."""
    board, among_friends = mind.board, mind.is_friend(partner)
    if passed == 0:
        return -1 if board.fascist == FASCIST_GOAL - 1 or among_friends else 1
    chancellor_enacts_fascist = passed == 1 and (among_friends or partner == board.president)
    if chancellor_enacts_fascist:
        return -1
    must = board.liberal == LIBERAL_GOAL - 1 or among_friends or partner == board.chancellor
    return 1 if must else -1


def score(mind: Mind, move: Move) -> float:
    board, hand = mind.board, mind.secrets.hand
    match move:
        case moves.Vote(ja):
            assert board.chancellor is not None
            return support(mind, board.chancellor) + liberal.loyalty(mind) if ja else 0
        case moves.Discard(index):
            return plots.keeping(mind, hand[:index] + hand[index + 1 :])
        case moves.AskVeto():
            return 100 * veto_score(mind, hand.count("liberal"), board.president)
        case moves.AnswerVeto(agree):
            assert board.chancellor is not None
            passed = mind.own_rounds[-1].passed or 0
            return veto_score(mind, passed, board.chancellor) if agree else 0
    assert isinstance(move, moves.Choice)
    return target_score(mind, move)
