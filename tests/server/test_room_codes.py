"""A room made in the browser has a code that can be read out."""

import re

import coolname
import pytest

from tests.support.clients import Native
from tests.support.server import Server
from turncoat.rooms.names import CODE_LENGTH, CODE_SYMBOLS, room_key
from turncoat.server.live.room_names import UNKIND, room_code


def test_codes_are_no_easier_to_guess_than_three_words():
    symbols = len(CODE_SYMBOLS)
    places = {part: CODE_LENGTH - len(part) for part in UNKIND}
    at_most_unkind = sum((free + 1) * symbols**free for free in places.values())
    assert symbols**CODE_LENGTH - at_most_unkind >= coolname.get_combinations_count(3)


def test_a_code_spells_nothing_and_is_its_own_key():
    codes = [room_code() for _ in range(2000)]
    assert set("".join(codes)) == set(CODE_SYMBOLS)
    for code in codes:
        assert not re.search("|".join(("[AEIOUY0134]", *UNKIND)), code)
        assert room_key(code) == code.lower()


@pytest.mark.parametrize(
    "typed",
    [
        "k5x m862",
        " K5X-M862.",
        "KSXNBGZ",
        "К5Х М862",
        "Ｋ５ＸＭ８６２",
        "https://a.test/r/K5XM862?x",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert room_key(typed) == "k5xm862"


def test_a_name_of_words_keeps_its_key():
    assert room_key("Big Sly Ox") == "bigslyox"
    assert room_key("BigGnus") == "biggnus"


@pytest.mark.parametrize("screen", [False, True], ids=["player", "screen"])
def test_a_create_that_is_sent_again_enters_the_room_that_it_made(tmp_path, screen):
    order = {"game": "mafia", "name": "Ada", "bots": 2, "screen": screen, "browser": "b" * 22}

    def create(key):
        client = Native(server)
        client.do("create", key=key, **order)
        return client.until("update")["room"]

    with Server(tmp_path) as server:
        first, again = create("k" * 22), create("k" * 22)
        server.restart()
        later, other = create("k" * 22), create("x" * 22)

    assert first["name"] == again["name"] == later["name"] != other["name"]
    assert len(first["players"]) == len(later["players"]) == 3 - screen


def test_a_key_whose_code_is_anothers_room_does_not_enter_that_room(server):
    host, stranger = Native(server), Native(server)
    host.do("create", game="mafia", screen=True, browser="b" * 22, key="same" * 6)
    taken = host.until("update")["room"]["name"]

    stranger.do("create", game="mafia", screen=True, browser="c" * 22, key="same" * 6)

    assert stranger.until("update")["room"]["name"] != taken
