"""A shot interrupts a phase of the day, which then goes on with the time that it had left."""

from tests.support.memory import party
from turncoat.rooms.clock import TIME_TO_CHOOSE_AGAIN


def day(phase, **timers):
    roles = {"mafia": 1, "vigilante": 1, "hunter": 1}
    venue, peers = party("mafia", people=8, roles=roles, first_phase="day", **timers)
    while peers[0].board["phase"] != phase:
        peers[0].do("move_on", step=peers[0].board["step"])
    return venue, {peer.secrets["role"]: peer for peer in peers}


def shoot(shooter, victim):
    assert shooter.act({"type": "act", "action": "shoot", "target": victim.you["seat"]}) is None


def test_a_shot_does_not_restart_the_discussions_timer():
    venue, by_role = day("discussion", discussion_seconds=120)
    watcher = by_role["mafia"]
    venue.wait(100)

    shoot(by_role["vigilante"], by_role["citizen"])

    assert watcher.timer == {"seconds": 20, "limit": 120}
    venue.wait(19)
    assert watcher.board["phase"] == "discussion"
    venue.wait(1)
    assert watcher.board["phase"] == "open_ballot"


def test_the_discussions_timer_stands_still_for_a_last_shot():
    venue, by_role = day("discussion", discussion_seconds=120)
    venue.wait(70)
    shoot(by_role["vigilante"], by_role["hunter"])
    venue.wait(500)

    shoot(by_role["hunter"], by_role["citizen"])

    assert by_role["mafia"].timer == {"seconds": 50, "limit": 120}


def test_a_shot_late_in_a_ballot_leaves_time_to_vote_again():
    venue, by_role = day("open_ballot", open_seconds=60)
    venue.wait(59)

    shoot(by_role["vigilante"], by_role["citizen"])

    assert by_role["mafia"].timer["seconds"] == TIME_TO_CHOOSE_AGAIN
