"""What the neutral theme must never show, in any language and any inflection."""

import re

NAMES = "hitler|fas[cz]|lib[eé]ra[lu]|nazi|гитлер|фаши|либерал|наци[сз]|希特勒|法西斯|自由派|纳粹"
# In three of the languages, the same verb runs a program.
EXECUTION = "ex[eé]cu|ejecu|hin(?:ge|zu)?richt|казн|处决"


def old_words(text, stems=f"{NAMES}|{EXECUTION}"):
    """Each with a little of what surrounds it."""
    found = re.finditer(stems, re.sub(r"\{\w+\}", "", text), re.IGNORECASE)
    return [at.string[max(0, at.start() - 30) : at.end() + 30] for at in found]
