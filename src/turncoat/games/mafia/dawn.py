"""From the night's choices to its results and its dead."""

from collections.abc import Iterator

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.mafia.ballots import team_choice
from turncoat.games.mafia.facts import Dawn, Detected, Result
from turncoat.games.mafia.night import Night
from turncoat.games.mafia.role import NightAction, Visit
from turncoat.games.mafia.state import State


def visits(game: State, action: NightAction) -> Iterator[Visit]:
    votes = game.choices.get(action.name, {})
    if not action.together:
        for seat, target in sorted(votes.items()):
            if target is not None:
                yield Visit(game.day, action.name, seat, target)
    elif (target := team_choice(game, action.name, votes)) is not None:
        willing = [seat for seat in votes if votes[seat] == target]
        yield Visit(game.day, action.name, game.by_lot(f"{action.name}_by", willing)[0], target)


def break_dawn(game: State) -> Events:
    roles = [game.role(seat) for seat in range(len(game.roles))]
    actions = {action.name: action for seat in game.living for action in roles[seat].night}
    night = Night(roles)
    night.resolve([v for name in sorted(actions) for v in visits(game, actions[name])], actions)
    game.visits += night.visits

    reports: list[tuple[tuple[Seat, ...], Result]] = [
        (game.partners(visit.seat, visit.action), result) for visit, result in night.reports
    ]
    if not any(visit.action == "investigate" for visit in night.visits):
        reports.append((game.able_to("investigate"), Detected(game.day, None, mafia=False)))

    events: Events = []
    for hearers, result in reports:
        # Stepwise, the detectives hear before dawn, so tonight's victim is still among them.
        if told := tuple(s for s in hearers if game.options.stepwise or s not in night.killed):
            events.append(Event(result, told))
            for seat in told:
                game.results[seat].append(result)
    deaths = tuple(game.kill(seat, "night") for seat in sorted(night.killed))
    return [*events, Event(Dawn(deaths), EVERYONE)]
