"""Every game, by name."""

from turncoat.games import mafia, secret_hitler
from turncoat.games.rules import Rules

GAMES: dict[str, Rules] = {
    "secret-hitler": secret_hitler.RULES,
    "mafia": mafia.RULES,
}
