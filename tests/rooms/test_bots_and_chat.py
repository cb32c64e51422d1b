import pytest

from tests.support.memory import ROOM, party, play
from turncoat.rooms import stand_ins
from turncoat.rooms.history import CHAT_KEPT


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_one_person_and_bots_finish_a_game_through_restarts(game):
    venue, (person,) = party(game, people=1, bots=6)
    assert [player["bot"] for player in person.room["players"]] == [False] + [True] * 6

    while not person.board["outcome"]:
        play([person])
        venue.wait(7)
        venue.restart()
        person, token = venue.native(), person.token
        assert person.do("resume", room=ROOM, token=token) is None


def test_the_pace_of_a_bot_does_not_depend_on_its_role():
    paces, deals = set(), set()
    for seed in range(8):
        venue, (person,) = party("mafia", people=1, bots=6, seed=seed)
        person.act()
        while venue.game.phase != "night":
            venue.wait(0.1)
        paces.add(tuple(stand_ins.pace(venue.room, venue.game, seat) for seat in range(7)))
        deals.add(tuple(venue.game.roles))

    assert len(paces) == 1 < len(deals)
    assert min(*paces) >= 1


def test_a_teams_chat_reaches_only_that_team_now_or_later():
    venue, peers = party("mafia", people=6)
    play(peers, until=lambda: venue.game.phase == "night")
    mafia = [peer for peer in peers if peer.secrets["role"] == "mafia"]
    citizen = next(peer for peer in peers if peer.secrets["role"] == "citizen")

    assert mafia[0].do("say", text="psst", channel="mafia") is None
    assert citizen.do("say", text="let me in", channel="mafia") == "cannot_speak"
    (spectator := venue.native()).do("watch", room=ROOM)

    assert [peer for peer in [*peers, spectator] if "psst" in "".join(peer.texts)] == mafia


def test_a_spectator_can_neither_move_nor_speak():
    venue, _ = party()
    (spectator := venue.native()).do("watch", room=ROOM)

    assert spectator.act({"type": "nominate", "target": 1}) == "not_seated"
    assert spectator.do("say", text="hello") == "not_seated"


def test_the_chat_that_is_kept_is_bounded():
    venue, peers = party(start=False)
    for number in range(5 * CHAT_KEPT):
        venue.wait(1)
        peers[0].do("say", text=str(number))

    venue.restart()
    (late := venue.native()).do("watch", room=ROOM)

    assert CHAT_KEPT <= len(late.chat) < 2 * CHAT_KEPT
    assert late.chat[-1]["speech"]["text"] == str(5 * CHAT_KEPT - 1)
