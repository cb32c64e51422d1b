"""What the bots do and say in given positions. Ada presides first, and Hitler sits last."""

from random import Random

import pytest

from tests.secret_hitler.people import Regular
from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table, policies
from turncoat import Match, Turn, play
from turncoat.bots.secret_hitler import BayesBot, SelfishBot
from turncoat.bots.secret_hitler.deals import deals
from turncoat.bots.secret_hitler.electorate import harmony, heedless, silent
from turncoat.bots.secret_hitler.history import read
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.games.events import known_to
from turncoat.games.secret_hitler import facts, moves
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Phrase, Said, Speech
from turncoat.offline.match import NAMES


def turn(table, seat, chat=()):
    game = table.game
    return Turn(
        game="secret-hitler",
        seat=seat,
        names=NAMES[: len(game.roles)],
        view=game.view(seat),
        log=known_to(seat, table.events),
        chat=chat,
        moves=game.legal_moves(seat),
        claims=game.claims(seat),
        channels=tuple(game.channels(seat)),
    )


def answers(table, seat, question="move", bot=BayesBot):
    """All that a bot answers here, over many throws of its dice."""
    return {getattr(bot(Random(seed)), question)(turn(table, seat)) for seed in range(20)}


def discards(table, seat, bot=BayesBot):
    return {table.game.hand[move.index] for move in answers(table, seat, bot=bot)}


def remarks(table, seat, before=()):
    chat = [Said(seat, NAMES[seat], Speech("", phrase=phrase), after=0) for phrase in before]
    while speech := BayesBot(Random(0)).speak(turn(table, seat, chat)):
        chat.append(Said(seat, NAMES[seat], speech, table.game.step))
        assert len(chat) < 10
    return [said.speech.phrase for said in chat[len(before) :]]


def quarrel(**changes):
    """Ada hands Eve, a fascist, one policy of each kind. Eve enacts hers and denies it."""
    table = Table(deck="FLF LFF", **changes)
    table.govern(EVE)
    table.play(moves.ClaimHand(1, policies("FFL")), ADA)
    table.play(moves.ClaimHand(1, policies("FF")), EVE)
    return table


@pytest.mark.parametrize(("hitler", "discarded"), [(None, "fascist"), (ADA, "liberal")])
def test_selfish_keeps_its_own_partys_policy(hitler, discarded):
    table = Table(deck="LFF", hitler=hitler)
    table.elect(BEN)

    assert discards(table, ADA, SelfishBot) == {discarded}


def test_selfish_is_otherwise_random():
    table = Table(5)

    assert answers(table, ADA, bot=SelfishBot) == set(table.game.legal_moves(ADA))


def test_every_deal_is_weighed():
    assert [deals(players).count for players in range(5, 11)] == [20, 30, 105, 168, 504, 840]


def test_a_liberal_keeps_liberal_policies_and_says_what_it_held():
    table = Table(deck="LFF")
    table.elect(BEN)
    assert discards(table, ADA) == {"fascist"}
    table.play(moves.Discard(2))
    assert discards(table, BEN) == {"fascist"}
    table.play(moves.Discard(0))

    assert answers(table, ADA, "claim") == {moves.ClaimHand(1, policies("FFL"))}
    assert answers(table, BEN, "claim") == {moves.ClaimHand(1, policies("FL"))}


def test_a_liberal_knows_who_cheated_it_and_the_table_doubts_both():
    table = quarrel()

    assert Mind(turn(table, ADA)).own.fascist[EVE] > 0.95
    suspicion = Mind(turn(table, BEN)).table.fascist
    assert suspicion[ADA] + suspicion[EVE] > 1


def test_a_liberal_votes_against_whoever_cheated_it():
    table = quarrel()
    table.govern(CY)
    table.nominate(EVE)

    assert answers(table, ADA) == {moves.NEIN}


def test_a_liberal_acts_on_its_investigation():
    table = Table(deck="FFF", power_1="investigation")
    table.govern(BEN)
    table.play(moves.Investigate(FAY))

    assert Mind(turn(table, ADA)).own.fascist[FAY] == pytest.approx(1)
    table.nominate(FAY)
    assert answers(table, ADA) == {moves.NEIN}


def test_a_liberal_executes_whoever_cheated_it():
    table = quarrel(power_1="execution")

    assert answers(table, ADA) == {moves.Execute(EVE)}


