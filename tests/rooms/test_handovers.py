"""Taking a seat from its owner takes the table's vote."""

import pytest

from tests.rooms.visitors import KEY, OTHER_KEY, join, opens, resume, watch
from tests.support.memory import ROOM, party, play
from turncoat.rooms import deadlines, seating
from turncoat.rooms.handover import CALLERS_WAIT, COUNTDOWN, RESULT_SHOWN, SPECTATORS_WAIT, VOTING


@pytest.fixture
def asked():
    """A spectator has asked for the last seat, whose owner is away."""
    venue, peers = party()
    peers[4].drop()
    newcomer = watch(venue)
    assert newcomer.do("ask_seat", player=peers[4].player, name="new") is None
    return venue, peers, newcomer


def agree(peers):
    for peer in peers:
        assert peer.do("answer_handover", agree=True) is None


def test_a_newcomer_gets_a_seat_after_a_majority_and_a_countdown(asked):
    venue, peers, newcomer = asked
    agree(peers[:3])

    venue.wait(COUNTDOWN - 1)
    assert newcomer.secrets is None
    venue.wait(1)

    assert (newcomer.you["seat"], newcomer.secrets) == (4, peers[4].secrets)
    assert newcomer.log == peers[4].log
    assert venue.native().do("resume", room=ROOM, token=peers[4].token) == "bad_token"
    assert resume(venue, newcomer.token).you["seat"] == 4


def test_half_of_the_others_cannot_give_a_seat_away(asked):
    venue, peers, newcomer = asked
    agree(peers[:2])

    venue.wait(VOTING + COUNTDOWN)

    assert (newcomer.secrets, newcomer.room["handover"]) == (None, None)


def test_the_owners_return_cancels_a_handover(asked):
    venue, peers, newcomer = asked
    agree(peers[:4])

    resume(venue, peers[4].token)
    venue.wait(COUNTDOWN)

    assert (newcomer.secrets, newcomer.you["asking"]) == (None, False)


def test_a_newcomer_who_goes_away_takes_the_question_along(asked):
    _, peers, newcomer = asked

    newcomer.drop()

    assert peers[0].room["handover"] is None


@pytest.mark.parametrize("objects", [False, True])
def test_taking_a_seat_from_someone_who_is_here_takes_the_same_vote(objects):
    venue, peers = party()
    peers[0].do("remove", player=peers[4].player)
    agree(peers[1:3])

    if objects:
        peers[4].do("answer_handover", agree=False)
    venue.wait(COUNTDOWN)

    assert peers[4].gone == (None if objects else "removed")


def test_a_host_gains_no_majority_by_giving_the_sleeping_stand_ins(asked):
    venue, (host, *sleepers, _), newcomer = asked
    host.do("pause", paused=True)
    for sleeper in sleepers:
        sleeper.drop()
        assert host.do("stand_in", player=sleeper.player) is None

    agree([host])
    assert host.room["handover"]["needed"] == 3
    venue.wait(VOTING + COUNTDOWN)

    assert newcomer.secrets is None


@pytest.mark.parametrize("alone", [False, True])
def test_a_newcomer_in_the_hosts_seat_hosts_only_if_nobody_else_can(alone):
    venue, (host, *guests) = party(people=3, bots=2)
    newcomer = watch(venue)
    newcomer.do("ask_seat", player=host.player, name="new")
    agree(guests)
    for guest in guests if alone else ():
        guest.drop()
        seating.remove(venue.room, venue.room.player(guest.player))

    venue.wait(COUNTDOWN)

    heir = newcomer if alone else guests[0]
    assert (newcomer.room["stage"], newcomer.room["host"]) == ("playing", heir.player)


def test_a_countdown_restarts_in_full_after_everyone_was_cut_off():
    venue, peers = party()
    peers[0].do("remove", player=peers[4].player)
    agree(peers[1:3])
    for peer in peers:
        peer.drop()
    venue.wait(60)

    assert resume(venue, peers[0].token).room["handover"]["seconds"] == COUNTDOWN
    venue.wait(COUNTDOWN - 1)
    assert resume(venue, peers[4].token).room["handover"] is None


