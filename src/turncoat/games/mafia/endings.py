"""When a game is over, and who has won it."""

from turncoat.games.events import Seat
from turncoat.games.game import DRAW, Outcome
from turncoat.games.mafia.role import LOVERS, MAFIA, TOWN
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.state import State


def wins_with(game: State, seat: Seat) -> str:
    return LOVERS if seat in game.star_crossed() else game.role(seat).side


def side_wins(game: State, side: str, reason: str) -> Outcome:
    members = tuple(seat for seat in range(len(game.roles)) if wins_with(game, seat) == side)
    return Outcome(side, reason, members)


def could_turn_the_day(game: State, seat: Seat) -> bool:
    """Whether a townsperson still has a shot, or a vote that outweighs another."""
    role = game.role(seat)
    shot = role.on_death or game.loaded(seat)
    return role.side == TOWN and (bool(shot) or role.unmasked_votes > 1)


def lone_win(game: State) -> Outcome | None:
    """If two come at once, the order of ROLES decides, and never that of the seats."""
    for role in ROLES.values():
        if win := role.wins_alone:
            for seat, name in enumerate(game.roles):
                alone = name == role.name and seat not in game.star_crossed()
                if alone and win.achieved(game, seat):
                    return Outcome(role.side, win.reason, (seat,))
    return None


def outcome(game: State) -> Outcome | None:
    if alone := lone_win(game):
        return alone
    if not game.living:
        return Outcome(DRAW, "everyone_died", ())
    if game.living == game.star_crossed():
        return side_wins(game, LOVERS, "lovers_left")
    if any(game.role(seat).bars_sides for seat in game.living):
        return None
    counted = [seat for seat in game.living if game.role(seat).counted]
    killers = [seat for seat in counted if game.role(seat).side == MAFIA]
    if not killers:
        return side_wins(game, TOWN, "mafia_gone")
    mafia = sum(wins_with(game, seat) == MAFIA for seat in killers)
    rest = len(counted) - mafia
    if mafia > rest:
        return side_wins(game, MAFIA, "outnumbered")
    at_parity = mafia == rest and game.options.mafia_win == "parity"
    if at_parity and not any(could_turn_the_day(game, seat) for seat in game.living):
        return side_wins(game, MAFIA, "parity")
    return None


def stalemate(game: State) -> Outcome | None:
    """Asked when a day and its night are over."""
    quiet = game.day - max(game.deaths[-1].day if game.deaths else 0, game.last_reprieve)
    if quiet >= game.options.quiet_days:
        return Outcome(DRAW, "stalemate", ())
    return None
