"""The rules of one Mafia table, with only the roles and house rules that it plays."""

from collections.abc import Iterator

from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.views import MafiaBoard
from turncoat.text.wording import spaced

POWERS = {
    "citizen": "Has only a vote.",
    "detective": "Knows the other detectives. Each night they learn whether one player is mafia.",
    "doctor": "Each night saves a player from every kill, never the same one twice running.",
    "bodyguard": "Each night guards another player, and is killed instead of them.",
    "vigilante": "May shoot a player by day, once, which proves the role.",
    "hunter": "Shoots a player on dying.",
    "mayor": "May prove the role by day, and then has two votes in open ballots.",
    "mason": "Knows the other masons, and talks with them at night.",
    "miller": "Is told that they are a citizen, and shows as mafia to detectives.",
    "tracker": "Each night learns whom one player visited.",
    "mafia": "Knows the others on the mafia side. Each night they vote on one kill.",
    "godfather": "Votes on the mafia's kill and breaks its ties. Shows as not mafia to detectives.",
    "roleblocker": "Votes on the mafia's kill, and each night cancels one player's action.",
    "framer": "Votes on the mafia's kill, and each night makes one player show as mafia.",
    "jester": "Wins alone by being voted out.",
    "serial_killer": "Murders each night, and wins alone with at most one other player left. "
    "Neither town nor mafia wins while they live.",
}
WINS = {
    "outnumber": "outnumber the rest",
    "parity": "are as many as the rest, unless a shot or a mayor's vote could still change that",
}
TIES = {
    "lot": "A tie is drawn by lot.",
    "runoff": "A tie goes to one runoff, and a second tie eliminates nobody.",
    "nobody": "A tie eliminates nobody.",
}
ABSTAINING = {
    "off": "Nobody may abstain.",
    "uncounted": "Players may abstain.",
    "counted": "Players may abstain, and nobody is eliminated if abstentions lead.",
}
REVEALS = {
    "verdict": "Being voted out reveals a player's side. Other deaths reveal nothing.",
    "role": "A death reveals the player's role.",
    "side": "A death reveals the player's side.",
    "nothing": "A death reveals nothing.",
}


def rules(board: MafiaBoard) -> Iterator[str]:
    options = board.options
    yield "This is the party game Mafia. The hidden roles are:"
    for role, count in board.lineup.items():
        side = spaced(board.sides[role])
        yield f"- {count} {spaced(role)} ({side} side). {POWERS.get(role, '')}".rstrip()
    yield (
        "The town wins when no mafia are left. The mafia win when they "
        f"{WINS[options.mafia_win]}. The dead win with their side."
    )
    yield f"Nights and days alternate, starting with a {options.first_phase}."
    if not options.stepwise:
        yield (
            "Everyone chooses at night. To suspect or to trust a player is a private note with no "
            f"effect. After {options.quiet_days} days and nights without a death the game is drawn."
        )
    yield day(options)
    yield f"{REVEALS[options.reveal]} Anyone may lie."


def day(options: MafiaOptions) -> str:
    first = "an anonymous ballot accuses two players, " if options.anonymous_ballot else ""
    return (
        f"Each day {first}the table talks, and an open ballot on all the living eliminates the "
        f"player with the most votes. {TIES[options.ties]} {ABSTAINING[options.abstain]}"
    )
