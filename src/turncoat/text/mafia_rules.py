"""The rules of one Mafia table, with only the roles and house rules that it plays."""

from collections.abc import Iterator

from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.roles import has_late_step, has_lovers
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
    "witch": "Has one cure and one poison for the whole game, and may use both on one night. While "
    "the cure is unspent, is shown the mafia's target. Nothing protects from the poison.",
    "cupid": "On the first night makes two players lovers (bind, bind to), and may be one of them.",
    "idiot": "Is revealed and lives when first voted out, but never votes again.",
    "cursed": "Joins the mafia, in secret, when the mafia's kill would take them.",
    "mafia": "Knows the others who kill for the mafia. Each night they vote on one kill.",
    "godfather": "Votes on the mafia's kill and breaks its ties. Shows as not mafia to detectives.",
    "roleblocker": "Votes on the mafia's kill, and each night cancels one player's action.",
    "framer": "Votes on the mafia's kill, and each night makes one player show as mafia.",
    "minion": "Knows the mafia, who do not know the minion. Has no kill, shows as not mafia, and "
    "counts for neither side's numbers. The town can win while the minion lives.",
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
LOVERS = (
    "Lovers learn each other's name but not role, and talk at night. They cannot vote against or "
    "kill each other, and when one dies so does the other. Lovers of one side win with it. Lovers "
    "of different sides win only as the last two alive, and until then one in the mafia counts "
    "against the mafia's numbers."
)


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
    yield from house_rules(board)
    yield day(options, has_lovers(board.lineup))
    yield f"{REVEALS[options.reveal]} Anyone may lie."
    if options.claims:
        yield (
            "By day a player may put a claim on public record: their own role or, where there are "
            "detectives, what an investigation showed. Claims are optional, and a later one "
            "replaces an earlier. Nothing checks them, and every role may make every claim."
        )


def house_rules(board: MafiaBoard) -> Iterator[str]:
    options, lineup = board.options, board.lineup
    if has_late_step(lineup):
        yield "Every night has a second step, in which everyone chooses again and may pick nobody."
    if has_lovers(lineup):
        yield LOVERS
    if options.peaceful_night:
        yield "Nobody is killed on the first night."
    if options.hold_fire and "hunter" in lineup:
        yield "A dying hunter may shoot nobody."
    if options.killer_waits and {"serial_killer", "vigilante"} <= lineup.keys():
        yield "The serial killer's win waits while a vigilante can still shoot."
    if not options.self_vote:
        yield "Players may not vote for themselves."


def day(options: MafiaOptions, lovers: bool) -> str:
    abstain = "uncounted" if lovers and options.abstain == "off" else options.abstain
    first = "an anonymous ballot accuses two players, " if options.anonymous_ballot else ""
    return (
        f"Each day {first}the table talks, and an open ballot on all the living eliminates the "
        f"player with the most votes. {TIES[options.ties]} {ABSTAINING[abstain]}"
    )
