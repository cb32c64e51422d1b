"""Names and chat as people type them."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import chain, count
from urllib.parse import unquote

from turncoat.games.events import Seat
from turncoat.rooms.refusal import Refused

LONGEST_NAME = 24
BOT_NAMES = (
    "Magpie", "Heron", "Raven", "Finch", "Plover", "Kestrel", "Puffin", "Osprey", "Curlew", "Egret",
    "Grebe", "Ibis", "Jackdaw", "Linnet", "Nightjar", "Petrel", "Quail", "Rook", "Siskin", "Tern",
)  # fmt: skip

# Control characters, and those that hide or reorder text. Joiners stay: scripts and emoji use them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\u2800\u3164\ufeff\uffa0]"
)
_JOINERS_AND_SELECTORS = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]")


def plain_text(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", " ".join(text.split()))).strip()


def player_name(typed: str) -> str:
    name = plain_text(typed)
    visible = any(unicodedata.category(character)[0] in "LNPS" for character in name)
    if not visible or len(name) > LONGEST_NAME:
        raise Refused("bad_name")
    return name


def folded(name: str) -> str:
    """Names that fold to the same would be mistaken for each other."""
    seen = " ".join(_JOINERS_AND_SELECTORS.sub("", name).split())
    return unicodedata.normalize("NFKC", seen).casefold()


def alias(name: str, taken: Collection[str]) -> str:
    """A likeness of the name that both older protocols accept, and that folds to none taken."""
    stem = re.sub(r"[^\w-]", "", unicodedata.normalize("NFKD", name.replace(" ", "_")), flags=re.A)
    stem = stem.strip("_")
    stem = stem if len(stem) >= 3 else f"Player{stem}"
    likenesses = chain([stem[:16]], (f"{stem[:13]}_{number}" for number in count(2)))
    return next(likeness for likeness in likenesses if likeness.lower() not in taken)


def seat_named(typed: str, handles: Sequence[str]) -> Seat:
    """For the older protocols, which name a player instead of a seat."""
    wanted = typed.strip().lower()
    for seat, handle in enumerate(handles):
        if handle.lower() == wanted:
            return seat
    raise Refused("no_such_player")


def room_key(typed: str) -> str:
    """What identifies a room, whatever the case, spaces and hyphens, or in a whole link."""
    path = re.split(r"[?#]", typed.strip().lstrip("#"))[0].rstrip("/")
    return re.sub(r"[^a-z0-9]", "", folded(unquote(path.rpartition("/")[2])))
