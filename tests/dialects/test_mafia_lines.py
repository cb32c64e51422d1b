import pytest

from tests.support.memory import Venue
from turncoat.dialects.mafia_lines.session import BANNER
from turncoat.rooms.manners import ARRIVALS
from turncoat.rooms.refusal import Refused


class Town:
    """A full table, with its players by role."""

    def __init__(self, players=6, loaded=True):
        self.venue = Venue()
        self.peers = [self.venue.arrive(f"p{seat}", players) for seat in range(players)]
        for seat, peer in enumerate(self.peers):
            peer.name, peer.role = f"p{seat}", self.venue.game.roles[seat]
        self.mafia, self.detectives, self.citizens = (
            [peer for peer in self.peers if peer.role == role]
            for role in ("mafia", "detective", "citizen")
        )
        if loaded:
            for peer in self.mafia + self.detectives:
                peer.write(f"#LOADED_{peer.role.upper()}_JS")
            self.quiet()

    def quiet(self):
        for peer in self.peers:
            peer.lines()

    def ballot(self, voters, target=None):
        for voter in voters if target else []:
            voter.write(f"#VOTE:{target.name}")
        for voter in voters:
            voter.write("#DONE_VOTING")

    def night(self, victim=None):
        self.ballot(self.mafia, victim)
        self.ballot(self.detectives, self.mafia[0])

    def day(self, condemned=None):
        self.ballot(self.peers)
        self.venue.wait(BANNER)
        for peer in self.peers:
            peer.write("#DONE_DISCUSSION")
        self.ballot(self.peers, condemned)

    def come_back(self, peer):
        return self.venue.arrive(peer.name, ticket=peer.ticket)


def tags(peer):
    return [line.partition(":")[0] for line in peer.lines()]


@pytest.mark.parametrize(
    "name", ["", "Nobody", "nobody", "__proto__", "a,b", "a:b", "<b>", "x" * 25, "é"]
)
def test_a_name_that_would_break_a_client_is_refused(name):
    with pytest.raises(Refused, match="bad_name"):
        Venue().arrive(name)


def test_a_name_is_free_again_once_its_player_leaves_a_table_that_is_filling():
    venue = Venue()
    first = venue.arrive("p0")
    with pytest.raises(Refused, match="name_taken"):
        venue.arrive("P0")

    first.drop()

    assert not venue.arrive("p0").closed


def test_a_team_is_named_once_its_page_has_loaded():
    town = Town(loaded=False)
    mafioso = town.mafia[0]
    assert mafioso.lines() == ["#NAMES:p0,p1,p2,p3,p4,p5", "#TYPE:Mafia"]

    mafioso.write("#LOADED_DETECTIVE_JS")
    town.citizens[0].write("#LOADED_MAFIA_JS")
    mafioso.write("#LOADED_MAFIA_JS")

    assert mafioso.lines() == [f"#MAFIA_NAMES:{mafioso.name},{town.mafia[1].name}"]
    assert tags(town.citizens[0]) == ["#NAMES", "#TYPE"]


def test_the_first_night_starts_after_ten_seconds_whoever_has_loaded():
    town = Town(loaded=False)
    town.quiet()

    town.venue.wait(10)

    assert tags(town.mafia[0]) == ["#MAFIA_NAMES", "#MAFIA_VOTE"]


def test_a_night_is_told_only_to_those_who_act_in_it():
    town = Town()
    victim, suspect = town.citizens[0], town.mafia[0]

    town.night(victim)

    killed = f"#KILLED:{victim.name}"
    assert victim.lines() == [killed]
    assert town.citizens[1].lines() == [killed, "#VOTE_ANON"]
    assert town.mafia[1].lines()[0] == f"#VOTE:{suspect.name}:{victim.name}"
    assert town.detectives[0].lines()[-3:-1] == [f"#DETECTION_RESULT:{suspect.name}:True", killed]


def test_a_ballot_waits_for_every_done_or_for_thirty_seconds():
    town = Town()
    for mafioso in town.mafia:
        mafioso.write("#VOTE:p0")

    town.venue.wait(29)
    assert town.detectives[0].lines() == []
    town.venue.wait(1)
    assert town.detectives[0].lines() == ["#DETECTIVE_VOTE"]


