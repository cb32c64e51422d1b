"""Asking Mafia's bots what they would do, and playing seeded games between them."""

from collections import Counter
from functools import cache
from random import Random

from turncoat import Match, bot_for, play
from turncoat.bots.mafia.mind import Mind
from turncoat.games.mafia.moves import ClaimResult

NINE = "mafia mafia2 detective ada ben cy dee eve fay"


def bot(seed=0, name="bayes"):
    return bot_for("mafia", name)(Random(seed))


def turn(table, name):
    return table.match.turn(table.seat(name))


def favourite(table, name):
    """Whom bots in this seat choose most often, and in what share of cases."""
    moves = Counter(bot(seed).move(turn(table, name)) for seed in range(40))
    [(move, count)] = moves.most_common(1)
    return table.names[move.target], count / 40


def suspicion(table, name, of):
    return Mind(turn(table, name), b"").mafia[table.seat(of)]


def name_as_mafia(table, name, target):
    table.play(name, ClaimResult(table.seat(target), mafia=True))


@cache
def games(count, players=7, town="bayes", mafia="bayes", **options):
    matches = [Match("mafia", players, seed=seed, **options) for seed in range(count)]
    for seed, match in enumerate(matches):
        names = [mafia if match.side(seat) == "mafia" else town for seat in match.seats]
        play(match, [bot(f"{seed}/{seat}", name) for seat, name in enumerate(names)])
    return matches


def town_share(matches):
    return sum(match.outcome.winner == "town" for match in matches) / len(matches)
