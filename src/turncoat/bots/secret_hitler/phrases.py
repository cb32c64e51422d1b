"""All that the bots say. {0} stands for a seat's name."""

PHRASES = {
    "hitler.drew_0": "I drew three fascist policies.",
    "hitler.drew_1": "I drew two fascist policies and one liberal.",
    "hitler.drew_2": "I drew one fascist policy and two liberal.",
    "hitler.drew_3": "I drew three liberal policies.",
    "hitler.got_0": "I was handed two fascist policies.",
    "hitler.got_1": "I was handed one policy of each kind.",
    "hitler.got_2": "I was handed two liberal policies.",
    "hitler.peeked_0": "The next three policies are all fascist.",
    "hitler.peeked_1": "One of the next three policies is liberal.",
    "hitler.peeked_2": "Two of the next three policies are liberal.",
    "hitler.peeked_3": "The next three policies are all liberal.",
    "hitler.found_liberal": "I investigated {0}: a liberal.",
    "hitler.found_fascist": "I investigated {0}: a fascist!",
    "hitler.liar": "{0} is lying.",
    "hitler.suspect": "I think {0} is a fascist.",
    "hitler.warning": "Careful: {0} could be Hitler.",
}
