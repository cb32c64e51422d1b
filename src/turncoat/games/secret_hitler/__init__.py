"""Secret Hitler, by Max Temkin, Mike Boxleiter, Tommy Maranges and Mackenzie Schubert."""

from turncoat.games.descriptor import Descriptor
from turncoat.games.rules import Rules
from turncoat.games.secret_hitler.deal import Deal, start
from turncoat.games.secret_hitler.facts import AnyFact
from turncoat.games.secret_hitler.game import SecretHitler
from turncoat.games.secret_hitler.moves import AnyMove
from turncoat.games.secret_hitler.options import PRESETS, Options
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.secret_hitler.terms import PARTIES, PLAYERS
from turncoat.games.secret_hitler.truth import judge
from turncoat.games.secret_hitler.views import Board, Reveal, Secrets
from turncoat.games.secret_hitler.woodland import WOODLAND

__all__ = ["GAME", "RULES", "Board", "Deal", "Options", "Reveal", "SecretHitler", "Secrets"]

RULES = Rules(
    name="secret-hitler",
    sides=PARTIES,
    players=PLAYERS,
    presets=PRESETS,
    start=start,
    game=SecretHitler,
    deal=Deal,
    board=Board,
    secrets=Secrets,
    reveal=Reveal,
    move=AnyMove,
    fact=AnyFact,
    judge=judge,
    neutral=WOODLAND,
)

GAME = Descriptor(
    RULES,
    bots="turncoat.bots.secret_hitler:BOTS",
    beliefs="turncoat.bots.secret_hitler.believer:SecretHitlerBeliever",
    phrases=PHRASES,
    wording="turncoat.text.secret_hitler:SecretHitlerWording",
    encoding="turncoat.envs.secret_hitler:SecretHitlerEncoding",
    sampler="turncoat.offline.sampling.secret_hitler:draw_past",
    web="turncoat:web/games/secret-hitler",
    suggested_preset="classic",
    suggested_players=7,
)
