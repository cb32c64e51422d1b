"""Line-ups with which the town wins about half of the games between bayes bots."""

# Found by scripts/balance_mafia.py.
BALANCED = {
    4: {"detective": 1, "mafia": 1},
    5: {"detective": 1, "mafia": 1, "tracker": 1},
    6: {"detective": 1, "doctor": 1, "hunter": 1, "mafia": 2},
    7: {"detective": 1, "doctor": 1, "mafia": 2},
    8: {"detective": 1, "doctor": 1, "mafia": 2, "miller": 1},
    9: {"detective": 1, "doctor": 1, "mafia": 1, "godfather": 1},
    10: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "mafia": 2, "godfather": 1},
    11: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "mafia": 2, "godfather": 1, "miller": 1},
    12: {"detective": 1, "doctor": 1, "hunter": 1, "mafia": 2, "godfather": 1},
    13: {"detective": 1, "doctor": 1, "hunter": 1, "mafia": 1, "godfather": 1, "roleblocker": 1},
    14: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "mafia": 2, "godfather": 1, "roleblocker": 1},
    15: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "mafia": 2, "godfather": 1, "roleblocker": 1},
    16: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "tracker": 1, "mafia": 2, "godfather": 1, "roleblocker": 1},
    17: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "tracker": 1, "mafia": 2, "godfather": 1, "roleblocker": 1, "framer": 1},
    18: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "tracker": 1, "bodyguard": 1, "mafia": 2, "godfather": 1, "roleblocker": 1, "framer": 1},
    19: {"detective": 1, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "tracker": 1, "bodyguard": 1, "mafia": 2, "godfather": 1, "roleblocker": 1, "framer": 1},
    20: {"detective": 2, "doctor": 1, "hunter": 1, "mayor": 1, "vigilante": 1, "mason": 2, "tracker": 1, "bodyguard": 1, "mafia": 2, "godfather": 1, "roleblocker": 1, "framer": 1},
}
