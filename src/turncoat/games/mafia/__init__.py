"""Mafia: a few who know each other kill by night, and the town votes by day."""

from turncoat.games.descriptor import Descriptor
from turncoat.games.mafia.deal import MafiaDeal
from turncoat.games.mafia.facts import MafiaFact
from turncoat.games.mafia.game import Mafia, start
from turncoat.games.mafia.moves import MafiaMove
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.mafia.presets import LINE_SETUP, PLAYERS, PRESETS
from turncoat.games.mafia.role import LOVERS
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.truth import judge
from turncoat.games.mafia.views import MafiaBoard, MafiaReveal, MafiaSecrets
from turncoat.games.rules import Rules

__all__ = ["GAME", "LINE_SETUP", "RULES"]

RULES = Rules(
    name="mafia",
    sides=(*dict.fromkeys(role.side for role in ROLES.values()), LOVERS),
    players=PLAYERS,
    presets=PRESETS,
    start=start,
    game=Mafia,
    deal=MafiaDeal,
    board=MafiaBoard,
    secrets=MafiaSecrets,
    reveal=MafiaReveal,
    move=MafiaMove,
    fact=MafiaFact,
    hosted_defaults={"ties": "runoff"},  # Nobody should be put out by a lot that nobody asked for.
    judge=judge,
)

GAME = Descriptor(
    RULES,
    bots="turncoat.bots.mafia:BOTS",
    phrases=PHRASES,
    beliefs="turncoat.bots.mafia.believer:MafiaBeliever",
    wording="turncoat.text.mafia:MafiaWording",
    encoding="turncoat.envs.mafia:MafiaEncoding",
    sampler="turncoat.offline.sampling.mafia:draw_past",
    web="turncoat:web/games/mafia",
    suggested_preset="balanced",
    suggested_players=8,
    variants={"werewolf": "village"},
)
