"""What a bot says: its answers, its claims in words, and now and then an opinion.

All of it comes from its cover, so it tells no more than its ballot will.
"""

from collections.abc import Iterator

from turncoat.bots.secret_hitler import reasons
from turncoat.bots.secret_hitler.hearsay import STANCES
from turncoat.bots.secret_hitler.liberal import ADVICE, advice
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.bots.secret_hitler.reasons import LATELY, impression, say, votes_ja
from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.secret_hitler.terms import HAND
from turncoat.games.speech import Phrase

QUESTIONS = ("hitler.why", "hitler.ask_hand", "hitler.ask_suspect")
REPLIES = ("hitler.agree", "hitler.disagree", "hitler.unsure")
DENIALS = ("hitler.deny", "hitler.mistaken", "hitler.truthful")
REPORTS = ("hitler.drew_", "hitler.got_", "hitler.peeked_", "hitler.found_")
PREFACES = ("hitler.voted_ja", "hitler.voted_nein")
ECHO = 12  # Phases, for which nobody repeats another's opinion.
BUSY = 2  # Lines in a phase, after which nobody volunteers an opinion.
TALKATIVE = 0.35  # The chance of giving an opinion before a vote, if it has one.
SUSPICIOUS = 0.72


def wording(fact: Fact, seat: Seat) -> Phrase | None:
    match fact:
        case facts.HandClaimed(claimant, _, cards) if claimant == seat:
            return say(f"{'drew' if len(cards) == HAND else 'got'}_{cards.count('liberal')}")
        case facts.PeekClaimed(claimant, _, cards) if claimant == seat:
            return say(f"peeked_{cards.count('liberal')}")
        case facts.PartyClaimed(claimant, _, target, party) if claimant == seat:
            return say(f"found_{party}", target)
    return None


def unspoken_claim(mind: Mind) -> Phrase | None:
    """The first of the claims that this seat has made since the last vote, and not put in words."""
    log, unspoken = mind.turn.log, None
    for place in range(len(log) - 1, 0, -1):
        if isinstance(log[place], facts.BallotsRevealed):
            break
        if phrase := wording(log[place], mind.seat):
            since = (said for said in mind.chat if said.after is None or said.after > place)
            if not any(said.seat == mind.seat and said.speech.phrase == phrase for said in since):
                unspoken = phrase
    return unspoken


def open_question(mind: Mind) -> str | None:
    """Answers come before all else, so each of its lines but a preface has answered a question."""
    asked: list[str] = []
    for seat, phrase in mind.heard_since(mind.board.step - LATELY):
        if seat == mind.seat and phrase.key not in PREFACES:
            del asked[:1]
        elif phrase.key in QUESTIONS and phrase.seats == (mind.seat,) and phrase.key not in asked:
            asked.append(phrase.key)
    return asked[0] if asked else None


def opinion(mind: Mind, seat: Seat, stance: int) -> Phrase:
    if stance > 0:
        return say("suspect" if mind.cover.fascist[seat] > SUSPICIOUS else "distrust", seat)
    return say(mind.dice((mind.board.step, seat)).choice(["trust", "vouch", "vouch"]), seat)


def stance_of(phrase: Phrase) -> int:
    """1 against the seat that it names, -1 for it, and 0 if it is no opinion of a seat."""
    stance = -1 if phrase.key == "hitler.propose" else STANCES.get(phrase.key, 0)
    return stance if len(phrase.seats) == 1 else 0


def is_advice(phrase: Phrase, nominee: Seat | None) -> bool:
    """Whether it urges a ballot, or proposes that nominee."""
    return phrase.key in ADVICE or (phrase.key, phrase.seats) == ("hitler.propose", (nominee,))


def about_this_vote(mind: Mind, phrase: Phrase) -> Seat | None:
    """The nominee, if a vote is open and the phrase is advice on it."""
    nominee = mind.board.chancellor
    return nominee if mind.board.phase == "vote" and is_advice(phrase, nominee) else None


def last_officers(mind: Mind) -> tuple[Seat | None, Seat | None]:
    """The president and the nominee of the last vote that has ended, if any has."""
    voted = [round for round in mind.rounds if round.ballots]
    return (voted[-1].president, voted[-1].chancellor) if voted else (None, None)


def explanation(mind: Mind) -> Phrase:
    """Of its last report, opinion or denial, if that is recent, and otherwise of its last act."""
    why = say("why", mind.seat)
    # Counted from the question, since phases end while a person taps and while it waits.
    asked = max(said.step for said in mind.chat if said.speech.phrase == why)
    heard = mind.heard_since(asked - 1)
    for place, (seat, phrase) in reversed(list(enumerate(heard))):
        if seat != mind.seat:
            continue
        if phrase.key.startswith(REPORTS) and (seat, say("why_seen")) not in heard[place:]:
            return say("why_seen")
        if phrase.key in DENIALS:
            return reasons.for_itself(mind)
        stance = stance_of(phrase)
        if phrase.key in REPLIES[:2] and (before := unanswered(heard[:place])):
            sign, (_, phrase) = 1 if phrase.key == "hitler.agree" else -1, before
            stance = sign * stance_of(phrase)
        if (nominee := about_this_vote(mind, phrase)) is not None:
            return reasons.for_ballot(mind, nominee, votes_ja(mind))
        if is_advice(phrase, last_officers(mind)[1]):
            break  # That vote is over, and the ballot was its last act.
        if stance and phrase.seats[0] != mind.seat:
            return (reasons.against if stance > 0 else reasons.in_favour)(mind, phrase.seats[0])
    return reasons.for_last_act(mind)


