"""On the first night makes two players lovers, and may be one of them."""

from functools import partial
from typing import TYPE_CHECKING

from turncoat.games.events import Seat
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import TOWN, NightAction, Role, Stage, Visit

if TYPE_CHECKING:
    from turncoat.games.mafia.state import State


def bind(night: Night, visit: Visit) -> None:
    night.bound.add(visit.target)


def not_chosen_for(action: str, game: "State", cupid: Seat) -> list[Seat]:
    taken = game.choices.get(action, {}).get(cupid)
    return [seat for seat in game.living if seat != taken]


def arrow(name: str, other: str) -> NightAction:
    return NightAction(name, Stage.BIND, bind, partial(not_chosen_for, other), first_night=True)


CUPID = Role("cupid", TOWN, most=1, night=(arrow("bind", "bind_to"), arrow("bind_to", "bind")))
