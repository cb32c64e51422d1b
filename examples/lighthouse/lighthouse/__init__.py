"""Lighthouse: one of the keepers is a wrecker, who puts out the lamp whenever nobody is looking."""

from lighthouse import terms
from lighthouse.game import Lighthouse, start
from turncoat.games.descriptor import Descriptor
from turncoat.games.rules import Deal, Rules

RULES = Rules(
    name="lighthouse",
    sides=("keeper", "wrecker"),
    players=range(4, 9),
    presets={"classic": lambda players: terms.HouseRules()},
    start=start,
    game=Lighthouse,
    deal=Deal,
    board=terms.LighthouseBoard,
    secrets=terms.LighthouseSecrets,
    reveal=terms.LighthouseReveal,
    move=terms.Watch | terms.Accuse,
    fact=terms.RoleDealt | terms.Chose | terms.Dawn | terms.Tried,
)

GAME = Descriptor(
    RULES,
    bots="lighthouse.bots:BOTS",
    wording="lighthouse.wording:LighthouseWording",
    web="lighthouse:web",
    suggested_players=5,
)