def test_everyone_gives_the_first_government_its_chance():
    table = Table()
    table.nominate(BEN)

    assert all(answers(table, seat) == {moves.JA} for seat in (ADA, BEN, CY, DEE))


@pytest.mark.parametrize(("threshold", "cleared"), [(1, True), (3, False)])
def test_a_chancellor_is_cleared_only_past_the_hitler_threshold(threshold, cleared):
    table = Table(deck="LLF", fascist_start=1, hitler_threshold=threshold)
    table.govern(BEN)

    assert (Mind(turn(table, CY)).own.hitler[BEN] == 0) == cleared


def test_the_count_starts_from_the_deck_in_play():
    table = Table(liberal_policies=9, fascist_policies=8, fascist_start=2)

    assert Mind(turn(table, ADA)).own.next_cards(1) == pytest.approx([6 / 15, 9 / 15])


def test_a_peek_is_remembered():
    table = Table(deck="FFF LLF", power_1="peek")
    table.govern(BEN)

    assert Mind(turn(table, ADA)).own.next_cards(3) == pytest.approx([0, 0, 1, 0])


@pytest.mark.parametrize(("deck", "vetoes"), [("FFF", True), ("LFF", False)])
def test_liberals_veto_only_a_hand_without_a_liberal_policy(deck, vetoes):
    table = Table(deck=deck, fascist_start=1, veto_threshold=1)
    table.pass_on(BEN)
    assert (moves.AskVeto() in answers(table, BEN)) == vetoes

    table.play(moves.AskVeto())
    assert answers(table, ADA) == {moves.AnswerVeto(vetoes)}


@pytest.mark.parametrize(("knows", "sure"), [("always", True), ("never", False)])
def test_hitler_knows_the_fascists_only_if_the_rules_say_so(knows, sure):
    assert Mind(turn(Table(hitler_knows=knows), GUS)).is_friend(EVE) == sure


def test_a_fascist_votes_for_hitler_when_that_wins():
    table = Table(fascist_start=3)
    table.nominate(GUS)

    assert answers(table, EVE) == {moves.JA}


def test_a_fascist_president_mostly_takes_a_liberal_chancellor_to_share_the_blame():
    opening = turn(Table(president=EVE), EVE)

    nominees = [BayesBot(Random(seed)).move(opening).target for seed in range(100)]

    assert sum(nominee in (ADA, BEN, CY, DEE) for nominee in nominees) > 60


def test_a_fascist_executes_only_liberals():
    table = Table(deck="FFF", hitler=ADA, hitler_knows="always", power_1="execution")
    table.govern(EVE)

    assert {table.game.roles[move.target] for move in answers(table, ADA)} == {"liberal"}


def test_a_fascist_executes_a_trusted_liberal_and_leaves_the_suspects_alive():
    table = Table(deck="FLF LFF FFF FFF", power_2="execution")
    table.govern(CY)
    table.vote_down(DEE)
    table.vote_down(DEE)
    table.govern(BEN)
    table.govern(FAY)

    assert table.board.president == EVE
    assert {move.target for move in answers(table, EVE)} <= {BEN, DEE}


@pytest.mark.parametrize(("deck", "held"), [("LLL", "LLL"), ("LLF", "FLL")])
def test_a_fascist_president_who_passed_two_liberal_policies_tells_the_truth(deck, held):
    table = Table(deck=deck, hitler=ADA)
    table.govern(BEN)

    assert answers(table, ADA, "claim") == {moves.ClaimHand(1, policies(held))}


def test_fascists_tell_liberals_who_vote_at_random_from_those_who_care():
    def noticed(kind):
        """In how many of 20 games a fascist ends up taking the liberals for heedless."""
        return sum(heedless(Mind(last_turn(kind, seed))) for seed in range(20))

    def last_turn(kind, seed):
        match, turns = Match("secret-hitler", 7, seed=seed), []
        fascist = match.game.roles.index("fascist")
        bots = [kind(Random(f"{seed}/{seat}")) for seat in match.seats]
        play(match, bots, talk_rounds=0, on_ask=lambda _: turns.append(match.turn(fascist)))
        return turns[-1]

    assert noticed(SelfishBot) >= 15
    assert noticed(Regular) <= 2
    assert noticed(BayesBot) == 0


