"""The roles, the first president and the deck."""

from collections import Counter

from turncoat.games import rules
from turncoat.games.chance import Chance
from turncoat.games.events import Event, Events, Seat
from turncoat.games.rules import BadSetup
from turncoat.games.secret_hitler.facts import RoleDealt
from turncoat.games.secret_hitler.game import SecretHitler
from turncoat.games.secret_hitler.options import Options
from turncoat.games.secret_hitler.policies import counted, shuffle
from turncoat.games.secret_hitler.rounds import open_round
from turncoat.games.secret_hitler.terms import VETOES_IN_A_ROW, Cards, Role, cards
from turncoat.games.secret_hitler.views import known_roles

ROLES: tuple[Role, ...] = ("liberal", "fascist", "hitler")


class Deal(rules.Deal, frozen=True):
    roles: tuple[Role, ...] | None = None
    president: Seat | None = None
    # The deck after each shuffle, top first; a short one fixes only the top. Play decides what a
    # later shuffle holds, so the move that reaches an impossible one raises BadSetup.
    decks: tuple[Cards, ...] = ()


def deal_roles(lineup: dict[str, int], deal: Deal, chance: Chance) -> tuple[Role, ...]:
    if deal.roles is None:
        return tuple(chance.shuffled([role for role in ROLES for _ in range(lineup[role])]))
    if Counter(deal.roles) != lineup:
        wanted = ", ".join(f"{count} {role}" for role, count in lineup.items())
        raise BadSetup("bad_roles", f"the roles must be {wanted}", **lineup)
    return tuple(deal.roles)


def first_president(players: int, deal: Deal, chance: Chance) -> Seat:
    if deal.president is None:
        return chance.choice(range(players))
    if deal.president not in range(players):
        text = f"the first president must be a seat from 0 to {players - 1}"
        raise BadSetup("bad_president", text, players=players)
    return deal.president


def start(players: int, options: Options, deal: Deal) -> tuple[SecretHitler, Events]:
    chance = Chance(deal.seed)
    roles = deal_roles(options.lineup(players), deal, chance)
    president = first_president(players, deal, chance)
    game = SecretHitler(
        options=options,
        chance=chance,
        roles=roles,
        living=tuple(range(players)),
        president=president,
        rotation=president,
        given_decks=deal.decks,
        fascist=options.fascist_start,
        # Otherwise the third veto in a row forces a policy, so they need no count.
        vetoes_left=VETOES_IN_A_ROW if options.tracker_reset == "elected" else None,
    )
    shuffle(game, cards(options.liberal_policies, options.fascist_policies - game.fascist))
    events: Events = [
        Event(RoleDealt(seat, role, known_roles(game, seat)), (seat,))
        for seat, role in enumerate(roles)
    ]
    return game, [*events, counted(game), *open_round(game, president)]
