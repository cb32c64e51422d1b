"""What a bot that poses as a detective or a tracker says that it has found."""

from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.showdown import is_showdown
from turncoat.games.events import Seat
from turncoat.games.mafia.moves import ClaimResult
from turncoat.games.mafia.role import MAFIA

FINISHING = 1.6  # How much more often it names a bystander on a day that can decide the game.
VOUCHING = 0.1  # Its leaning to clear a teammate, without which being cleared would be proof.
MERCY = 0.3  # That a false detective clears a rival, where a true one might have to.
CITIZENS_MERCY = 0.75  # The same from a citizen, whose rival is most likely the detective.


def scapegoat(mind: Mind, bystanders: list[Seat]) -> Seat:
    spared = 0 if mind.whim("sacrifice") < 0.2 and not mind.last_chance else 2
    return max(bystanders, key=lambda s: mind.cover[s] + mind.whim(s) - spared * (s in mind.team))


def mercy(mind: Mind) -> float:
    if mind.role == "citizen":
        return CITIZENS_MERCY
    return MERCY * (mind.public.shown.has_disguises() or is_showdown(mind))


def false_result(mind: Mind) -> ClaimResult | None:
    """One for each night, and the same as a teammate's where one has told the tale already."""
    told = {finding.target for finding in mind.findings(mind.seat)} | {mind.seat}
    tale = [finding for finding in mind.record.findings if finding.seat in mind.team]
    for finding in tale:
        if finding.target not in told:
            return ClaimResult(finding.target, finding.mafia)
    night = len({finding.target for finding in tale}) + 1
    living = [seat for seat in mind.others if seat not in {*told, *mind.colleagues, mind.lover}]
    if night > len(mind.record.nights) or not living:
        return None
    return invention(mind, night, living, told)


def invention(mind: Mind, night: int, living: list[Seat], told: set[Seat]) -> ClaimResult:
    """What a detective in this seat might have found, each kind of result about as often.

    Any other mix would let the table tell the false claimant from the true by the story alone.
    """
    rivals = set(mind.claimants("detective")) - mind.team
    latest = night == len(mind.record.nights)  # A true one would have told of mafia at once.
    dead = [death for death in mind.board.deaths if death.day >= night and death.side != MAFIA]
    late = [death.seat for death in dead if death.seat not in told | rivals]
    # With one mafioso dealt, to clear a bystander is to risk the detective's answer.
    alone = mind.plotting and mind.public.shown.mafia == 1
    caution = 0.3 * (alone and not rivals)

    def reluctance(seat: Seat) -> float:
        leaning = caution * (seat in late) + VOUCHING * (seat in mind.team)
        return mind.whim((night, seat)) + (seat in rivals and not latest) - leaning

    target = min(living + late, key=reluctance)
    if target in late:
        return ClaimResult(target, mafia=False)
    if target in rivals:
        return ClaimResult(target, mafia=mind.whim("disguise") >= mercy(mind))
    zeal = FINISHING if mind.last_chance else 1
    if latest and mind.whim("smear") < zeal * mind.cover[target]:
        return ClaimResult(scapegoat(mind, [s for s in living if s not in rivals]), mafia=True)
    return ClaimResult(target, mafia=False)


def false_sighting(mind: Mind) -> list[tuple[Seat, Seat]]:
    """A false tracker may once put a suspect at the scene of the latest killing."""
    posing = mind.role != "tracker" and mind.claimed.get(mind.seat) == "tracker"
    if not posing or mind.seat in dict(mind.record.sightings) or mind.whim("sighting") > 0.5:
        return []
    killed = [death.seat for death in mind.board.deaths if death.cause == "night"]
    strangers = [seat for seat in mind.board.living if seat not in mind.team]
    return [(max(strangers, key=mind.cover.__getitem__), seat) for seat in killed[-1:] if strangers]
