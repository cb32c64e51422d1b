"""The dead read what the dead said before them, but never while they have a shot to take."""

from tests.support.memory import ROOM, party, play


def heard(peer):
    return [s["speech"]["text"] for s in peer.chat if s["speech"].get("channel") == "dead"]


def test_only_the_dead_with_no_shot_left_have_all_the_talk_of_the_dead():
    shots_after_talk = 0
    for seed in range(8):
        venue, peers = party("mafia", people=9, seed=seed, roles={"mafia": 2, "hunter": 2})
        game, said = venue.game, []
        while not game.outcome:
            for seat, peer in enumerate(peers):
                if "dead" in peer.prompt["channels"] and f"from {seat}" not in said:
                    said.append(f"from {seat}")
                    assert peer.do("say", text=said[-1], channel="dead") is None
            shots_after_talk += bool(said and game.dying)
            for seat, peer in enumerate(peers):
                expected = [] if seat in game.living or seat in game.dying else said
                assert heard(peer) == expected
                peers[seat] = venue.native()
                peers[seat].do("resume", room=ROOM, token=peer.token)
                assert heard(peers[seat]) == expected
            play(peers, until=lambda game=game, step=game.step: game.step != step)
        (spectator := venue.native()).do("watch", room=ROOM)
        assert heard(spectator) == []
    assert shots_after_talk
