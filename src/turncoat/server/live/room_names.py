"""Names for new rooms. A name lets anyone in, so it must be hard to guess."""

from random import Random, SystemRandom

import coolname

from turncoat.rooms.names import CODE_LENGTH, CODE_SYMBOLS
from turncoat.rooms.tokens import hashed

# Without vowels a code spells no word, but these are read as offensive all the same.
UNKIND = ("88", "666", "5HT", "CCK", "FCK", "FKK", "KKK", "WTF", "XXX")

random = SystemRandom()
coolname.replace_random(random)


def room_code(secret: str = "") -> str:
    """As in K7XM92Q. There are more of these than of the names below.

    A secret always gives the same code, by which any process can find its room with nothing stored.
    """
    source = Random(hashed(secret)) if secret else random
    while True:
        code = "".join(source.choices(CODE_SYMBOLS, k=CODE_LENGTH))
        if not any(part in code for part in UNKIND):
            return code


def room_name() -> str:
    """Three words, as in BraveTinyOtter."""
    words = coolname.generate(3)
    return "".join(word.capitalize() for word in words) if len(words) == 3 else room_name()
