"""What can be said in every language. {0} and {1} stand for seats' names.

Rooms and recordings store the keys, so a key is never renamed or removed.
"""

from turncoat.games.game import TABLE
from turncoat.games.speech import Phrasing

PHRASES = {
    # For everyone, in the order in which a client offers them.
    "hitler.suspect": Phrasing("I think {0} is a fascist.", (TABLE,)),
    "hitler.trust": Phrasing("I trust {0}.", (TABLE,)),
    "hitler.liar": Phrasing("{0} is lying.", (TABLE,)),
    "hitler.why": Phrasing("Why, {0}?", (TABLE,)),
    "hitler.ask_hand": Phrasing("What did you draw, {0}?", (TABLE,)),
    "hitler.vote_for": Phrasing("Vote yes on this government.", (TABLE,)),
    "hitler.vote_against": Phrasing("Vote no on this government.", (TABLE,)),
    "hitler.propose": Phrasing("Let's take {0} as chancellor.", (TABLE,)),
    "hitler.warning": Phrasing("Careful: {0} could be Hitler.", (TABLE,)),
    "hitler.deny": Phrasing("I am a liberal.", (TABLE,)),
    "hitler.ask_suspect": Phrasing("Whom do you suspect, {0}?", (TABLE,)),
    # For bots alone.
    "hitler.drew_0": Phrasing("I drew three fascist policies."),
    "hitler.drew_1": Phrasing("I drew two fascist policies and one liberal."),
    "hitler.drew_2": Phrasing("I drew one fascist policy and two liberal."),
    "hitler.drew_3": Phrasing("I drew three liberal policies."),
    "hitler.got_0": Phrasing("I was handed two fascist policies."),
    "hitler.got_1": Phrasing("I was handed one policy of each kind."),
    "hitler.got_2": Phrasing("I was handed two liberal policies."),
    "hitler.peeked_0": Phrasing("The next three policies are all fascist."),
    "hitler.peeked_1": Phrasing("One of the next three policies is liberal."),
    "hitler.peeked_2": Phrasing("Two of the next three policies are liberal."),
    "hitler.peeked_3": Phrasing("The next three policies are all liberal."),
    "hitler.found_liberal": Phrasing("I investigated {0}: a liberal."),
    "hitler.found_fascist": Phrasing("I investigated {0}: a fascist!"),
    "hitler.distrust": Phrasing("I don't trust {0}."),
    "hitler.vouch": Phrasing("{0} looks liberal to me."),
    "hitler.agree": Phrasing("I agree with {0}."),
    "hitler.disagree": Phrasing("I am not convinced, {0}."),
    "hitler.no_hand": Phrasing("I have not held any policies yet."),
    "hitler.not_yet": Phrasing("I will say once the policy is down."),
    "hitler.no_suspect": Phrasing("I have no suspect yet."),
    "hitler.why_government": Phrasing("{0} was in a government that passed a fascist policy."),
    "hitler.why_governments": Phrasing(
        "{0} keeps turning up in governments that pass fascist policies."
    ),
    "hitler.why_lied": Phrasing("{0} told a lie about me."),
    "hitler.why_quarrel": Phrasing("{0} and {1} contradict each other, so one of them is lying."),
    "hitler.why_accused": Phrasing("{1} says that {0} is a fascist."),
    "hitler.why_vouched": Phrasing("{1} says that {0} is a liberal."),
    "hitler.why_liberal": Phrasing("{0} helped to pass a liberal policy."),
    "hitler.why_others": Phrasing("The others have done more to earn my trust than {0}."),
    "hitler.why_cleared": Phrasing("{0} cannot be Hitler."),
    "hitler.why_nothing": Phrasing("I have nothing against {0}."),
    "hitler.why_unknown": Phrasing("I wanted to know more about {0}."),
    "hitler.why_tracker": Phrasing("I don't want a failed vote to force a policy."),
    "hitler.why_wait": Phrasing("I would rather wait for {0} to be president."),
    "hitler.why_turn": Phrasing("Better to wait for my own turn as president."),
    "hitler.why_forced": Phrasing("Better a forced policy than that government."),
    "hitler.why_word": Phrasing("I am going by what you said of {0}, {1}."),
    "hitler.why_hunch": Phrasing("It is only a hunch."),
    "hitler.why_better": Phrasing("I think that we can find a better government."),
    "hitler.why_best": Phrasing("I saw no better choice."),
    "hitler.why_what": Phrasing("Why what? I have not done anything yet."),
    "hitler.why_record": Phrasing("I helped to pass a liberal policy."),
    "hitler.why_clean": Phrasing("I have had no part in any fascist policy."),
    "hitler.why_sided": Phrasing("I believe {0} rather than {1}."),
    "hitler.unsure": Phrasing("I have not made up my mind about {0}."),
    "hitler.truthful": Phrasing("I have told no lie, {0}."),
    "hitler.why_seen": Phrasing("I am only telling you what I saw."),
    "hitler.voted_ja": Phrasing("I voted yes last time."),
    "hitler.voted_nein": Phrasing("I voted no last time."),
    "hitler.mistaken": Phrasing("You are wrong about me, {0}."),
}
