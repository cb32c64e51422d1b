"""Each seat's chance of being on each side that can win this game."""

from collections.abc import Collection, Sequence
from typing import cast

from turncoat.bots.beliefs import Beliefs, Believer
from turncoat.bots.bot import Turn
from turncoat.bots.mafia import hearsay
from turncoat.bots.mafia.belief import belief_of
from turncoat.bots.mafia.loners import loner
from turncoat.bots.mafia.lovers import possible_pairs, with_lovers
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.public_record import lately, read, remarks
from turncoat.bots.mafia.shown import Shown
from turncoat.games.events import Fact, Seat
from turncoat.games.game import Board
from turncoat.games.mafia.facts import Ended
from turncoat.games.mafia.role import MAFIA, TOWN
from turncoat.games.mafia.roles import ROLES, has_lovers
from turncoat.games.mafia.views import MafiaBoard
from turncoat.games.speech import Said


class MafiaBeliever(Believer):
    innocent = TOWN

    def out(self, board: Board, players: int) -> Collection[Seat]:
        return set(range(players)).difference(cast(MafiaBoard, board).living)

    def of_seat(self, turn: Turn) -> Beliefs:
        if turn.view.secrets is None or turn.view.board.outcome:
            return self.of_table(turn.view.board, turn.log, turn.chat)
        mind = Mind(turn, b"")
        mafia = insider(mind) if mind.plotting else mind.mafia
        by_role = by_side(mind.public.shown, mafia, dict.fromkeys(mind.team, mind.secrets.side))
        return by_allegiance(by_role, mind.board, turn.log, turn.seat)

    def of_table(self, board: Board, log: Sequence[Fact], chat: Sequence[Said]) -> Beliefs:
        board = cast(MafiaBoard, board)
        belief = belief_of(read(board, log, chat))
        said = hearsay.stances(remarks(lately(chat, log), belief.shown.players))
        mafia = belief.given(hearsay.sway(said, belief.mafia, board.living))
        known = {
            seat: MAFIA if seat in fact.turned else ROLES[role].side
            for fact in log
            if isinstance(fact, Ended)
            for seat, role in enumerate(fact.roles)
        }
        return by_allegiance(by_side(belief.shown, mafia, known), board, log, None)


def by_allegiance(
    by_role: Beliefs, board: MafiaBoard, log: Sequence[Fact], seat: Seat | None
) -> Beliefs:
    if not has_lovers(board.lineup):
        return by_role
    return with_lovers(by_role, possible_pairs(board, log, seat))


def insider(mind: Mind) -> list[float]:
    """The mafia know each other, but not their minions, and a minion hears of no turning."""
    shown, public = mind.public.shown, mind.public.mafia
    strangers = set(range(shown.players)) - mind.team - set(shown.sides)
    unknown: float = shown.lineup["minion"]
    if mind.role == "minion":
        unknown += sum(count * chance for count, chance in enumerate(shown.turned())) - 1
    unknown -= sum(side == MAFIA for seat, side in shown.sides.items() if seat not in mind.team)
    # The table's suspicion counts for little, since it rests on a wrong guess at the rest.
    weights = [(0.3 + chance) * (seat in strangers) for seat, chance in enumerate(public)]
    total = sum(weights) or 1
    return [min(max(unknown, 0) * weight / total, 1) for weight in weights]


def by_side(shown: Shown, mafia: Sequence[float], known: dict[Seat, str]) -> Beliefs:
    sides: Collection[str] = dict.fromkeys([TOWN, *(ROLES[role].side for role in shown.lineup)])
    known = shown.sides | known
    loners = {
        side: loner(shown, side, mafia, known)
        for side in sides
        if side not in (TOWN, MAFIA, *known.values())
    }
    beliefs = []
    for seat, chance in enumerate(mafia):
        chances = {MAFIA: chance} | {side: loners[side][seat] for side in loners}
        chances[TOWN] = max(1 - sum(chances.values()), 0)
        if seat in known:
            chances = {known[seat]: 1.0}
        total = sum(chances.values())
        beliefs.append({side: chances.get(side, 0) / total for side in sides})
    return beliefs
