"""Names and chat as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain, count
from urllib.parse import unquote

import regex
from disarm import normalize_confusables, skeleton_key

from turncoat.games.events import Seat
from turncoat.rooms.refusal import Refused

LONGEST_NAME = 24
# No vowels, nor the digits that stand in for them. No two look alike, and of the letters that
# sound most alike (B D P T V, M N, F S) it has only one each.
CODE_SYMBOLS = "256789CFHJKMQRTWX"
CODE_LENGTH = 7
BOT_NAMES = (
    "Magpie", "Heron", "Raven", "Finch", "Plover", "Kestrel", "Puffin", "Osprey", "Curlew", "Egret",
    "Grebe", "Ibis", "Jackdaw", "Linnet", "Nightjar", "Petrel", "Quail", "Rook", "Siskin", "Tern",
)  # fmt: skip

# Fonts draw these as empty space, though Unicode files them under letters, marks and symbols.
_BLANKS = r"\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
_INVISIBLE = rf"[\p{{Cc}}\p{{Default_Ignorable_Code_Point}}{_BLANKS}]"
# Invisible, but part of the spelling of emoji, flags, Persian, Mongolian and the scripts of India.
_SHAPING = r"[\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}\u034f\u180e]"

_invisible = regex.compile(_INVISIBLE)
_needless = regex.compile(f"[{_INVISIBLE}--{_SHAPING}]", regex.VERSION1)
_visible = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
# The everyday letters of Cyrillic, Greek and Armenian. No two of one alphabet look alike.
_one_alphabet = re.compile(r"[\u0400-\u045f .-]+|[\u0386-\u03ce .-]+|[\u0531-\u0586 .-]+")
_query_or_fragment = re.compile(r"[?#]")
_not_in_room_key = re.compile(r"[^a-z0-9]")
_CYRILLIC_TWINS = str.maketrans("снкмтх", "chkmtx")
_MISREAD = str.maketrans("zsgbn", "2568m")
_code = re.compile(f"[{CODE_SYMBOLS}]{{{CODE_LENGTH}}}", re.IGNORECASE)


def plain_text(text: str) -> str:
    return unicodedata.normalize("NFC", _needless.sub("", " ".join(text.split()))).strip()


def player_name(typed: str) -> str:
    name = plain_text(typed)
    if not _visible.search(name) or len(name) > LONGEST_NAME:
        raise Refused("bad_name")
    return name


def folded(name: str) -> str:
    """The same for two spellings that differ only in case, width or invisible characters."""
    seen = " ".join(_invisible.sub("", name).split())
    return unicodedata.normalize("NFKC", seen).casefold()


def _skeleton(name: str) -> str:
    """The same for two names that look alike, by the confusables of Unicode's UTS #39."""
    latin = normalize_confusables(unicodedata.normalize("NFKC", _invisible.sub("", name)))
    # The library takes "I" for "l" and then drops case, which would make "Lan" of "Ian". So "L" is
    # set apart first. Unicode's table also pairs "m" with "rn", which the library leaves out.
    return skeleton_key(latin.replace("L", "└"), digit_policy="tr39").replace("rn", "m")


@lru_cache(maxsize=4096)  # Each join compares its name with every name at the table.
def _spelling_and_looks(name: str) -> tuple[str, str]:
    return folded(name), _skeleton(name)


def is_taken(name: str, others: Iterable[str]) -> bool:
    """Whether the name would be mistaken for one of the others.

    Case and looks are compared apart. "BILL" is "Bill" in capitals and "BiII" looks like it, but
    one key for both would equate "i" with "l", and so "Lisa" with "Ilsa".
    """
    spelling, looks = _spelling_and_looks(name)
    for other in others:
        other_spelling, other_looks = _spelling_and_looks(other)
        # A skeleton has the nearest Latin letters, so "Лида" and "Аида" get the same one.
        looks_alike = looks == other_looks and not _one_alphabet.fullmatch(name + other)
        if looks_alike or spelling == other_spelling:
            return True
    return False


def alias(name: str, taken: Collection[str]) -> str:
    """A likeness of the name that both older protocols accept, and that is not taken."""
    stem = re.sub(r"[^\w-]", "", unicodedata.normalize("NFKD", name.replace(" ", "_")), flags=re.A)
    stem = stem.strip("_")
    stem = stem if len(stem) >= 3 else f"Player{stem}"
    likenesses = chain([stem[:16]], (f"{stem[:13]}_{number}" for number in count(2)))
    return next(likeness for likeness in likenesses if not is_taken(likeness, taken))


def seat_named(typed: str, handles: Sequence[str]) -> Seat:
    """For the older protocols, which name a player instead of a seat."""
    wanted = typed.strip().lower()
    for seat, handle in enumerate(handles):
        if handle.lower() == wanted:
            return seat
    raise Refused("no_such_player")


@lru_cache(maxsize=256)  # A table's players arrive together, and all name the same room.
def room_key(typed: str) -> str:
    """What identifies a room, whatever the case, spaces and hyphens, or in a whole link."""
    path = _query_or_fragment.split(typed.strip().lstrip("#"))[0].rstrip("/")
    name = folded(unquote(path.rpartition("/")[2]))
    # A name of words has vowels, so it is never taken for a code.
    code = _not_in_room_key.sub("", name.translate(_CYRILLIC_TWINS)).translate(_MISREAD)
    return code if _code.fullmatch(code) else _not_in_room_key.sub("", name)
