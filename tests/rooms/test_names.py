import pytest

from turncoat.rooms.names import alias, player_name, room_key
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


@pytest.mark.parametrize("typed", ["", "   ", *"\u200b\u3164\u0301\u2800\u115f\uffa0", "x" * 25])
def test_a_name_that_is_blank_or_too_long_is_refused(typed):
    with pytest.raises(Refused, match="bad_name"):
        player_name(typed)


@pytest.mark.parametrize(
    ("name", "taken", "likeness"),
    [
        ("Zoë M", [], "Zoe_M"),
        ("小明", [], "Player"),
        ("小红", ["player"], "Player_2"),
        ("x" * 24, [], "x" * 16),
    ],
)
def test_the_older_protocols_get_a_name_that_they_accept(name, taken, likeness):
    assert alias(name, taken) == likeness
