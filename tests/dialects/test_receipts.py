"""A command with an id is carried out once, and one with a deal only in that deal."""

import json

from tests.support.memory import ROOM, party


def kinds(peer, since):
    return [json.loads(text)["type"] for text in peer.texts[since:]]


def test_a_receipt_follows_the_update_that_shows_the_command():
    _, [ada, *_] = party()
    before = len(ada.texts)
    assert ada.do("say", text="hello", id=7) is None
    assert kinds(ada, before) == ["update", "receipt"]
    assert json.loads(ada.texts[-1])["id"] == 7


def test_a_command_that_is_sent_again_after_a_restart_is_carried_out_once():
    venue, [ada, *_] = party(start=False)
    ada.do("add_bot", id=7)
    venue.restart()
    (again := venue.native()).do("resume", room=ROOM, token=ada.token)
    before = len(again.texts)
    assert again.do("add_bot", id=7) is None
    assert kinds(again, before) == ["receipt"]
    assert len(again.room["players"]) == 6
    again.do("add_bot", id=8)
    assert len(again.room["players"]) == 7


def test_two_players_may_use_the_same_id():
    _, [ada, ben, *_] = party()
    ada.do("say", text="one", id=1)
    ben.do("say", text="two", id=1)
    assert [said["speech"]["text"] for said in ada.chat] == ["one", "two"]


def test_a_refused_command_has_no_receipt_and_may_be_tried_again():
    _, [ada, *_] = party()
    before = len(ada.texts)
    assert ada.do("say", text="hello", channel="dead", id=7) == "cannot_speak"
    assert kinds(ada, before) == ["refusal"]
    ada.do("say", text="hello", id=7)
    assert len(ada.chat) == 1


def test_a_command_for_one_game_is_too_late_in_the_next_even_after_a_restart():
    venue, [ada, *_] = party("mafia")
    first, token = ada.room["deal"], ada.token
    ready = {"step": ada.board["step"], "move": {"type": "ready"}}
    venue.restart()
    (ada := venue.native()).do("resume", room=ROOM, token=token)
    assert ada.room["deal"] == first
    ada.do("end")
    ada.do("start")
    assert ada.do("act", deal=first, **ready) == "too_late"
    assert ada.do("act", deal=ada.room["deal"], **ready) is None


def test_a_vote_about_one_player_does_not_count_in_a_vote_about_another():
    _, [ada, ben, chloe, dmitri, _] = party()
    ada.do("call_vote", kind="remove", player=ben.player)
    assert chloe.do("answer_handover", agree=True, player=dmitri.player) == "no_handover"
    assert chloe.do("answer_handover", agree=True, player=ben.player) is None