def test_liberals_who_refuse_every_government_do_not_draw_the_fascists_out():
    table = Table(deck="L FFF")
    for chancellor in (CY, DEE, BEN):
        table.vote_down(chancellor)
    table.nominate(ADA)

    assert not heedless(Mind(turn(table, EVE)))


@pytest.mark.parametrize("claimed", [False, True])
def test_liberals_who_claim_cannot_bait_a_fascist_by_voting_down_their_own_government(claimed):
    table = Table(5, deck="LFF LFF")
    table.govern(BEN)
    if claimed:
        table.play(moves.ClaimHand(1, policies("FFL")), ADA)
    table.govern(DEE)
    for chancellor in (ADA, CY, ADA, CY, ADA):
        table.nominate(chancellor)
        officers = (table.board.president, chancellor)
        for seat in table.board.living:
            table.play(moves.Vote(seat < DEE and seat not in officers), seat)
    table.nominate()

    assert heedless(Mind(turn(table, DEE))) != claimed


def test_liberals_are_not_taken_for_silent_while_they_can_still_claim():
    table = Table(6, deck="LFF LFF")
    table.govern(CY)
    table.nominate(DEE)
    assert not silent(Mind(turn(table, EVE)))

    table.vote(ja=6)
    assert silent(Mind(turn(table, EVE)))


@pytest.mark.parametrize("players", [6, 8])
def test_a_fascist_at_six_or_eight_nominates_hitler_often_but_not_always(players):
    hitler = players - 1
    asked = turn(Table(players, president=hitler - 1), hitler - 1)
    nominees = [BayesBot(Random(seed)).move(asked).target for seed in range(40)]

    assert 10 < nominees.count(hitler) < 30


def test_a_fascist_whose_ballot_stood_out_falls_in_with_the_liberals():
    table = Table()
    for chancellor in (CY, DEE):
        table.nominate(chancellor)
        for seat in table.board.living:
            table.play(moves.Vote(seat in (EVE, FAY, GUS)), seat)
    table.nominate(ADA)

    assert answers(table, BEN) == {moves.JA}
    assert answers(table, FAY) == {moves.NEIN}


def test_a_bot_that_is_shown_another_game_forgets_the_last():
    bot, table = BayesBot(Random(0)), Table()
    table.nominate(EVE)
    cheated = quarrel()
    cheated.govern(CY)
    cheated.nominate(EVE)

    assert [bot.move(turn(t, ADA)) for t in (cheated, table)] == [moves.NEIN, moves.JA]


@pytest.mark.parametrize(("liberal", "fascist"), [(4, 0), (0, 5)])
def test_a_fascist_drops_its_cover_when_the_policy_decides_the_game(liberal, fascist):
    table = Table(deck="LFF", liberal=liberal, fascist=fascist)
    table.pass_on(EVE)

    assert discards(table, EVE) == {"liberal"}


def test_a_fascist_who_buried_a_liberal_policy_never_owns_up():
    table = Table(deck="FLF")
    table.govern(EVE)

    assert answers(table, EVE, "claim") == {moves.ClaimHand(1, policies("FF"))}


def test_a_bot_says_its_claim_and_answers_a_liar_once():
    table = quarrel()

    assert remarks(table, ADA) == [Phrase("hitler.drew_1"), Phrase("hitler.liar", (EVE,))]
    assert remarks(table, EVE) == [Phrase("hitler.got_0"), Phrase("hitler.liar", (ADA,))]


def test_a_bot_says_the_same_claim_again_for_a_later_session():
    table = Table(deck="LFF LFF LFF")
    for number, chancellor in enumerate((FAY, EVE, FAY), 1):
        table.govern(chancellor)
        table.play(moves.ClaimHand(number, policies("FL")), chancellor)

    assert remarks(table, FAY, before=[Phrase("hitler.got_1")]) == [Phrase("hitler.got_1")]


def test_a_bot_keeps_quiet_in_a_silent_session():
    table = quarrel(silent_sessions=True)
    table.elect(CY)

    assert remarks(table, ADA) == []