def test_a_countdown_stands_still_while_nobody_can_play(asked):
    venue, peers, newcomer = asked
    agree(peers[:3])
    venue.wait(5)

    venue.now += 60
    deadlines.hold(venue.room, 60, venue.now)
    venue.settle()

    assert newcomer.room["handover"]["seconds"] == COUNTDOWN - 5


def test_removing_sleepers_does_not_lower_the_majority(asked):
    venue, (host, *sleepers, _), newcomer = asked
    agree([host])
    for sleeper in sleepers:
        sleeper.drop()
        assert host.do("remove", player=sleeper.player) is None

    venue.wait(COUNTDOWN - 1)
    assert (result(host), host.room["last_handover"]["needed"]) == ("refused", 3)
    venue.wait(VOTING)
    assert newcomer.secrets is None


@pytest.mark.parametrize("whose", [1, 4])
def test_a_host_who_removed_the_others_first_gets_no_vote_even_after_a_restart(whose):
    venue, peers = party()
    for sleeper in peers[1:]:
        sleeper.drop()
    for sleeper in peers[1:4]:
        peers[0].do("remove", player=sleeper.player)
    venue.restart()
    resume(venue, peers[0].token)

    assert watch(venue).do("ask_seat", player=peers[whose].player, name="spy") == "too_few_voters"


@pytest.mark.parametrize("name", ["spy", "p1"])
def test_one_yes_never_hands_over_a_persons_seat(name):
    venue, (host, guest) = party(people=2, bots=3)

    assert watch(venue).do("ask_seat", player=guest.player, name=name) == "too_few_voters"
    assert host.do("call_vote", kind="remove", player=guest.player) == "too_few_voters"


def test_one_person_among_bots_can_give_a_friend_a_bots_seat():
    venue, [host] = party(people=1, bots=4)
    host.do("pause", paused=True)
    (friend := watch(venue)).do("ask_seat", player=2, name="friend")

    agree([host])
    venue.wait(COUNTDOWN)

    assert friend.you["seat"] == 1


def test_a_vote_called_on_a_phone_that_has_just_dropped_is_still_a_vote():
    venue, (host, *_, dropped) = party()
    dropped.drop()

    assert host.do("call_vote", kind="remove", player=dropped.player) is None
    assert host.room["handover"]["agreed"] == [host.player]
    venue.wait(VOTING)

    assert (result(host), opens(venue, dropped.token)) == ("lapsed", True)


def test_any_player_can_call_a_vote_to_stand_in_for_an_idle_host():
    venue, (host, caller, *others) = party()

    caller.do("call_vote", kind="stand_in", player=host.player)
    agree(others[:2])
    venue.wait(COUNTDOWN)

    assert (result(host), host.room["players"][0]["stand_in"]) == ("carried", True)


def test_a_vote_is_recounted_when_a_voter_leaves(asked):
    venue, peers, newcomer = asked
    agree(peers[:2])
    assert peers[0].room["handover"]["needed"] == 3

    peers[3].do("leave")

    assert peers[0].room["handover"]["seconds"] == COUNTDOWN
    venue.wait(COUNTDOWN)
    assert newcomer.you["seat"] == 4


def test_a_yes_leaves_with_its_voter():
    venue, peers = party(people=6)
    peers[0].do("call_vote", kind="remove", player=peers[5].player)
    agree(peers[1:3])

    peers[2].do("leave")
    venue.wait(COUNTDOWN)

    assert (peers[0].room["handover"]["seconds"], peers[5].gone) == (None, None)


def result(peer):
    assert peer.room["handover"] is None
    return peer.room["last_handover"]["result"]