def test_a_ballot_without_votes_chooses_nobody():
    town = Town()

    town.night()
    town.day()

    assert {"#KILLED:Nobody", "#ELIMINATED:Nobody:False"} < set(town.citizens[0].lines())


def test_a_discussion_and_a_win_wait_for_the_last_banner():
    town = Town(5)
    town.night()
    town.ballot(town.peers)
    assert tags(town.citizens[0])[-1] == "#VOTE_ANON"

    town.venue.wait(BANNER)
    assert tags(town.citizens[0]) == ["#DISCUSSION"]

    for peer in town.peers:
        peer.write("#DONE_DISCUSSION")
    town.ballot(town.peers, town.mafia[0])
    assert tags(town.citizens[0])[-1] == "#ELIMINATED"
    town.venue.wait(BANNER)
    assert town.citizens[0].lines() == ["#WIN:CITIZEN"]


def test_a_late_done_voting_does_not_end_a_discussion():
    town = Town()
    town.night()
    town.ballot(town.peers)
    town.venue.wait(BANNER)

    town.ballot(town.peers)

    assert town.venue.game.phase == "discussion"


def test_a_discussion_does_not_wait_for_the_disconnected():
    town = Town()
    town.night()
    town.ballot(town.peers)
    town.venue.wait(BANNER)
    for peer in town.peers[1:]:
        peer.write("#DONE_DISCUSSION")

    town.peers[0].drop()

    assert tags(town.peers[1])[-1] == "#VOTE_OPEN"


def test_the_ballot_of_dead_detectives_seems_to_last_as_long_as_their_last():
    town = Town(5)
    town.ballot(town.mafia, town.detectives[0])
    town.venue.wait(12)
    town.ballot(town.detectives)
    town.day()
    town.quiet()

    town.ballot(town.mafia)

    town.venue.wait(11.9)
    assert town.citizens[0].lines() == []
    town.venue.wait(0.2)
    assert town.citizens[0].lines()[0] == "#KILLED:Nobody"


def test_a_night_runs_to_its_deadline_while_any_living_seat_is_away():
    town = Town()
    town.citizens[0].drop()

    town.ballot(town.mafia)
    town.venue.wait(29)

    assert town.detectives[0].lines() == []


def test_stand_ins_finish_the_game_of_those_who_went_away():
    town = Town()
    for peer in town.peers[1:]:
        peer.drop()

    town.venue.wait(ARRIVALS.stand_in_after + 2 * 3600)

    assert town.peers[0].lines()[-1].startswith("#WIN")


def test_bots_fill_their_seats_when_the_people_are_there():
    venue = Venue()

    person = venue.arrive("p0", players=5, bots=4)

    assert person.lines()[0] == "#NAMES:p0,Bot_Magpie,Bot_Heron,Bot_Raven,Bot_Finch"


def test_a_return_brings_the_team_the_dead_and_the_ballot_as_it_stands():
    town = Town(9)
    first, second = town.citizens[:2]
    town.night(first)
    town.day(second)
    voter, mafioso = town.mafia[:2]
    voter.write(f"#VOTE:{voter.name}")
    voter.write(f"#VOTE:{mafioso.name}")
    town.venue.restart()

    back = town.come_back(mafioso)
    assert tags(back) == ["#NAMES", "#TYPE"]
    back.write("#LOADED_MAFIA_JS")

    team, *rest = back.lines()
    assert team.startswith("#MAFIA_NAMES")
    assert rest == [
        f"#KILLED:{first.name}",
        f"#KILLED:{second.name}",
        "#MAFIA_VOTE",
        f"#VOTE:{voter.name}:{mafioso.name}",
    ]


def test_only_a_living_players_own_ticket_reclaims_a_seat():
    town = Town()
    dead, alive = town.citizens
    town.night(dead)

    for name, ticket in [(dead.name, dead.ticket), (alive.name, ""), (alive.name, dead.ticket)]:
        with pytest.raises(Refused, match="game_started"):  # It went on as a new arrival.
            town.venue.arrive(name, ticket=ticket)
