"""Why a bot thinks well or ill of a seat, or did what it did: the strongest fact on record.

A fascist gives the reasons of the liberal whom it pretends to be, so they tell nothing of its role.
"""

from collections.abc import Iterable, Iterator

from turncoat.bots.secret_hitler.choices import choose_claim, choose_move
from turncoat.bots.secret_hitler.history import Round, through_session
from turncoat.bots.secret_hitler.mind import SURE, Mind
from turncoat.games.events import Seat
from turncoat.games.secret_hitler.claims import card_stories
from turncoat.games.secret_hitler.moves import JA, VOTES, ClaimHand
from turncoat.games.speech import Phrase

STANDS_OUT = 0.12  # From the average suspicion.
HITLER_ALARM = 0.25
LATELY = 3  # Phases, after which a question or a remark is stale.


def say(key: str, *seats: Seat) -> Phrase:
    return Phrase(f"hitler.{key}", seats)


def unsaid(mind: Mind, phrases: Iterable[Phrase], otherwise: Phrase) -> Phrase:
    """The first that it has not just said, so that a second "why?" gets a second reason."""
    said = mind.heard_since(mind.board.step - LATELY)
    return min(phrases, key=lambda phrase: said.count((mind.seat, phrase)), default=otherwise)


def impression(mind: Mind, seat: Seat) -> int:
    """1 if the seat stands out as suspect, -1 if as trustworthy, and otherwise 0."""
    lead = float(mind.cover.fascist[seat] - mind.cover.fascist.sum() / (mind.players - 1))
    return (lead > STANDS_OUT) - (lead < -STANDS_OUT)


def could_win_as_hitler(mind: Mind, seat: Seat) -> bool:
    return mind.cover.belief.zone and bool(mind.cover.hitler[seat] > HITLER_ALARM)


def policies_of(mind: Mind, seat: Seat) -> list[str | None]:
    return [round.enacted for round in mind.rounds if seat in (round.president, round.chancellor)]


def witnesses(mind: Mind, seat: Seat, stance: int) -> Iterator[Seat]:
    """Those who have taken that stance on the seat, and are not suspect themselves."""
    for speaker, subject, taken in mind.heard:
        if (subject, taken) == (seat, stance) and speaker != mind.seat:
            yield from [speaker] * (impression(mind, speaker) <= 0)


def on_word_of(mind: Mind, witness: Seat, key: str, seat: Seat) -> Phrase:
    """A witness who asks is not told what they themselves said."""
    asks = (witness, say("why", mind.seat)) in mind.heard_since(mind.board.step - LATELY)
    return say("why_word" if asks else key, seat, witness)


