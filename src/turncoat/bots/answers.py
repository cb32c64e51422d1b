"""Ask a bot and check what it answers, in the same way offline and at a live table."""

from collections.abc import Sequence
from typing import Any

from msgspec import MsgspecError, json, msgpack

from turncoat.bots.agenda import PATIENCE, Agenda
from turncoat.bots.bot import Answer, Bot, Request, Turn, WholeTurnBot
from turncoat.games.events import Move, Seat
from turncoat.games.speech import BadSpeech, Speech, check_speech

EVERYTHING = Request(claim=True, speech=True, move=True)


class BotFault(Exception):
    """A bot raised, broke the rules or never finished. What it raised is the cause."""

    def __init__(self, seat: Seat, what: str) -> None:
        super().__init__(f"the bot in seat {seat} {what}")
        self.seat = seat
        self.what = what


def abilities(bot: Bot) -> Request:
    """What a bot may ever give. Building a turn is most of the cost of asking for the rest."""
    if isinstance(bot, WholeTurnBot):
        return EVERYTHING
    return Request(type(bot).claim is not Bot.claim, type(bot).speak is not Bot.speak, move=True)


def consult(bot: Bot, turn: Turn, request: Request) -> Answer:
    """The bot's answer, every part of it legal, or BotFault.

    A plain bot gives only the first part that it has, so that it sees that part in its next turn.
    """
    if isinstance(bot, WholeTurnBot):
        return _whole(_call(bot, "answer", turn, request), turn, request)
    if request.claim and (claim := _call(bot, "claim", turn)) is not None:
        return Answer(claim=_legal("claim", claim, turn.claims, turn))
    if request.speech and (speech := _heard(_call(bot, "speak", turn), turn)):
        return Answer(speech=speech)
    if request.move:
        return Answer(move=_legal("move", _call(bot, "move", turn), turn.moves, turn))
    return Answer()


def check_progress(seat: Seat, agenda: Agenda) -> None:
    if agenda.stuck:
        raise BotFault(seat, f"made {PATIENCE} moves without finishing its turn")


def _call(bot: Bot, method: str, turn: Turn, *more: object) -> object:
    try:
        return getattr(bot, method)(turn, *more)
    except Exception as error:
        raise BotFault(turn.seat, f"raised {error!r} in {method}()") from error


def _whole(given: object, turn: Turn, request: Request) -> Answer:
    """Parts that were not requested are left out."""
    if not isinstance(given, Answer):
        raise BotFault(turn.seat, f"returned {given!r:.200} from answer(), not an Answer")
    claimed = request.claim and given.claim is not None
    return Answer(
        claim=_legal("claim", given.claim, turn.claims, turn) if claimed else None,
        speech=_heard(given.speech, turn) if request.speech else None,
        move=_legal("move", given.move, turn.moves, turn) if request.move else None,
        notes=_storable(given.notes, turn),
    )


def _storable(notes: object, turn: Turn) -> dict[str, Any] | None:
    try:
        return json.decode(json.encode(notes), type=dict[str, Any]) if notes else None
    except (MsgspecError, TypeError, ValueError) as error:
        raise BotFault(turn.seat, f"gave notes that are not a JSON object: {error}") from None


def _legal(kind: str, given: object, offered: Sequence[Move], turn: Turn) -> Move:
    if not isinstance(given, Move) or given not in offered:
        raise BotFault(turn.seat, f"made the illegal {kind} {given!r:.200}")
    # The rules' own copy: an equal one may hold a NumPy integer, which does not encode.
    return offered[offered.index(given)]


def _heard(given: object, turn: Turn) -> Speech | None:
    if given is None:
        return None
    if not isinstance(given, Speech) or not isinstance(given.text, str):
        raise BotFault(turn.seat, f"returned {given!r:.200} from speak(), not a Speech")
    try:
        if not check_speech(given, turn.channels):
            return None
        # Speech is stored, so it must encode. NumPy's subclass of str does not.
        plain = Speech(str(given.text), str(given.channel), given.phrase)
        return msgpack.decode(msgpack.encode(plain), type=Speech)
    except BadSpeech as error:
        raise BotFault(turn.seat, error.what) from None
    except (MsgspecError, TypeError, ValueError) as error:
        raise BotFault(turn.seat, f"gave a speech that cannot be stored: {error}") from None
