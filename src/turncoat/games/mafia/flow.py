"""Every change of phase.

    intro -> night -> anonymous_ballot -> discussion -> open_ballot -> runoff -> night ...

If the line-up has a late action, every night goes on to late_night. A stepwise night is
mafia_ballot -> detective_ballot. Every death passes through `settle`, which lets a lover grieve and
the dying shoot before it asks who has won. `step` grows whenever a phase opens or resumes.
"""

from turncoat.games.events import EVERYONE, Event, Events, Seat
from turncoat.games.game import Outcome
from turncoat.games.mafia import ballots, dawn, endings, lovers
from turncoat.games.mafia.facts import (
    Ballot,
    BallotOpened,
    Eliminated,
    Ended,
    NightFell,
    Shot,
    Unmasked,
    VotesCleared,
)
from turncoat.games.mafia.roles import ROLES, has_late_step
from turncoat.games.mafia.state import BALLOTS, Phase, Sequel, State


def awaited(game: State) -> list[Seat]:
    if game.phase == "over":
        return []
    if game.phase == "last_shot":
        return game.dying[:1]
    players = ballots.voters(game, game.phase) if game.phase in BALLOTS else game.living
    return [seat for seat in players if seat not in game.done]


def close_if_complete(game: State) -> Events:
    return [] if game.options.stepwise or awaited(game) else close(game)


def close(game: State) -> Events:
    """End the phase with what has been chosen so far."""
    match game.phase:
        case "intro":
            return evening(game) if game.options.first_phase == "night" else morning(game)
        case "mafia_ballot":
            return open_ballot(game, "detective_ballot")
        case "night" if has_late_step(game.roles):
            shown = dawn.preview(game)
            open_night_step(game, "late_night")
            return shown
        case "night" | "late_night" | "detective_ballot":
            moved_on = not game.options.stepwise and bool(awaited(game))
            return dawn.break_dawn(game, moved_on) + settle(game, "morning")
        case "anonymous_ballot":
            accused = ballots.two_accused(game)
            game.accused, game.drawn, game.choices = list(accused.seats), accused.drawn, {}
            enter(game, "discussion")
            return [Event(accused, game.table())]
        case "discussion":
            return open_ballot(game, "open_ballot")
        case "open_ballot" | "runoff":
            return verdict(game)
        case "last_shot":
            game.dying.pop(0)
            return settle(game, game.sequel)
        case "over":
            return []


def enter(game: State, phase: Phase) -> None:
    game.phase, game.done = phase, []
    game.step += 1


def open_night_step(game: State, phase: Phase) -> None:
    """The roles of the dead count too, or the number of choices would show who has died."""
    enter(game, phase)
    game.choices_a_night = max(1, *(len(game.due(ROLES[name])) for name in set(game.roles)))


def open_ballot(game: State, ballot: Ballot) -> Events:
    enter(game, ballot)
    opened = BallotOpened(ballot, tuple(ballots.candidates(game, ballot)))
    audience = ballots.onlookers(game, ballot)
    return [Event(opened, audience)] if audience else []


def count_day(game: State, half: str) -> Events:
    """Start the next day's number if this half comes first. Any events end the game."""
    if half == game.options.first_phase:
        if draw := endings.stalemate(game):
            return end(game, draw)
        game.day += 1
    return []


def evening(game: State) -> Events:
    if ending := count_day(game, "night"):
        return ending
    events: Events = [Event(NightFell(game.day), EVERYONE)]
    if game.options.stepwise:
        return events + open_ballot(game, "detective_ballot" if game.peaceful() else "mafia_ballot")
    open_night_step(game, "night")
    return events


def morning(game: State) -> Events:
    if ending := count_day(game, "day"):
        return ending
    game.claimants = []
    if game.options.anonymous_ballot:
        return open_ballot(game, "anonymous_ballot")
    enter(game, "discussion")
    return []


def verdict(game: State) -> Events:
    votes, most = ballots.open_votes(game), ballots.condemned(game)
    absent = ballots.absent(game, "open_ballot")
    drawn_from = tuple(most) if len(most) > 1 and game.options.ties == "lot" else ()
    game.choices = {}
    if len(most) > 1:
        if game.options.ties == "runoff" and game.phase == "open_ballot":
            game.tied = most
            return open_ballot(game, "runoff")
        most = game.by_lot("eliminate", most) if game.options.ties == "lot" else []
    game.accused, game.drawn, game.tied = [], (), []
    seat = most[0] if most else None
    if seat is not None and game.role(seat).spared and seat not in game.unmasked:
        game.last_reprieve = game.day
        spared = Event(Eliminated(None, votes, drawn_from, absent, spared=seat), EVERYONE)
        return [spared, *unmask(game, seat), *settle(game, "evening")]
    death = None if seat is None else game.kill(seat, "vote")
    return [Event(Eliminated(death, votes, drawn_from, absent), EVERYONE), *settle(game, "evening")]


def unmask(game: State, seat: Seat) -> Events:
    game.unmasked.append(seat)
    return [Event(Unmasked(seat, game.roles[seat]), EVERYONE)]


def shoot(game: State, shooter: Seat, target: Seat) -> Events:
    """A shot in the open interrupts the phase, which then goes on without the victim."""
    shot = Event(Shot(shooter, game.kill(target, "shot")), EVERYONE)
    return [shot, *(close(game) if game.phase == "last_shot" else settle(game, game.phase))]


def settle(game: State, sequel: Sequel) -> Events:
    return lovers.grieve(game) + go_on(game, sequel)


def go_on(game: State, sequel: Sequel) -> Events:
    if game.dying and game.living:
        game.phase, game.sequel = "last_shot", sequel
        game.step += 1
        return unmask(game, game.dying[0])
    if outcome := endings.outcome(game):
        return end(game, outcome)
    if sequel == "morning":
        return morning(game)
    if sequel == "evening":
        return evening(game)
    game.phase = sequel
    game.step += 1
    if sequel == "runoff" and not game.tied:
        game.choices = {}
        return verdict(game)
    cleared = clear_votes(game, sequel) if sequel in BALLOTS else []
    return cleared + close_if_complete(game)


def clear_votes(game: State, ballot: Ballot) -> Events:
    """Drop the votes of the dead and for the dead.

    The anonymous ballot starts afresh, as those who are awaited again would show how they voted.
    """
    votes = game.choices.pop(BALLOTS[ballot], {})
    cast = {voter: votes[voter] for voter in game.living if voter in votes}
    valid = () if ballot == "anonymous_ballot" else (None, *game.living)
    kept = {voter: target for voter, target in cast.items() if target in valid}
    game.choices[BALLOTS[ballot]], game.done = kept, list(kept)
    again = tuple(voter for voter in cast if voter not in kept)
    return [Event(VotesCleared(ballot, again), EVERYONE)] if again else []


def end(game: State, outcome: Outcome) -> Events:
    enter(game, "over")
    game.outcome, game.choices, game.dying = outcome, {}, []
    ended = Ended(outcome, tuple(game.roles), tuple(game.lovers), tuple(game.turned))
    return [Event(ended, EVERYONE)]
