"""Names for new rooms. A name lets anyone in, so it must be hard to guess."""

from random import SystemRandom

import coolname

coolname.replace_random(SystemRandom())


def room_name() -> str:
    """Three words, as in BraveTinyOtter."""
    words = coolname.generate(3)
    return "".join(word.capitalize() for word in words) if len(words) == 3 else room_name()
