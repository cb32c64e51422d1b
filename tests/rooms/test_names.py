import pytest

from tests.support.memory import ROOM, Venue
from turncoat.rooms.names import alias, is_taken, player_name, room_key
from turncoat.rooms.refusal import Refused


@pytest.mark.parametrize(
    "typed",
    [
        "BraveTinyOtter",
        " brave tiny otter\r\n",
        "BRAVE-TINY-OTTER",
        "\ufeffbrave_tiny_otter",
        "Ｂｒａｖｅ Tiny Otter",
        "#BraveTinyOtter",
        "https://games.test/r/BraveTinyOtter",
        "games.test:29305/r/brave%20tiny%20otter/?utm=chat#code",
    ],
)
def test_a_room_is_found_however_its_name_is_typed_or_pasted(typed):
    assert room_key(typed) == "bravetinyotter"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \t M\n", "Zoë M"),
        ("小明", "小明"),
        ("\u202eevil", "evil"),
        ("<b>x</b>", "<b>x</b>"),
        ("я" * 24, "я" * 24),
    ],
)
def test_a_name_is_any_visible_text(typed, name):
    assert player_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "   ", *"\u200b\u3164\u0301\u2800\u115f\uffa0\u180e\u206a\U0001d159", "x" * 25]
)
def test_a_name_that_is_blank_or_too_long_is_refused(typed):
    with pytest.raises(Refused, match="bad_name"):
        player_name(typed)


@pytest.mark.parametrize(
    ("name", "taken", "likeness"),
    [
        ("Zoë M", [], "Zoe_M"),
        ("小明", [], "Player"),
        ("小红", ["player"], "Player_2"),
        ("Bíll", ["BiII"], "Bill_2"),
        ("x" * 24, [], "x" * 16),
    ],
)
def test_the_older_protocols_get_a_name_that_they_accept(name, taken, likeness):
    assert alias(name, taken) == likeness


@pytest.mark.parametrize(
    ("seated", "typed"),
    [
        *(("Bill", typed) for typed in ("BiII", "Bi11", "BILL", "bill", "Ｂｉｌｌ", "𝐁ill")),
        *(("Ada", f"Ada{unseen}") for unseen in "\u206a\u180e\u200d\u17b4\U0001d159\U000e0041"),
        ("Ada", "Ad\u0430"),
        ("Tom", "Torn"),
        ("Tom", "T0m"),
        ("Вера", "Bepa"),
        ("Лида", "Лидa"),
        ("Лида", "ЛИДА"),
        ("Ian", "lan"),
        ("Lisa", "\u13deisa"),
        ("O'Neil", "O’Neil"),
        ("Ada M", "Ada \u200b M"),
    ],
)
def test_a_name_that_looks_like_another_is_taken(seated, typed):
    assert is_taken(player_name(typed), [seated])
    assert is_taken(seated, [player_name(typed)])


ORDINARY = [
    *("Lisa", "Ilsa", "Ali", "Al", "Zoe", "Zoë", "Işıl", "Nguyễn", "Player 1", "Player 7"),
    *("Ian", "Lan", "Ai", "José", "Jose", "Лида", "Аида", "Алла", "Лала", "Νάνος", "Πάνος"),
    *("Аня", "Анна", "Маша", "Миша", "Νίκος", "Ελένη", "Արամ", "ნინო", "דן", "רן", "حسن", "حسين"),
    *("علی\u200cرضا", "राम", "रमा", "ශ්\u200dරී", "தமிழ்", "สมชาย", "ሰላም", "ᠰᠠᠷ\u180eᠠ"),
    *("小明", "小红", "さくら", "サクラ", "민수", "민서", "Ada 小明"),
    *("🦊", "🐺", "🩷", "❤️", "👍", "👍🏽", "👨\u200d👩\u200d👧", "🇩🇪", "🇫🇷", "Ada 🦊", "Ada"),
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]


def test_ordinary_names_of_every_script_sit_together_unchanged():
    for seat, name in enumerate(ORDINARY):
        assert player_name(name) == name
        assert not is_taken(name, ORDINARY[:seat]), name


def test_players_whose_names_have_come_to_collide_keep_their_seats_but_get_no_third():
    venue = Venue().create()
    tokens = {}
    for name in ("Bill", "other"):
        (peer := venue.shitlerd()).do("join", game=ROOM, name=name)
        tokens[name] = peer.news()[0]["authtoken"]
    venue.room.players[1].name = "BiII"  # As an earlier release allowed.
    venue.room.amend()
    venue.settle()
    venue.restart()

    for name, token in zip(("Bill", "BiII"), tokens.values(), strict=True):
        assert venue.shitlerd().do("join", game=ROOM, name=name, authtoken=token) is None
    assert venue.shitlerd().do("join", game=ROOM, name="Bi11") == "name_taken"
