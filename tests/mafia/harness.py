"""What the suite for every game needs to know about Mafia."""

from collections import Counter

from turncoat.games.chance import SEED_BYTES, Chance
from turncoat.games.mafia import LINE_SETUP, RULES, menus
from turncoat.games.mafia.moves import Act, Vote
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.state import BALLOTS, NIGHT_STEPS
from turncoat.games.rules import BadSetup, Setup

TIMERS = ("intro", "night", "anonymous", "discussion", "open", "last_shot")
SWITCHES = ("peaceful_night", "killer_waits", "hold_fire", "self_vote", "private_talk_in_replays")
VALUES = {
    "first_phase": ("night", "day"),
    "mafia_win": ("outnumber", "parity"),
    "reveal": ("verdict", "role", "side", "nothing"),
    "quiet_days": range(2, 11),
    "ties": ("lot", "runoff", "nobody"),
    "abstain": ("off", "uncounted", "counted"),
    "theme": ("mafia", "werewolf"),
    **dict.fromkeys(("claims", "anonymous_ballot", *SWITCHES), (True, False)),
    **{f"{phase}_seconds": (0, 1, 3600) for phase in TIMERS},
}


def draw_roles(players, rng):
    roles = Counter()
    for name in rng.choices(list(ROLES), k=rng.randint(2, players)):
        roles[name] = min(max(roles[name] + 1, ROLES[name].least), ROLES[name].most)
    return dict(roles)


def draw_setup(rng):
    """A table size, and a set-up that it can play. Small tables reach the endgame sooner."""
    players, kind = min(rng.choices(RULES.players, k=2)), rng.random()
    if kind < 0.1:
        return players, LINE_SETUP
    while True:
        boldness = rng.choice([0, 0.3, 1])
        changes = {key: rng.choice(of) for key, of in VALUES.items() if rng.random() < boldness}
        if kind > 0.3:
            changes["roles"] = draw_roles(players, rng)
        setup = Setup(rng.choice(list(RULES.presets)), changes)
        try:
            RULES.playable(players, setup)
        except BadSetup:
            continue
        return players, setup


def check_invariants(game):
    seats, living = range(len(game.roles)), set(game.living)
    dead = [death.seat for death in game.deaths]
    assert Counter(game.roles) == game.options.lineup(len(seats))
    assert sorted(game.living + dead) == list(seats)
    assert len(set(game.unmasked)) == len(game.unmasked)
    assert len(set(game.done)) == len(game.done)
    assert (game.phase == "over") == (game.outcome is not None)
    assert (game.phase == "last_shot") == bool(game.dying)
    assert {*game.accused, *game.tied} <= living
    assert set(game.dying) <= set(dead)
    assert len(living.intersection(game.lovers)) in (0, 2)
    assert game.phase == "late_night" or not game.plans
    if game.outcome:
        return
    if game.phase in NIGHT_STEPS:
        assert len({len(game.secrets(seat).tonight) for seat in living}) == 1
    assert game.awaited() or game.options.stepwise
    for seat in set(dead) - set(game.dying[:1]):
        assert not (game.legal_moves(seat) or game.claims(seat) or seat in game.awaited())
        assert not living & {s for hearers in game.channels(seat).values() for s in hearers}
    if game.phase != "last_shot":
        assert any(game.role(seat).side in ("mafia", "serial_killer") for seat in living)
        for votes in game.choices.values():
            assert {*votes, *votes.values()} <= {*living, None}


def redeal_roles(game, seat, rng):
    """Swap roles about, keeping whatever the rules have shown to this seat."""
    roles, true = list(game.roles), [game.role(place) for place in range(len(game.roles))]
    shown = {*game.unmasked, *(death.seat for death in game.deaths if death.role)}
    shown |= set() if seat is None else {ally.seat for ally in game.allies(seat)}
    shown |= {death.seat for death in game.deaths if death.side and death.seat in game.turned}
    sided = {death.seat for death in game.deaths if death.side}

    def passes_for(place, name):
        role, real = ROLES[name], true[place]
        if place == seat and (role.believes or name) != (real.believes or real.name):
            return False
        return role.side == real.side or place not in sided

    hidden = sorted(set(range(len(roles))) - shown)
    for _ in range(0 if game.outcome or len(hidden) < 2 else 3 * len(hidden)):
        one, other = rng.sample(hidden, 2)
        if passes_for(one, roles[other]) and passes_for(other, roles[one]):
            roles[one], roles[other] = roles[other], roles[one]
    return roles


def redeal_bonds(game, twin, seat, rng):
    """Others are in love, or have turned, as far as this seat has not been shown."""
    if seat not in game.lovers and set(game.lovers) <= set(game.living) and game.romance:
        strangers = [other for other in game.living if other != seat]
        twin.lovers = sorted(rng.sample(strangers, 2)) if len(strangers) > 1 else []
    known = {death.seat for death in game.deaths if death.side}
    in_mafia = seat is not None and game.role(seat).team == "mafia"
    if not in_mafia:
        cursed = [s for s, name in enumerate(twin.roles) if ROLES[name].turns and s != seat]
        twin.turned = [
            s for s in cursed if (s in game.turned if s in known else rng.random() < 0.5)
        ]


def redeal_night(game, twin, seat, rng):
    """Others choose afresh by their new roles, or have not chosen yet."""
    own = () if seat not in game.living else game.role(seat).night
    shared = {action.name for action in own if action.together}
    twin.done = [seat] if seat in game.done else []
    twin.choices = {
        action: {voter: votes[voter] for voter in votes if voter == seat or action in shared}
        for action, votes in game.choices.items()
    }
    for other in set(game.living) - {seat}:
        moves = [move for move in twin.legal_moves(other) if isinstance(move, Act | Vote)]
        for move in rng.sample(moves, min(len(moves), rng.randrange(3))):
            action = move.action if isinstance(move, Act) else BALLOTS[game.phase]
            if action not in shared:
                twin.choices.setdefault(action, {})[other] = move.target
        if all(other in twin.choices.get(name, ()) for name in menus.night_choices(twin, other)):
            twin.done.append(other)


def redeal(game, seat, rng):
    """A twin that differs in what this seat, or a spectator, cannot see at the table now."""
    twin = game.copy()
    twin.chance, twin.lots = Chance(rng.randbytes(SEED_BYTES)), ()
    twin.roles = redeal_roles(game, seat, rng)
    twin.results = [told if other == seat else [] for other, told in enumerate(game.results)]
    if not game.outcome:
        twin.visits = [visit for visit in game.visits if visit.seat == seat]
        twin.plans = [visit for visit in game.plans if visit.seat == seat]
        redeal_bonds(game, twin, seat, rng)
    if game.covert():
        redeal_night(game, twin, seat, rng)
    elif game.phase == "intro" and game.options.stepwise:
        twin.done = [
            s for s in game.living if (s in game.done if s == seat else rng.random() < 0.5)
        ]
    for voter in set(twin.choices.get("accuse", ())) - {seat}:
        twin.choices["accuse"][voter] = rng.choice(game.living)
    return twin