ENDINGS = {
    "carried": lambda venue, peers, _: (agree(peers[:3]), venue.wait(COUNTDOWN)),
    "refused": lambda _, peers, __: [peer.do("answer_handover", agree=False) for peer in peers[:2]],
    "lapsed": lambda venue, *_: venue.wait(VOTING),
    "cancelled": lambda venue, peers, _: resume(venue, peers[4].token),
    "withdrawn": lambda _, __, newcomer: newcomer.do("answer_handover", agree=False),
    "overtaken": lambda _, peers, __: peers[0].do("end"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_vote_ends_with_its_result_on_show_for_a_while(asked, ending):
    venue, peers, newcomer = asked

    ENDINGS[ending](*asked)

    venue.wait(RESULT_SHOWN - 1)
    assert (result(peers[1]), result(newcomer)) == (ending, ending)
    assert newcomer.room["last_handover"]["name"] == "p4"
    venue.wait(1)
    assert peers[1].room["last_handover"] is None


def test_a_players_vote_survives_a_restart_with_its_ballots():
    venue, peers = party()
    peers[0].do("call_vote", kind="remove", player=peers[4].player)
    agree(peers[1:2])
    venue.restart()

    agree([back := resume(venue, peers[2].token)])
    venue.wait(COUNTDOWN)

    assert (result(back), opens(venue, peers[4].token)) == ("carried", False)


def test_a_spectators_request_says_that_it_did_not_survive_a_restart(asked):
    venue, peers, _ = asked
    agree(peers[:3])
    venue.restart()

    assert result(resume(venue, peers[0].token)) == "interrupted"
    assert watch(venue).do("ask_seat", player=peers[4].player, name="new") is None


def test_after_a_no_spectators_wait_and_the_one_who_asked_waits_longest():
    venue, peers = party()

    def ask(key):
        return watch(venue, key=key).do("ask_seat", player=peers[4].player, name="new")

    assert ask(KEY) is None
    peers[4].do("answer_handover", agree=False)

    assert [ask(KEY), ask(OTHER_KEY), ask(None)] == ["asked_too_soon"] * 3
    assert peers[0].do("call_vote", kind="remove", player=peers[3].player) is None
    peers[3].do("here")
    venue.wait(SPECTATORS_WAIT)
    assert [ask(KEY), ask(OTHER_KEY)] == ["asked_too_soon", None]


def test_a_player_whose_vote_failed_waits_while_others_need_not():
    venue, (_, pest, other, *_, victim) = party()

    def call(caller):
        refusal = caller.do("call_vote", kind="remove", player=victim.player)
        victim.do("here")
        return refusal

    assert [call(pest), call(pest), call(other)] == [None, "asked_too_soon", None]
    venue.wait(CALLERS_WAIT)
    assert call(pest) is None


@pytest.mark.parametrize("stage", ["lobby", "playing", "over"])
def test_a_player_in_another_browser_is_the_same_player_once_the_table_agrees(stage):
    venue, (old, *others) = party()
    play([old, *others])
    venue.room.players[0].wins = 3
    venue.room.amend()
    if stage != "over":
        old.do("end" if stage == "lobby" else "start")
    new = watch(venue)

    assert new.do("ask_seat", player=old.player, name=" P0", key=KEY) is None
    agree([old, *others[:3]])
    assert new.you["player"] is None
    venue.wait(COUNTDOWN)

    assert (new.player, new.token, new.secrets) == (old.player, KEY, old.secrets)
    assert (new.room["host"], new.room["stage"]) == (old.player, stage)
    assert [new.room["players"][0][part] for part in ("name", "wins")] == ["p0", 3]
    assert (old.gone, opens(venue, old.token)) == ("displaced", False)


def test_the_table_can_take_back_a_player_whom_the_host_removed():
    venue, (host, *others, removed) = party()
    host.do("pause", paused=True)
    removed.drop()
    host.do("remove", player=removed.player)

    (back := watch(venue)).do("ask_seat", player=removed.player, name="p4")
    agree(others)
    venue.wait(COUNTDOWN)

    assert (back.player, back.room["players"][4]["stand_in"]) == (removed.player, False)


@pytest.mark.parametrize("whose", [0, 1])
def test_tabs_that_joined_behind_the_hosts_back_cannot_vouch_for_an_impostor(whose):
    venue, peers = party(people=2, start=False)
    for peer in peers:
        peer.drop()
    for name in "abc":
        join(venue, name)

    refusal = watch(venue).do("ask_seat", player=peers[whose].player, name=f"p{whose}")

    assert refusal == "too_few_voters"


def test_a_key_that_has_meanwhile_taken_a_seat_gets_no_second_one():
    venue, (*others, old) = party(start=False)
    watch(venue).do("ask_seat", player=old.player, name="p4", key=KEY)
    agree(others)

    joined = join(venue, "new", key=KEY)
    venue.wait(COUNTDOWN - 1)

    assert result(joined) == "overtaken"
    venue.wait(1)
    assert opens(venue, old.token)
