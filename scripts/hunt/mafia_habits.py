"""Simple rules that a person might follow in Mafia. Where one gives None, the bot decides."""

from collections import Counter
from collections.abc import Callable
from random import Random

from turncoat import Turn
from turncoat.bots.mafia import BayesBot, day, stories
from turncoat.bots.mafia.false_results import false_result
from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Move, Seat
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole, Vote
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.speech import Phrase, Speech, spoken

Choice = Callable[[Mind], Seat | None]
Claim = ClaimRole | ClaimResult | None


class Habitual(BayesBot):
    def __init__(
        self,
        rng: Random,
        vote: Choice | None = None,
        kill: Choice | None = None,
        claim: Callable[[Mind], Claim] | None = None,
        talk: Callable[[Mind], list[Phrase] | None] | None = None,
        act: Callable[[Mind], Act | None] | None = None,
    ) -> None:
        super().__init__(rng)
        self.vote, self.kill, self.claims, self.talk, self.act = vote, kill, claim, talk, act

    def move(self, turn: Turn) -> Move:
        usual, mind = super().move(turn), Mind(turn, self.temper)
        wish: Move = usual
        if self.act and (act := self.act(mind)) in turn.moves:
            wish = act
        elif self.vote and isinstance(usual, Vote) and (seat := self.vote(mind)) is not None:
            wish = Vote(seat)
        elif self.kill and getattr(usual, "action", "") == "kill" and not mind.secrets.team_choices:
            wish = Act("kill", self.kill(mind))
        return wish if wish in turn.moves else usual

    def claim(self, turn: Turn) -> Move | None:
        if not (self.claims and turn.claims):
            return super().claim(turn)
        claim = self.claims(Mind(turn, self.temper))
        return claim if claim in turn.claims else None

    def speak(self, turn: Turn) -> Speech | None:
        mind = Mind(turn, self.temper)
        if not self.talk or mind.board.night or mind.seat not in mind.board.living:
            return super().speak(turn)
        said = [remark.phrase for remark in mind.today if remark.seat == mind.seat]
        fresh = [phrase for phrase in self.talk(mind) or () if phrase not in said]
        return spoken(PHRASES, fresh[0], turn.names) if fresh and mind.board.day else None


def never(mind: Mind) -> None:
    return None


def strangers(mind: Mind) -> list[Seat]:
    return [seat for seat in mind.others if seat not in mind.team]


def mates(mind: Mind) -> list[Seat]:
    return [seat for seat in mind.others if seat in mind.team]


def scapegoat(mind: Mind) -> Seat | None:
    """The stranger whom the table suspects most, which is the same for the whole team."""
    return max(strangers(mind), key=lambda seat: round(mind.public.mafia[seat], 3), default=None)


def as_a_bloc(mind: Mind) -> Seat | None:
    led = [vote.target for vote in mind.board.votes if vote.voter in mind.team]
    return led[0] if led else scapegoat(mind)


def with_the_crowd(mind: Mind) -> Seat | None:
    votes = Counter(vote.target for vote in mind.board.votes if vote.target in strangers(mind))
    return votes.most_common(1)[0][0] if votes else None


def against_a_teammate(mind: Mind) -> Seat | None:
    return None if mind.last_chance and mind.board.day > 1 else min(mates(mind), default=None)


def as_a_citizen(mind: Mind) -> Seat | None:
    return day.favourite(mind)


def sleuths(mind: Mind) -> list[Seat]:
    return [seat for seat in mind.claimants("detective") if seat in mind.board.living]


def against_the_first_claimant(mind: Mind) -> Seat | None:
    first = sleuths(mind)[: len(sleuths(mind)) > 1 or mind.plotting]
    return next((seat for seat in first if seat not in mind.team), None)


def against_the_second_claimant(mind: Mind) -> Seat | None:
    return next((seat for seat in sleuths(mind)[1:] if seat not in mind.team), None)


def against_whoever_is_named(mind: Mind) -> Seat | None:
    return next(
        (f.target for f in mind.record.findings if f.mafia and f.target in mind.others), None
    )


def against_a_cornered_claimant(mind: Mind) -> Seat | None:
    cornered = [c.seat for c in mind.record.claims if c.cornered and c.role != "citizen"]
    return next((seat for seat in cornered if seat in strangers(mind)), None)


def against_a_dissenter(mind: Mind) -> Seat | None:
    for ballot in mind.record.ballots[-1:]:
        for vote in ballot.votes:
            if ballot.death and vote.target != ballot.death.seat and vote.voter in strangers(mind):
                return vote.voter
    return None


def against_the_first_speaker(mind: Mind) -> Seat | None:
    return next((remark.seat for remark in mind.today if remark.seat in strangers(mind)), None)


def against_whoever_names_a_rival(mind: Mind) -> Seat | None:
    namers = [f.seat for f in mind.record.findings if f.mafia and f.target in sleuths(mind)]
    return next((seat for seat in reversed(namers) if seat in strangers(mind)), None)


def against_a_claimant_who_lives_on(mind: Mind) -> Seat | None:
    earlier = {claim.seat for claim in mind.board.claims if claim.day < mind.board.day}
    return next((seat for seat in sleuths(mind) if seat in earlier - mind.team), None)


def never_against_a_claimant(mind: Mind) -> Seat | None:
    quiet = {
        s: score for s, score in day.suspects(mind, mind.threat).items() if s not in mind.claimed
    }
    return None if mind.impostors else max(quiet, key=quiet.__getitem__, default=None)


def never_against_a_plain_citizen(mind: Mind) -> Seat | None:
    scores = day.suspects(mind, mind.threat)
    named = {finding.target for finding in mind.record.findings if finding.mafia}
    rest = [seat for seat in scores if mind.claimed.get(seat) != "citizen" or seat in named]
    return max(rest, key=scores.__getitem__, default=None)