def answer(mind: Mind) -> Phrase | None:
    match open_question(mind):
        case "hitler.why":
            return explanation(mind)
        case "hitler.ask_hand":
            return reasons.last_hand(mind)
        case "hitler.ask_suspect":
            worst = max(mind.board.living, key=lambda seat: mind.cover.fascist[seat])
            suspects = worst != mind.seat and impression(mind, worst) > 0
            return opinion(mind, worst, 1) if suspects else say("no_suspect")
    return None


def retorts(mind: Mind) -> Iterator[Phrase]:
    """To whoever has just told a story that cannot stand beside this seat's."""
    for round in mind.rounds[-2:]:
        for president, other in round.quarrels:
            if mind.seat == other or (mind.seat == president and other != round.target):
                yield say("liar", other if mind.seat == president else president)


def reaction(mind: Mind, speaker: Seat, phrase: Phrase) -> Phrase | None:
    """Only words that people use get an assent, or bots would forever be agreeing with bots."""
    board = mind.board
    if (nominee := about_this_vote(mind, phrase)) is not None:
        if not (urged := advice(mind, nominee).get(speaker)):
            return None
        return say("agree" if votes_ja(mind) == (urged > 0) else "disagree", speaker)
    if not (stance := stance_of(phrase)) or (seat := phrase.seats[0]) == mind.seat:
        return None
    if phrase.key == "hitler.liar" or not PHRASES[phrase.key].channels:
        return None
    if view := impression(mind, seat):
        return say("agree" if view == stance else "disagree", speaker)
    # Bots remark on the candidates before most votes, and a shrug at each would be noise.
    candidates = [board.president, board.chancellor] * (board.phase == "vote")
    if (speaker, phrase) not in mind.heard_since(board.step):  # Its vote may have ended since.
        candidates += last_officers(mind)
    return None if seat in candidates else say("unsure", seat)


def denial(mind: Mind) -> Phrase | None:
    """To the latest charge, unless it is quarrelling with its maker. Never in the same words."""
    quarrels = [set(pair) for round in mind.rounds[-2:] for pair in round.quarrels]
    for seat, phrase in reversed(just_heard(mind)):
        if seat == mind.seat and phrase.key in DENIALS:
            break
        if (stance_of(phrase), phrase.seats) == (1, (mind.seat,)):
            if {seat, mind.seat} in quarrels:
                continue
            ways = [say("deny"), say("mistaken", seat)]
            mind.dice(("denial", mind.board.step)).shuffle(ways)
            if phrase.key == "hitler.liar":
                ways.insert(0, say("truthful", seat))
            said = mind.heard_since(mind.board.step - LATELY)
            return next((way for way in ways if (mind.seat, way) not in said), None)
    return None


def just_heard(mind: Mind) -> list[tuple[Seat, Phrase]]:
    """A bot's move can end a phase while a person's words wait, so the last phase counts too."""
    return mind.heard_since(mind.board.step - 1)


def unanswered(heard: list[tuple[Seat, Phrase]]) -> tuple[Seat, Phrase] | None:
    """The latest opinion, unless it has had a reply: one bot answers it, and not all."""
    for seat, phrase in reversed(heard):
        if phrase.key in REPLIES:
            return None
        if stance_of(phrase) or phrase.key in ADVICE:
            return seat, phrase
    return None


def doubts(mind: Mind) -> Iterator[Phrase]:
    """What explains the ballot that it is about to cast. A president spares its own nominee."""
    board = mind.board
    assert board.chancellor is not None
    ja = votes_ja(mind)
    if not ja and mind.seat == board.president:
        return
    if not ja and reasons.could_win_as_hitler(mind, board.chancellor):
        yield say("warning", board.chancellor)
    for seat in (board.chancellor, board.president):
        if seat != mind.seat and (view := impression(mind, seat)) == (-1 if ja else 1):
            yield opinion(mind, seat, view)


def inquiry(mind: Mind) -> Phrase | None:
    """To an officer who passed a fascist policy and has said nothing of it by the next vote."""
    board = mind.board
    if board.phase != "vote" or not board.options.claims or len(mind.rounds) < 2:
        return None
    last, asked = mind.rounds[-2], [phrase for _, phrase in just_heard(mind)]
    for seat, claim in ((last.president, last.drawn_claim), (last.chancellor, last.passed_claim)):
        if last.enacted == "fascist" and claim is None and seat is not None:
            question = say("ask_hand", seat)
            if seat != mind.seat and seat in board.living and question not in asked:
                return question
    return None


def volunteered(mind: Mind) -> Phrase | None:
    step = mind.board.step
    now, last = mind.heard_since(step), unanswered(just_heard(mind))
    if last and last[0] != mind.seat and (reply := reaction(mind, *last)):
        return None if (mind.seat, reply) in just_heard(mind) else reply
    if mind.board.phase != "vote" or len(now) >= BUSY or any(s == mind.seat for s, _ in now):
        return None
    if mind.dice(("talk", step)).random() > TALKATIVE:
        return None
    aired = {(p.seats, STANCES.get(p.key)) for _, p in mind.heard_since(step - ECHO)}
    return next((p for p in doubts(mind) if (p.seats, STANCES[p.key]) not in aired), None)


def remark(mind: Mind) -> Phrase | None:
    if phrase := answer(mind) or unspoken_claim(mind):
        return phrase
    for retort in retorts(mind):
        if (mind.seat, retort) not in mind.heard_since(mind.board.step - ECHO):
            return retort
    return denial(mind) or inquiry(mind) or volunteered(mind)