def test_in_whole_games_liberals_never_lie_and_fascists_sometimes_do():
    lies, keys = {"liberal": [], "fascist": []}, set()
    for seed in range(20):
        match = Match("secret-hitler", 7, seed=seed)
        play(match, [BayesBot(Random(seed * 10 + seat)) for seat in match.seats])
        keys |= {said.speech.phrase.key for said in match.chat()}
        for seat in match.seats:
            for fact in match.log(seat):
                if isinstance(fact, facts.HandDealt):
                    held = tuple(sorted(fact.cards))
                elif isinstance(fact, facts.HandClaimed) and fact.seat == seat:
                    lies[match.side(seat)].append(fact.cards != held)

    assert lies["liberal"] and not any(lies["liberal"])
    assert 0.1 < sum(lies["fascist"]) / len(lies["fascist"]) < 0.7
    assert {"hitler.liar", "hitler.suspect"} <= keys <= PHRASES.keys()


def test_a_fascist_who_warns_against_a_government_does_not_then_elect_it():
    ballots = []

    class Watched(BayesBot):
        def speak(self, turn):
            speech = super().speak(turn)
            doubts = speech and speech.phrase.key in ("hitler.suspect", "hitler.warning")
            if doubts and turn.view.secrets.party == "fascist":
                ballots.append(self.move(turn))
            return speech

    for seed in range(20):
        match = Match("secret-hitler", 7, seed=seed)
        play(match, [Watched(Random(seed * 10 + seat)) for seat in match.seats])

    assert ballots.count(moves.NEIN) == len(ballots) > 5


@pytest.mark.parametrize(("fascist_start", "discards"), [(2, "liberal"), (3, "fascist")])
def test_a_fascist_chancellor_buys_trust_once_hitler_could_win(fascist_start, discards):
    table = Table(deck="FFL", fascist_start=fascist_start)
    table.nominate(EVE)
    for seat in table.game.living:
        table.play(moves.JA, seat)
    table.play(moves.Discard(0))

    assert {table.game.hand[move.index] for move in answers(table, EVE)} == {discards}


@pytest.mark.parametrize(
    ("claimed", "discarded"), [(True, {"fascist"}), (False, {"fascist", "liberal"})]
)
def test_at_six_hitler_risks_burying_only_if_no_liberal_claims(claimed, discarded):
    table = Table(6, deck="LFF FLF")
    table.govern(CY)
    if claimed:
        table.play(moves.ClaimHand(1, policies("FFL")), ADA)
    table.pass_on(FAY)

    assert discards(table, FAY) == discarded


def test_a_fascist_gives_up_its_cover_where_the_liberals_vote_at_random():
    kept = []

    class Watched(BayesBot):
        def move(self, turn):
            move, hand = super().move(turn), turn.view.secrets.hand
            if isinstance(move, moves.Discard) and sorted(hand) == ["fascist", "liberal"]:
                kept.extend([hand[1 - move.index]] * heedless(Mind(turn)))
            return move

    for seed in range(120):
        match = Match("secret-hitler", 7, seed=seed)
        kinds = [Watched if match.side(seat) == "fascist" else SelfishBot for seat in match.seats]
        play(match, [kind(Random(f"{seed}/{seat}")) for seat, kind in enumerate(kinds)])

    assert kept.count("fascist") > 0.8 * len(kept) > 10


def test_a_fascist_president_backs_its_nominee_however_choosy_the_liberals_are():
    table = Table(president=DEE)
    for chancellor in (CY, BEN):
        table.nominate(chancellor)
        for seat in table.board.living:
            table.play(moves.Vote(seat in (EVE, FAY, GUS)), seat)
    table.nominate(ADA)

    assert table.board.president == FAY
    assert answers(table, FAY) == {moves.JA}


def test_fascists_who_hold_half_the_seats_do_not_back_what_its_own_president_refuses():
    backers = []
    for seed in range(200):
        match = Match("secret-hitler", 5, seed=seed)
        play(match, [BayesBot(Random(f"{seed}/{seat}")) for seat in match.seats])
        for round in read(match.log())[0]:
            refused = round.ballots[round.president] is False and None in round.ballots
            if refused and match.side(round.president) == "liberal":
                backers.append(round.ballots.count(True))

    assert len(backers) >= 5
    assert backers.count(2) < len(backers) / 4


def test_a_fascist_at_five_holds_back_more_once_the_liberals_have_passed_a_government():
    table = Table(5, deck="FFF")
    table.nominate(CY)
    at_first = harmony(Mind(turn(table, DEE)))
    table.vote(ja=5)
    table.play(moves.Discard(0))
    table.play(moves.Discard(0))
    table.nominate(ADA)

    assert harmony(Mind(turn(table, DEE))) > at_first > 0