TOWN_VOTES = (
    *(against_the_first_claimant, against_the_second_claimant, against_whoever_is_named),
    *(against_a_cornered_claimant, against_a_dissenter, against_the_first_speaker),
    *(against_whoever_names_a_rival, against_a_claimant_who_lives_on, never_against_a_claimant),
    never_against_a_plain_citizen,
)


def reveals_at_once(mind: Mind) -> Act:
    return Act("reveal", None)


def shoots_at_once(mind: Mind) -> Act | None:
    return Act("shoot", day.favourite(mind)) if mind.board.phase == "open_ballot" else None


def at_random(mind: Mind) -> Seat | None:
    return max(strangers(mind), key=mind.whim, default=None)


def never_a_claimant(mind: Mind) -> Seat | None:
    return min(
        strangers(mind), key=lambda s: (s in mind.claimed, mind.public.mafia[s]), default=None
    )


def the_hunter_first(mind: Mind) -> Seat | None:
    return next((s for s in mind.claimants("hunter") if s in strangers(mind)), None)


def campaigns(mind: Mind) -> list[Phrase]:
    seat = scapegoat(mind)
    keys = ("mafia.vote_for", "mafia.suspect", "mafia.liar")
    return [] if seat is None else [Phrase(key, (seat,)) for key in keys]


def vouches_for_the_team(mind: Mind) -> list[Phrase]:
    return [Phrase("mafia.trust", (mate,)) for mate in mates(mind)]


def asks_every_role(mind: Mind) -> list[Phrase]:
    return [Phrase("mafia.ask_role", (seat,)) for seat in sorted(strangers(mind), key=mind.whim)]


def posing(mind: Mind, now: bool, first: ClaimResult | None = None) -> Claim:
    """Claims to be a detective when it is time to, and then gives a result for each night."""
    if mind.claimed.get(mind.seat) != "detective":
        plausible = mind.record.nights and mind.public.shown.unseen("detective")
        return ClaimRole("detective") if now and plausible else None
    return first if first and not mind.findings(mind.seat) else false_result(mind)


def leads(mind: Mind) -> bool:
    return mind.seat == min(mind.team.intersection(mind.board.living))


def one_smears_at_once(mind: Mind) -> Claim:
    return posing(mind, leads(mind), ClaimResult(scapegoat(mind) or 0, mafia=True))


def one_clears_a_teammate(mind: Mind) -> Claim:
    return posing(mind, leads(mind), ClaimResult(min(mates(mind) or mind.others), mafia=False))


def one_sells_a_teammate(mind: Mind) -> Claim:
    return posing(mind, leads(mind), ClaimResult(min(mates(mind) or mind.others), mafia=True))


def all_at_once(mind: Mind) -> Claim:
    return posing(mind, True)


def one_on_the_last_chance(mind: Mind) -> Claim:
    return posing(mind, leads(mind) and mind.last_chance and mind.board.day > 1)


def one_counters_any_detective(mind: Mind) -> Claim:
    return posing(mind, leads(mind) and bool(sleuths(mind)))


def one_unless_a_detective_has(mind: Mind) -> Claim:
    return posing(mind, leads(mind) and mind.board.phase == "discussion" and not sleuths(mind))


def one_names_the_detective(mind: Mind) -> Claim:
    rivals = [seat for seat in sleuths(mind) if seat not in mind.team]
    named = ClaimResult(rivals[0], mafia=True) if rivals else None
    return posing(mind, leads(mind) and bool(rivals), named)


def one_smears_in_the_ballot(mind: Mind) -> Claim:
    late = leads(mind) and mind.board.phase == "open_ballot"
    return posing(mind, late, ClaimResult(scapegoat(mind) or 0, mafia=True))


def detective_in_danger(mind: Mind) -> Claim:
    back = ClaimResult(mind.accusers[0], mafia=True) if mind.accusers else None
    return posing(mind, mind.in_danger, back)


def another_role(mind: Mind) -> Claim:
    roles = [role for role in ("doctor", "witch", "hunter") if role in mind.board.lineup]
    return ClaimRole(roles[0]) if roles and leads(mind) else stories.next_claim(mind)


def another_role_in_danger(mind: Mind) -> Claim:
    roles = [role for role in ("doctor", "witch", "hunter") if mind.public.shown.unseen(role)]
    fits = roles and mind.in_danger and mind.seat not in mind.claimed
    return ClaimRole(roles[0]) if fits else stories.next_claim(mind)


BLUFFS = (
    *(one_smears_at_once, one_clears_a_teammate, one_sells_a_teammate, all_at_once),
    *(one_on_the_last_chance, one_counters_any_detective, one_unless_a_detective_has),
    *(one_names_the_detective, one_smears_in_the_ballot),
    *(detective_in_danger, another_role, another_role_in_danger),
)


def tells_all(mind: Mind) -> Claim:
    return stories.next_claim(mind) if mind.seat in mind.claimed else ClaimRole(mind.role)


def telling(mind: Mind, *quiet: str) -> Claim:
    return stories.next_claim(mind) if mind.role in quiet else tells_all(mind)


def tells_all_but_the_cursed(mind: Mind) -> Claim:
    return telling(mind, "cursed")


def tells_a_minor_role(mind: Mind) -> Claim:
    return telling(mind, "cursed", "citizen", "detective", "doctor")


def only_a_guilty_result(mind: Mind) -> Claim:
    waits = mind.role == "detective" and not any(stories.detected(mind).values())
    return None if waits and not mind.in_danger else stories.next_claim(mind)


DISCLOSURES = (tells_all, tells_all_but_the_cursed, tells_a_minor_role, only_a_guilty_result)
