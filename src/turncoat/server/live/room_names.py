"""Names for new rooms. A name lets anyone in, so it must be hard to guess."""

from random import SystemRandom

import coolname

from turncoat.rooms.names import CODE_LENGTH, CODE_SYMBOLS

# Without vowels a code spells no word, but these are read as offensive all the same.
UNKIND = ("88", "666", "5HT", "CCK", "FCK", "FKK", "KKK", "WTF", "XXX")

random = SystemRandom()
coolname.replace_random(random)


def room_code() -> str:
    """As in K7XM92Q. There are more of these than of the names below."""
    code = "".join(random.choices(CODE_SYMBOLS, k=CODE_LENGTH))
    return room_code() if any(part in code for part in UNKIND) else code


def room_name() -> str:
    """Three words, as in BraveTinyOtter."""
    words = coolname.generate(3)
    return "".join(word.capitalize() for word in words) if len(words) == 3 else room_name()
