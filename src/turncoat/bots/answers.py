"""Ask a bot and check what it answers, in the same way offline and at a live table."""

from typing import Literal

from turncoat.bots.bot import Bot, Turn
from turncoat.games.events import Move, Seat
from turncoat.games.speech import LONGEST_SPEECH, Speech

PATIENCE = 1000  # Moves by one seat in one phase, which a random bot never comes near.
Question = Literal["claim", "speak", "move"]


class BotFault(Exception):
    """A bot raised, broke the rules or never finished. What it raised is the cause."""

    def __init__(self, seat: Seat, what: str) -> None:
        super().__init__(f"the bot in seat {seat} {what}")
        self.seat = seat
        self.what = what


def answer(bot: Bot, question: Question, turn: Turn) -> Move | Speech | None:
    try:
        given: object = getattr(bot, question)(turn)
    except Exception as error:
        raise BotFault(turn.seat, f"raised {error!r} in {question}()") from error
    if given is None and question != "move":
        return None
    if question == "speak":
        return allowed_speech(given, turn)
    offered = turn.moves if question == "move" else turn.claims
    if not isinstance(given, Move) or given not in offered:
        raise BotFault(turn.seat, f"made the illegal {question} {given!r:.200}")
    # The rules' own copy: an equal one may hold a NumPy integer, which does not encode.
    return offered[offered.index(given)]


def check_progress(seat: Seat, moves: int) -> None:
    if moves > PATIENCE:
        raise BotFault(seat, f"made {PATIENCE} moves without finishing its turn")


def allowed_speech(given: object, turn: Turn) -> Speech:
    if not isinstance(given, Speech) or not isinstance(given.text, str):
        raise BotFault(turn.seat, f"returned {given!r:.200} from speak(), not a Speech")
    if given.channel not in turn.channels:
        raise BotFault(turn.seat, f"spoke on {given.channel!r}, not one of {list(turn.channels)}")
    if len(given.text) > LONGEST_SPEECH:
        raise BotFault(
            turn.seat, f"spoke {len(given.text)} characters; the limit is {LONGEST_SPEECH}"
        )
    return given
