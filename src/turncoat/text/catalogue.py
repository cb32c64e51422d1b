"""Each game's wording."""

from collections.abc import Sequence

from turncoat.text.mafia import MafiaWording
from turncoat.text.secret_hitler import SecretHitlerWording
from turncoat.text.wording import Wording

WORDINGS: dict[str, type[Wording]] = {
    "secret-hitler": SecretHitlerWording,
    "mafia": MafiaWording,
}


def wording(game: str, names: Sequence[str]) -> Wording:
    return WORDINGS.get(game, Wording)(names)
