"""Read a model's reply. Its form is forgiven wherever its meaning is plain, and never guessed."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import json_repair

from turncoat.bots.bot import Answer
from turncoat.games.speech import LONGEST_SPEECH, Speech
from turncoat.llm.endpoint import Completion, storable
from turncoat.llm.prompt import Question

LONGEST_REPAIR = 8_000  # Characters that are repaired, from the end. It is slow on long nonsense.
LONGEST_REASONING = 4_000  # So that a whole game stays within the size of a recording.
KEYS = {"reasoning", "say", "claim", "move"}
NOTHING = ("", "null", "none")
NUMBERED = re.compile(r"(\d{1,4})(?:[.):]\s*(.*))?", re.DOTALL)


class BadReply(ValueError):
    """Its text tells the model what to mend."""


def read(completion: Completion, question: Question) -> Answer:
    thinking, _, text = completion.text.rpartition("</think>")
    if "<think>" in text:  # A draft in unfinished thoughts is private, and must not be played.
        raise BadReply("It stopped before your thinking had ended.")
    # Repair would close such an object, and so pass off half a sentence or silence as an answer.
    if completion.cut_off and "}" not in text:
        raise BadReply("It was cut off before its end, so keep it shorter.")
    fields, turn = _fields(text.strip(), question), question.turn
    claim = move = speech = None
    if turn.moves:
        move = turn.moves[_choice("move", fields, question.moves) if "move" in question.keys else 0]
    if turn.claims and not _is_nothing(fields.get("claim")):
        claim = turn.claims[_choice("claim", fields, question.claims)]
    if turn.channels and not _is_nothing(said := fields.get("say")):
        if not isinstance(said, str):
            raise BadReply('"say" must be text or null.')
        speech = Speech(_cut(said, LONGEST_SPEECH), turn.channels[0])
    thoughts = (completion.thinking, thinking.replace("<think>", ""), fields.get("reasoning"))
    reasoning = "\n\n".join(str(part).strip() for part in thoughts if part).strip()
    notes = {"reasoning": _cut(reasoning, LONGEST_REASONING)} if reasoning else None
    return Answer(claim, speech, move, notes)


def _fields(text: str, question: Question) -> dict[str, Any]:
    """Prose is never taken for speech, as it is mostly the model thinking aloud."""
    if "move" in question.keys and NUMBERED.fullmatch(text) and "{" not in text:
        return {"move": text}
    found = _parsed(text)
    for value in reversed(found if isinstance(found, list) else [found]):
        if isinstance(value, dict):
            fields = {str(key).strip().lower(): item for key, item in value.items()}
            if KEYS & fields.keys():
                return fields
    raise BadReply("It is not a JSON object with the keys that were asked for.")


def _parsed(text: str) -> Any:
    """A sound object is read at any length, so that long reasoning is no bad answer."""
    with suppress(ValueError, RecursionError):
        return json.loads(text[text.index("{") : text.rindex("}") + 1], strict=False)
    with suppress(ValueError, RecursionError):
        return json_repair.loads(text[-LONGEST_REPAIR:])
    return None


def _choice(key: str, fields: dict[str, Any], offered: Sequence[str]) -> int:
    """By its number, its words, or both if they agree."""
    given, labels = _plain(fields.get(key)), [_plain(label) for label in offered]
    if numbered := NUMBERED.fullmatch(given):
        number = int(numbered[1])
        if number < len(labels) and numbered[2] in (None, "", "0", labels[number]):
            return number
    elif given in labels:
        return labels.index(given)
    raise BadReply(f'"{key}" must be a number from 0 to {len(offered) - 1}.')


def _plain(value: object) -> str:
    return (value if isinstance(value, str) else json.dumps(value)).strip().rstrip(".").casefold()


def _is_nothing(value: object) -> bool:
    return value is False or (isinstance(value, str | None) and _plain(value) in NOTHING)


def _cut(text: str, longest: int) -> str:
    text = storable(text.strip())
    return text if len(text) <= longest else text[: longest - 1] + "…"
