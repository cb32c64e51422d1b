"""From the night's choices to its results and its dead."""

from collections.abc import Iterator

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.mafia import lovers
from turncoat.games.mafia.ballots import team_favourites
from turncoat.games.mafia.facts import Dawn, Detected, Result, TieDrawn, Turned
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import NightAction, Visit
from turncoat.games.mafia.state import State


def visits(game: State, action: NightAction) -> Iterator[Visit]:
    votes = game.choices.get(action.name, {})
    if not action.together:
        for seat, target in sorted(votes.items()):
            if target is not None:
                yield Visit(game.day, action.name, seat, target)
    elif tied := team_favourites(game, votes):
        target = game.by_lot(action.name, tied)[0]
        willing = [seat for seat in votes if votes[seat] == target]
        visitor = game.by_lot(f"{action.name}_by", willing)[0]
        yield Visit(game.day, action.name, visitor, target, drawn=len(tied) > 1)


def ties_drawn(game: State, plans: list[Visit]) -> Events:
    """Each team is told what a lot made of its own votes."""
    events: Events = []
    for visit in (visit for visit in plans if visit.drawn):
        tied = tuple(team_favourites(game, game.choices[visit.action]))
        drawn = TieDrawn(game.day, visit.action, tied, visit.target)
        events.append(Event(drawn, game.able_to(visit.action)))
    return events


def resolve(game: State) -> tuple[Night, Events]:
    """Turn the choices so far into plans, and work out what the night's plans come to."""
    roles = [game.role(seat) for seat in range(len(game.roles))]
    actions = {action.name: action for seat in game.living for action in roles[seat].night}
    plans = [visit for name in sorted(actions) for visit in visits(game, actions[name])]
    events = ties_drawn(game, plans)
    game.plans += plans
    game.choices = {}
    night = Night(roles)
    night.resolve(game.plans, actions)
    return night, events


def tell(game: State, hearers: tuple[Seat, ...], result: Result) -> Events:
    for seat in hearers:
        game.results[seat].append(result)
    return [Event(result, hearers)] if hearers else []


def preview(game: State) -> Events:
    """Between a night's two steps, show those who act late what they may know of the first."""
    night, events = resolve(game)
    for seat in game.living:
        for action in game.role(seat).night:
            if action.preview and action.name not in game.spent(seat):
                events += tell(game, (seat,), action.preview(night, game.day, seat))
    return events


def turn(game: State, seats: set[Seat]) -> Events:
    game.turned += sorted(seats)
    facts = (Turned(seat, game.team(seat)) for seat in sorted(seats))
    return [Event(fact, tuple(mate.seat for mate in fact.team)) for fact in facts]


def break_dawn(game: State, moved_on: bool) -> Events:
    night, events = resolve(game)
    game.visits += night.visits
    game.plans = []

    reports: list[tuple[tuple[Seat, ...], Result]] = [
        (game.partners(visit.seat, visit.action), result) for visit, result in night.reports
    ]
    if not any(visit.action == "investigate" for visit in night.visits):
        reports.append((game.able_to("investigate"), Detected(game.day, None, mafia=False)))

    for hearers, result in reports:
        # Stepwise, the detectives hear before dawn, so tonight's victim is still among them.
        told = tuple(s for s in hearers if game.options.stepwise or s not in night.killed)
        events += tell(game, told, result)
    turned = night.turned - night.killed
    events += lovers.pair(game, night.bound) + turn(game, turned)
    if turned or night.foiled:
        game.last_reprieve = game.day
    deaths = tuple(game.kill(seat, "night") for seat in sorted(night.killed))
    return [*events, Event(Dawn(deaths, moved_on), EVERYONE)]
