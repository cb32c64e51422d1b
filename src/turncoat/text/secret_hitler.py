"""Secret Hitler in English."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from turncoat.games.events import Fact, Move, Seat
from turncoat.games.game import View
from turncoat.games.secret_hitler import Board, Secrets, facts, moves
from turncoat.games.secret_hitler.terms import Role
from turncoat.text.wording import Templates, Wording, spaced

TEMPLATES: Templates = {
    facts.RoleDealt: "{seat} was dealt the role {role}.",
    facts.Counted: None,
    facts.NominationOpened: "Round {round}: {president} became president.",
    facts.VoteOpened: "{president} nominated {chancellor} as chancellor.",
    facts.BallotCast: None,
    facts.GovernmentFailed: "The election tracker moved to {times}.",
    facts.PolicyForced: "The tracker ran out, and the top policy was enacted: {policy}.",
    facts.PresidentDiscarding: None,
    facts.ChancellorDiscarding: None,
    facts.HandDealt: "{who} held: {cards}.",
    facts.Discarded: "{who} discarded a {policy} policy.",
    facts.Enacted: "President {president} and chancellor {chancellor} enacted a {policy} policy.",
    facts.VetoAsked: "{chancellor} asked for a veto.",
    facts.VetoAgreed: "{president} agreed to the veto.",
    facts.VetoRefused: "{president} refused the veto.",
    facts.Reshuffled: "The discards were shuffled back into the deck.",
    facts.PowerDue: "{president} was granted a power: {power}.",
    facts.Peeked: "{who} saw the top of the deck: {cards}.",
    facts.Investigated: "{president} investigated {target}.",
    facts.PartySeen: "{who} saw that {target}'s party is {party}.",
    facts.SpecialElectionCalled: "{president} chose {target} as the next president.",
    facts.Executed: "{president} executed {target}.",
    facts.HandClaimed: "{seat} claimed to have held in round {round}: {cards}.",
    facts.PeekClaimed: "{seat} claimed to have seen on the deck in round {round}: {cards}.",
    facts.PartyClaimed: "{seat} claimed that {target}'s party is {party}.",
    moves.Nominate: "Nominate {target} as chancellor",
    moves.AskVeto: "Ask the president to veto both policies",
    moves.Investigate: "Investigate {target}'s party",
    moves.CallSpecialElection: "Make {target} the next president",
    moves.Execute: "Execute {target}",
    moves.ClaimHand: "Claim that you held in round {round}: {cards}",
    moves.ClaimPeek: "Claim that the top of the deck was: {cards}",
    moves.ClaimParty: "Claim that {target}'s party is {party}",
}
MOVED_ON = {  # In place of the templates, for what no player chose.
    facts.VoteOpened: "{president} did not nominate in time, and a lot picked {chancellor}.",
    facts.ChancellorDiscarding: "The president did not discard in time, and a lot did.",
    facts.Discarded: "A lot discarded a {policy} policy for {who}.",
    facts.Enacted: "Chancellor {chancellor} did not choose in time, and a lot enacted a {policy} "
    "policy from president {president}'s two.",
    facts.VetoRefused: "{president} did not answer in time, so the veto was refused.",
    facts.Investigated: "{president} did not choose in time, and a lot had them investigate "
    "{target}.",
    facts.SpecialElectionCalled: "{president} did not choose in time, and a lot made {target} the "
    "next president.",
    facts.Executed: "{president} did not choose in time, and a lot had {target} executed.",
}
REASONS = {
    "liberal_policies": "five liberal policies were enacted",
    "hitler_executed": "Hitler was executed",
    "fascist_policies": "six fascist policies were enacted",
    "hitler_elected": "Hitler was elected chancellor",
}
PHASES = {
    "nomination": "President {president} must nominate a chancellor.",
    "vote": "Vote on president {president} and chancellor {chancellor}.",
    "president_discard": "President {president} must discard one policy of three and pass the "
    "others to {chancellor}.",
    "chancellor_discard": "Chancellor {chancellor} must discard one of the two policies from "
    "{president} and enact the other.",
    "veto": "President {president} must answer {chancellor}'s request for a veto.",
    "investigation": "President {president} must investigate a player.",
    "special_election": "President {president} must choose the next president.",
    "execution": "President {president} must execute a player.",
    "over": "The game is over.",
}


class SecretHitlerWording(Wording):
    templates = TEMPLATES
    reasons = REASONS
    secret_phases = ("president_discard", "chancellor_discard", "veto")
    seat_fields = ("seat", "president", "chancellor", "target")

    def rules(self, view: View) -> Iterator[str]:
        board, players = view.board, len(self.names)
        assert isinstance(board, Board)
        options, lineup = board.options, board.options.lineup(players)
        yield (
            f"This is the party game Secret Hitler. The hidden roles are {lineup['liberal']} "
            f"liberal, {lineup['fascist']} fascist and Hitler, who is of the fascist party. "
            "Fascists know every role, and Hitler "
            + ("does too." if options.informs_hitler(players) else "does not.")
        )
        yield (
            f"Liberals win with {board.liberal_goal} liberal policies, or by executing Hitler. "
            f"Fascists win with {board.fascist_goal} fascist policies, or by electing Hitler "
            f"chancellor once {options.hitler_threshold} fascist policies are down."
        )
        yield (
            "Each round the presidency passes to the next seat, and the president nominates a "
            "chancellor, who needs more ja than nein. The last elected chancellor is barred, and "
            "with more than five alive so is the last elected president."
        )
        yield (
            "An elected president secretly draws three policies and discards one. The chancellor "
            "discards another and enacts the last. Anyone may lie about what they saw. The game "
            f"has {options.liberal_policies} liberal and {options.fascist_policies} fascist "
            "policies, and the discards are shuffled back when fewer than three are left to draw."
        )
        yield (
            f"A failed vote advances the election tracker. At {board.tracker_limit} the top policy "
            "is enacted, grants no power and lifts the term limits. The tracker resets when "
            + ("a government is elected." if options.tracker_reset == "elected" else
               "a policy is enacted.")
        )  # fmt: skip
        powers = (f"{n}: {spaced(power or 'none')}" for n, power in enumerate(board.powers[:-1], 1))
        yield (
            f"The president who enacts a fascist policy must use its power ({', '.join(powers)}). "
            "A peek shows the top three policies, an investigation shows a player's party, and a "
            "special election names the next president."
        )
        if options.veto_threshold < board.fascist_goal:
            yield (
                f"Once {options.veto_threshold} fascist policies are down, a government may agree "
                "to veto its hand, which advances the tracker."
            )
        if options.claims:
            yield (
                "After a session, its president and its chancellor may each claim which policies "
                "they held. A president may also claim what a peek or an investigation showed. A "
                "claim is public, optional and made once, before the next government is elected. "
                "Nothing checks it, and it may be a lie. The chancellor's two policies came from "
                "the president's three, so if their claims conflict, one of them is lying."
            )

    def dealt(self, view: View, seat: Seat) -> Iterator[str]:
        secrets = view.secrets
        assert isinstance(secrets, Secrets)
        yield f"Your role is {secrets.role}, and you win with the {secrets.party} party."
        if all(secrets.known):
            yield f"You know every role: {self.roles(secrets.known)}."

    def secrets(self, view: View, seat: Seat) -> Iterator[str]:
        secrets = view.secrets
        assert isinstance(secrets, Secrets)
        for finding in secrets.findings:
            yield f"You know that {self.name(finding.target)}'s party is {finding.party}."
        if secrets.peek:
            yield f"You know the top of the deck: {', '.join(secrets.peek)}."
        if secrets.hand:
            yield f"You hold: {', '.join(secrets.hand)}."
        if secrets.ballot is not None:
            yield f"You have voted {'ja' if secrets.ballot else 'nein'}."

    def board(self, view: View) -> Iterator[str]:
        """Only what bears on this phase, as no cache holds this part of a prompt."""
        board = view.board
        assert isinstance(board, Board)
        yield f"Enacted: {board.liberal} liberal, {board.fascist} fascist."
        if board.tracker:
            yield f"Election tracker: {board.tracker}."
        if board.phase == "nomination":
            yield f"Deck: {board.deck}."
        if board.phase == "nomination" and board.term_limits:
            yield f"Barred as chancellor: {self.name(limit.seat for limit in board.term_limits)}."
        if board.phase in ("nomination", "vote", "execution") and board.cleared:
            yield f"Certainly not Hitler: {self.name(board.cleared)}."
        if (
            board.phase in ("nomination", "vote")
            and board.fascist >= board.options.hitler_threshold
        ):
            yield "Electing Hitler now wins for the fascists."
        president, chancellor = self.name(board.president), self.name(board.chancellor)
        yield PHASES[board.phase].format(president=president, chancellor=chancellor)

    def fact(self, fact: Fact, hearers: Sequence[Seat]) -> str | None:
        match fact:
            case facts.BallotsRevealed(ballots=ballots):
                voters = [seat for seat in range(len(ballots)) if seat not in fact.absent]
                ja, nein = (
                    self.name(seat for seat in voters if ballots[seat] is choice)
                    for choice in (True, False)
                )
                told = f"The vote {'passed' if fact.elected else 'failed'}. Ja: {ja}. Nein: {nein}."
                absent = f" No vote in time, counted as nein: {self.name(fact.absent)}."
                return told + absent if fact.absent else told
            case facts.Decision(moved_on=True) | facts.Discarded(moved_on=True):
                words = {key: self.word(key, value) for key, value in asdict(fact).items()}
                return MOVED_ON[type(fact)].format(**words, who=self.name(hearers))
            case facts.Ended():
                return f"The roles were: {self.roles(fact.roles)}."
        return super().fact(fact, hearers)

    def move(self, move: Move, view: View) -> str:
        assert isinstance(view.secrets, Secrets)
        match move, list(view.secrets.hand):
            case moves.Vote(ja), _:
                return "Vote ja" if ja else "Vote nein"
            case moves.AnswerVeto(agree), _:
                return "Agree to the veto" if agree else "Refuse the veto"
            case moves.Discard(index), kept:
                dropped, verb = kept.pop(index), "enact" if len(kept) == 1 else "pass on"
                return f"Discard {dropped} and {verb} {', '.join(sorted(kept))}"
        return super().move(move, view)

    def roles(self, roles: Sequence[Role | None]) -> str:
        return ", ".join(f"{name} {role}" for name, role in zip(self.names, roles, strict=True))
