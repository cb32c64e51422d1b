"""Messages that are nearly right find more than noise does."""

import json

from msgspec import inspect

from turncoat.dialects.native import commands as native
from turncoat.dialects.shitlerd import commands as shitlerd
from turncoat.games.catalogue import BUILT_IN, GAMES
from turncoat.games.rules import Setup

TEXTS = [
    "", " ", "\0", "\r\n", "\ud800", "\ufeffja", "\u202e", "\u200d", "İ", "ß" * 24, "ﷺ" * 24, "🎲",
    "e" + "\u0301" * 30, "x" * 501, "<b>", "'; --", "%s{0}", "%ff", "../..", "#", "a,b:c", "1", "١",
    "Nobody", "host", "guest0", "GUEST1 ", "Magpie", "Bot_Magpie", "ja", "table", "dead", "mafia",
    "secret-hitler", "classic", "BraveTinyOtter",
]  # fmt: skip
NUMBERS = [*range(-1, 8), 19, 20, 21, 3600, 2**31, 2**63, -(2**63) - 1, 2**64, 10**400]
ODDITIES = [None, True, False, 0.5, 1.0, 1e308, float("nan"), [], {}, [[]], {"type": "vote"}]
BYTES = [b"\0", b"\xff", b"\xc3", b"\r\n", b"\n", b" ", b'"', b"\\", b":", b",", b"[" * 2000]
LINES = ["#VOTE", "#VOTE:", "#DONE_VOTING", "#DONE_DISCUSSION", "#LOADED_MAFIA_JS", "#WIN:MAFIA"]

COMMANDS = {
    "native": inspect.type_info(native.AnyCommand),
    "shitlerd": inspect.type_info(shitlerd.DECODER.type),
}
RULES = [GAMES[name] for name in BUILT_IN]
MOVES = [inspect.type_info(rules.move) for rules in RULES]
OPTIONS = [inspect.type_info(type(rules.options(rules.players[0], Setup()))) for rules in RULES]


def value(rng, kind, name=""):
    """Mostly of that type, so that it gets past the decoder."""
    if rng.random() < 0.03:
        return rng.choice(rng.choice([TEXTS, NUMBERS, ODDITIES]))
    match kind:
        case inspect.Metadata():
            return value(rng, kind.type, name)
        case inspect.UnionType():
            return value(rng, rng.choice(kind.types), name)
        case inspect.StructType():
            tag = {"type": kind.tag} if kind.tag else {}
            fields = [field for field in kind.fields if field.required or rng.random() < 0.5]
            return tag | {field.name: value(rng, field.type, field.name) for field in fields}
        case inspect.DictType() if name == "move":
            return value(rng, rng.choice(MOVES))
        case inspect.DictType() if name == "changes":
            fields = rng.sample(rng.choice(OPTIONS).fields, rng.randint(1, 3))
            return {field.name: value(rng, field.type) for field in fields}
        case inspect.DictType():
            return {rng.choice(TEXTS): value(rng, kind.value_type) for _ in range(2)}
        case inspect.ListType() | inspect.VarTupleType():
            return [value(rng, kind.item_type) for _ in range(rng.randrange(6))]
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.StrType() if name in ("room", "game") and rng.random() < 0.8:
            return rng.choice(["BraveTinyOtter", *BUILT_IN])
        case inspect.StrType():
            return rng.choice(TEXTS)
        case inspect.IntType():
            return rng.choice(NUMBERS)
        case inspect.BoolType():
            return rng.random() < 0.5
    return None


def garbled(rng, data):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(data))
        end = start + rng.choice([0, 0, 1, 1, 5, len(data)])
        patch = rng.choice([b"", rng.randbytes(1), rng.choice(BYTES), data[start:end] * 2])
        data = data[:start] + patch + data[end:]
    return data


def any_message(rng, dialect):
    if dialect == "mafia":
        text = rng.choice(LINES) + rng.choice(["", rng.choice(TEXTS)])
    else:
        text = json.dumps(value(rng, COMMANDS[dialect]), ensure_ascii=rng.random() < 0.5)
    data = text.encode(errors="surrogatepass")
    return garbled(rng, data) if rng.random() < 0.15 else data
