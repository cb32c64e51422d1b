"""Short and always the same, unless FUZZ_TIMES asks for more or FUZZ_SEED for other cases."""

import os

TIMES = int(os.environ.get("FUZZ_TIMES", 1))
SEED = int(os.environ.get("FUZZ_SEED", 0))


def seeds(count):
    return range(SEED, SEED + count * TIMES)
