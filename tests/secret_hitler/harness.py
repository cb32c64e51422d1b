"""What the suite for every game needs to know about Secret Hitler."""

from typing import get_args

from turncoat.games.chance import SEED_BYTES, Chance
from turncoat.games.rules import BadSetup, Setup
from turncoat.games.secret_hitler import RULES
from turncoat.games.secret_hitler.options import Space

VALUES = {
    "liberal_policies": range(5, 13),
    "fascist_policies": range(6, 21),
    "fascist_start": range(4),
    **{f"power_{nth}": get_args(Space) for nth in range(1, 6)},
    "hitler_threshold": range(1, 6),
    "veto_threshold": range(1, 7),
    "hitler_knows": ("small_tables", "always", "never"),
    "tracker_reset": ("enacted", "elected"),
    "theme": ("original", "woodland"),
    **dict.fromkeys(("history", "claims", "silent_sessions"), (True, False)),
    **{f"{phase}_seconds": (0, 1, 3600) for phase in ("nomination", "vote", "session", "power")},
}


def draw_setup(rng):
    """A table size, and a set-up that it can play."""
    while True:
        players, boldness = rng.choice(RULES.players), rng.choice([0, 0.3, 1])
        changes = {name: rng.choice(among) for name, among in VALUES.items()}
        kept = {name: value for name, value in changes.items() if rng.random() < boldness}
        setup = Setup(rng.choice(list(RULES.presets)), kept)
        try:
            RULES.playable(players, setup)
        except BadSetup:
            continue
        return players, setup


def check_invariants(game):
    options, players = game.options, len(game.roles)
    unplayed = game.deck + game.hand + game.discards
    assert unplayed.count("liberal") + game.liberal == options.liberal_policies
    assert unplayed.count("fascist") + game.fascist == options.fascist_policies
    assert {role: game.roles.count(role) for role in game.roles} == options.lineup(players)
    held = {"president_discard": 3, "chancellor_discard": 2, "veto": 2}.get(game.phase, 0)
    assert len(game.hand) == held
    assert game.tracker in range(3)
    assert len(game.living) >= 3
    assert game.roles.index("hitler") not in game.cleared
    assert len({past.target for past in game.investigations}) == len(game.investigations)
    assert (game.phase == "over") == (game.outcome is not None) == (not game.awaited())
    if game.outcome:
        return
    assert game.liberal < 5 and game.fascist < 6
    assert game.roles.index("hitler") in game.living
    assert held or len(game.deck) >= 3
    assert game.president != game.chancellor
    assert {game.president, game.chancellor, *game.awaited()} <= {*game.living, None}
    for seat in set(range(players)) - set(game.living):
        assert not (game.legal_moves(seat) or game.claims(seat) or game.channels(seat))


def shuffled(items, among, rng):
    """The same items, with those at some places dealt again."""
    items, among = list(items), list(among)
    for place, item in zip(among, rng.sample([items[i] for i in among], len(among)), strict=True):
        items[place] = item
    return tuple(items)


def knows_every_role(game, seat):
    role = None if seat is None else game.roles[seat]
    small = len(game.roles) <= 6
    hitler_knows = {"small_tables": small, "always": True, "never": False}
    return role == "fascist" or (role == "hitler" and hitler_knows[game.options.hitler_knows])


def redeal_roles(game, seat, rng):
    if game.outcome or knows_every_role(game, seat):
        return game.roles
    seen = [past.target for past in game.investigations if past.president == seat]
    while True:
        roles = shuffled(game.roles, set(range(len(game.roles))) - {seat}, rng)
        same_party = all((roles[s] == "liberal") == (game.roles[s] == "liberal") for s in seen)
        if same_party and roles.index("hitler") not in game.cleared:
            return roles


def redeal(game, seat, rng):
    """A twin that differs in what this seat, or a spectator, cannot see at the table now."""
    twin = game.copy()
    twin.chance = Chance(rng.randbytes(SEED_BYTES))
    twin.given_decks = ()
    twin.roles = redeal_roles(game, seat, rng)
    twin.ballots = [
        ballot if ballot is None or voter == seat else rng.random() < 0.5
        for voter, ballot in enumerate(game.ballots)
    ]
    holder = game.president if game.phase == "president_discard" else game.chancellor
    hand, deck = len(game.hand), len(game.hand + game.deck)
    pile = game.hand + game.deck + game.discards
    hidden = set(range(len(pile)))
    if seat == holder:
        hidden -= set(range(hand))
    if seat == game.peeker:
        hidden -= set(range(hand, hand + game.peeked))
    pile = shuffled(pile, sorted(hidden), rng)
    twin.hand, twin.deck, twin.discards = pile[:hand], pile[hand:deck], pile[deck:]
    return twin
