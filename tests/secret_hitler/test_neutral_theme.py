"""Owls and Foxes, as far as the server makes it. tests/browser has its screens."""

import json
from random import Random

import pytest
from msgspec import to_builtins

from tests.api.playing import HITLER
from tests.browser.old_words import old_words
from tests.support.clients import Native
from tests.support.memory import party
from tests.support.server import Server
from turncoat import Match
from turncoat.bots.bot import Request
from turncoat.bots.secret_hitler import BayesBot
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.secret_hitler.woodland import WOODLAND
from turncoat.llm.endpoint import Completion
from turncoat.llm.prompt import Question
from turncoat.llm.reply import read

EVERYTHING = Request(claim=True, speech=True, move=True)
WARNING = {"key": "hitler.warning", "seats": [1]}


@pytest.mark.parametrize(
    ("text", "reworded"),
    [
        ("Hitler was executed. Liberals win", "The Old Fox was banished. Owls win"),
        ("I am a liberal, not HITLER!", "I am an owl, not the Old Fox!"),
        ("0. Execute Ben\nFascists know", "0. Banish Ben\nFoxes know"),
        ("Liberal Lou is a fascist", "Liberal Lou is a fox"),
        ("Spread it liberally, faſcist", "Spread it liberally, faſcist"),
    ],
)
def test_whole_words_are_replaced_but_not_in_a_players_name(text, reworded):
    assert WOODLAND.reword(text, ["Ben", "Liberal Lou"]) == reworded


def test_no_phrase_keeps_an_old_word():
    assert not old_words("\n".join(WOODLAND.reword(each.text) for each in PHRASES.values()))


def test_a_game_that_sets_no_theme_is_stored_and_sent_without_one():
    match = Match("secret-hitler", 5, seed=0)
    assert "theme" not in to_builtins(match.game)["options"]
    assert "theme" not in to_builtins(match.recording())["options"]


def test_the_theme_changes_no_rule_and_its_recording_keeps_it():
    plain, themed = (Match("secret-hitler", 7, seed=3, **o) for o in ({}, {"theme": "woodland"}))
    rng = Random(0)
    while not plain.game.outcome:
        seat = plain.game.awaited()[0]
        move = rng.choice(plain.turn(seat).moves)
        for match in (plain, themed):
            match.apply(seat, move)
    assert themed.events == plain.events
    assert Match.from_recording(themed.recording()).options.theme == "woodland"


def test_phrases_and_bots_speak_in_the_theme_and_typed_chat_stays_as_typed():
    venue, (ada,) = party(people=1, bots=6, theme="woodland")
    venue.bot = lambda task: BayesBot(Random(task.temperament))
    ada.do("say", text="Is this Secret Hitler?")
    ada.do("say", phrase=WARNING)
    while venue.room.playing:
        if ada.prompt["awaited"]:
            ada.act()
        venue.wait(5)

    typed, warning, *talk = (said["speech"]["text"] for said in ada.chat)
    assert typed == "Is this Secret Hitler?"
    assert warning == f"Careful: {venue.room.players[1].name} could be the Old Fox."
    assert "fox" in " ".join(talk) and not old_words(" ".join(talk))


def test_the_original_keeps_its_words():
    _, (ada, *_) = party()
    ada.do("say", phrase=WARNING)
    assert ada.chat[-1]["speech"]["text"].endswith("could be Hitler.")


@pytest.mark.parametrize("players", [5, 7, 9])
def test_a_language_model_is_shown_no_old_word(players):
    match, rng = Match("secret-hitler", players, seed=players, theme="woodland"), Random(0)
    while not match.game.outcome:
        turn = match.turn(match.game.awaited()[0])
        question = Question.of(turn, EVERYTHING)
        prompt = "\n".join(part["content"] for part in question.messages(advice="Ben: hitler 50%"))
        assert "Owls and Foxes" in prompt and not old_words(prompt)
        match.apply(turn.seat, rng.choice([*turn.moves, *turn.claims]))


def test_a_language_model_may_name_its_move_in_the_themes_words():
    deal = HITLER | {"decks": [["fascist", "liberal", "fascist"]]}
    match = Match("secret-hitler", 5, deal=deal, theme="woodland")
    while match.game.phase != "president_discard":
        seat = match.game.awaited()[0]
        match.apply(seat, match.turn(seat).moves[0])
    turn = match.turn(0)
    reply = Completion('{"move": "Discard owl and pass on fox, fox"}')
    move = read(reply, Question.of(turn, EVERYTHING)).move
    assert turn.view.secrets.hand[move.index] == "liberal"


def test_a_neutral_server_deals_no_other_theme_even_in_a_room_that_it_finds_stored(tmp_path):
    original = {"changes": {"theme": "original"}}
    with Server(tmp_path) as server:
        host = Native(server)
        host.do("create", game="secret-hitler", name="Ada", setup=original)
        seat = host.until("seated")
        server.command.append("--neutral")
        server.restart()

        listed = {game["name"]: game["neutral"] for game in json.loads(server.get("/api/games"))}
        assert listed["secret-hitler"]["only"] and listed["mafia"] is None
        host = Native(server)
        host.do("resume", room=seat["room"], token=seat["token"])
        host.ask("configure", setup=original)
        for _ in range(4):
            host.ask("add_bot")
        host.ask("start")
        assert host.board["options"]["theme"] == "woodland"

        other = Native(server)
        other.do("create", game="secret-hitler", name="Ben", setup=original)
        other.wait_for(lambda client: client.room)
        assert other.room["options"]["theme"] == "woodland"