def charges(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    """Strongest first."""
    own_last = sorted(mind.rounds, key=lambda r: any(mind.seat in pair for pair in r.quarrels))
    for round in reversed(own_last):
        for president, other in round.quarrels:
            found = other == round.target and round.party_claim == "fascist"
            if (president, other) == (mind.seat, seat) and found:
                yield say("found_fascist", seat)
            elif {president, other} == {mind.seat, seat}:
                yield say("why_lied", seat)
            elif other == seat and found and impression(mind, president) <= 0:
                yield on_word_of(mind, president, "why_accused", seat)
            elif seat in (president, other):
                yield say("why_quarrel", president, other)
    if failures := policies_of(mind, seat).count("fascist"):
        yield say("why_governments" if failures > 1 else "why_government", seat)
    if could_win_as_hitler(mind, seat):
        yield say("warning", seat)
    if impression(mind, seat) > 0:
        yield say("why_others", seat)


def credits(mind: Mind, seat: Seat, nominee: bool) -> Iterator[Phrase]:
    """Hitler wins only as chancellor, so not being Hitler is a credit only to a nominee."""
    has_seen = False  # Then what others say adds nothing, and may only repeat its own word.
    for round in mind.rounds:
        if round.target == seat and round.party_claim == "liberal":
            if round.president == mind.seat:
                has_seen = True
                yield say("found_liberal", seat)
            elif impression(mind, round.president) <= 0:
                yield on_word_of(mind, round.president, "why_vouched", seat)
    # The board may have cleared the seat since the vote that is being explained.
    cleared = seat in mind.board.cleared and mind.cover.hitler[seat] < 1 - SURE
    if nominee and mind.cover.belief.zone and cleared:
        yield say("why_cleared", seat)
    if "liberal" in policies_of(mind, seat):
        yield say("why_liberal", seat)
    for witness in () if has_seen else witnesses(mind, seat, -1):
        yield on_word_of(mind, witness, "why_vouched", seat)
    for pair in (pair for round in mind.rounds for pair in round.quarrels if seat in pair):
        (other,) = set(pair) - {seat}
        if mind.cover.fascist[other] > mind.cover.fascist[seat]:
            yield say("why_sided", seat, other)
    if not any(charges(mind, seat)):
        yield say("why_nothing", seat)


def against(mind: Mind, seat: Seat) -> Phrase:
    heard = (on_word_of(mind, witness, "why_accused", seat) for witness in witnesses(mind, seat, 1))
    return unsaid(mind, [*charges(mind, seat), *heard], say("why_hunch"))


def in_favour(mind: Mind, seat: Seat) -> Phrase:
    return unsaid(mind, credits(mind, seat, nominee=False), say("why_hunch"))


def for_office(mind: Mind, seat: Seat, nominee: bool) -> Phrase:
    """Why it would have the seat in office, which need not mean that it trusts them."""
    untried = not any(policies_of(mind, seat))
    otherwise = say("why_unknown", seat) if untried else say("why_best")
    return unsaid(mind, credits(mind, seat, nominee), otherwise)


def votes_ja(mind: Mind) -> bool:
    ballot = mind.secrets.ballot
    return choose_move(mind, VOTES) == JA if ballot is None else ballot


def for_ballot(mind: Mind, chancellor: Seat, ja: bool) -> Phrase:
    """In the mind's last round."""
    board, president, presidents_left = mind.board, mind.rounds[-1].president, mind.presidents_left
    officers = [seat for seat in (president, chancellor) if seat != mind.seat]
    worse = max(officers, key=lambda seat: mind.cover.fascist[seat])
    if ja:
        if not presidents_left:
            return say("why_tracker")
        return for_office(mind, worse, nominee=worse == chancellor)
    doubts = [*charges(mind, worse)]
    if chancellor != mind.seat and could_win_as_hitler(mind, chancellor):
        doubts.append(say("warning", chancellor))
    if not presidents_left:
        doubts.append(say("why_forced"))
    elif mind.seat in presidents_left and mind.seat != president:
        doubts.append(say("why_turn"))
    elif len(mind.rounds) == board.round and board.phase == "vote":  # The wait is still ahead.
        hopes = [s for s in presidents_left if s != mind.seat and impression(mind, s) < 0]
        doubts += [say("why_wait", seat) for seat in hopes[:1]]
    return unsaid(mind, doubts, say("why_better"))


def for_power(mind: Mind, round: Round) -> Phrase:
    assert round.target is not None
    if round.power == "investigation":
        return say("why_unknown", round.target)
    if round.power == "execution":
        return against(mind, round.target)
    return for_office(mind, round.target, nominee=False)


def last_hand(mind: Mind) -> Phrase:
    """What it claimed when last in office. Where there are no claims, what it would have."""
    for number, round in reversed(list(enumerate(mind.rounds, 1))):
        if not round.elected or mind.seat not in (round.president, round.chancellor):
            continue
        if not round.governed:
            return say("not_yet")
        presided = round.president == mind.seat
        count = round.drawn_claim if presided else round.passed_claim
        if count is None:
            stories = card_stories(number, "president_hand" if presided else "chancellor_hand")
            # A liberal's story never changes, so nothing that came later may change a fascist's.
            story = choose_claim(mind.recalling(through_session(mind.turn.log, number)), stories)
            assert isinstance(story, ClaimHand)
            count = story.cards.count("liberal")
        return say(f"{'drew' if presided else 'got'}_{count}")
    return say("no_hand")


def for_itself(mind: Mind) -> Phrase:
    """Why it should be believed."""
    policies = policies_of(mind, mind.seat)
    records = [say("why_record")] * ("liberal" in policies)
    return unsaid(mind, records + [say("why_clean")] * ("fascist" not in policies), last_hand(mind))


def for_last_act(mind: Mind) -> Phrase:
    board, rounds = mind.board, mind.rounds
    if board.phase == "vote" and board.president == mind.seat and board.chancellor is not None:
        if not votes_ja(mind):
            return say("why_best")
        return for_office(mind, board.chancellor, nominee=True)
    for number, round in reversed(list(enumerate(rounds, 1))):
        if round.chancellor is None or (ja := round.ballots[mind.seat]) is None:
            continue
        if round.president == mind.seat and round.target is not None:
            return for_power(mind, round)
        if mind.seat in (round.president, round.chancellor) and round.enacted == "fascist":
            return last_hand(mind)
        if round.president == mind.seat and ja:
            return for_office(mind.before_vote(number), round.chancellor, nominee=True)
        # Without this, the reason reads as an answer to whatever it said last.
        preface = say("voted_ja" if ja else "voted_nein")
        if (mind.seat, preface) not in mind.heard_since(board.step - 1):
            return preface
        return for_ballot(mind.before_vote(number), round.chancellor, ja)
    return say("why_what")
