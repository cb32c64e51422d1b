"""A self-hosted server for the party games Secret Hitler and Mafia, and an API for their bots."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turncoat.bots.answers import BotFault as BotFault
    from turncoat.bots.beliefs import beliefs as beliefs
    from turncoat.bots.beliefs import public_beliefs as public_beliefs
    from turncoat.bots.bot import Answer as Answer
    from turncoat.bots.bot import Bot as Bot
    from turncoat.bots.bot import Turn as Turn
    from turncoat.bots.bot import WholeTurnBot as WholeTurnBot
    from turncoat.bots.catalogue import bot_for as bot_for
    from turncoat.client.client import Client as Client
    from turncoat.client.connection import NoSeat as NoSeat
    from turncoat.client.connection import Refused as Refused
    from turncoat.games.events import Move as Move
    from turncoat.games.game import IllegalMove as IllegalMove
    from turncoat.games.game import Outcome as Outcome
    from turncoat.games.recording import Recording as Recording
    from turncoat.games.replay import BadRecording as BadRecording
    from turncoat.games.replay import replay as replay
    from turncoat.games.rules import BadSetup as BadSetup
    from turncoat.games.speech import Speech as Speech
    from turncoat.offline.match import Match as Match
    from turncoat.offline.reader import read_recordings as read_recordings
    from turncoat.offline.referee import play as play
    from turncoat.offline.sampling.sample import sample_match as sample_match
    from turncoat.text.turn import render as render
else:
    # Each is imported on first use, so that the server's start-up pays for none of them.
    _HOMES = {
        "Answer": "bots.bot",
        "BadRecording": "games.replay",
        "BadSetup": "games.rules",
        "Bot": "bots.bot",
        "BotFault": "bots.answers",
        "Client": "client.client",
        "IllegalMove": "games.game",
        "Match": "offline.match",
        "Move": "games.events",
        "NoSeat": "client.connection",
        "Outcome": "games.game",
        "Recording": "games.recording",
        "Refused": "client.connection",
        "Speech": "games.speech",
        "Turn": "bots.bot",
        "WholeTurnBot": "bots.bot",
        "beliefs": "bots.beliefs",
        "bot_for": "bots.catalogue",
        "play": "offline.referee",
        "public_beliefs": "bots.beliefs",
        "read_recordings": "offline.reader",
        "render": "text.turn",
        "replay": "games.replay",
        "sample_match": "offline.sampling.sample",
    }
    __all__ = list(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'turncoat' has no attribute {name!r}")
        return getattr(import_module(f"turncoat.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
