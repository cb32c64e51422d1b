"""The history, the ending and the replay, as players see them."""

import sqlite3
from contextlib import closing
from secrets import token_urlsafe

from msgspec import json
from playwright.sync_api import expect

from tests.browser.party import NAMES, deal
from tests.browser.phone import LAPTOP, TV, play
from tests.browser.scenes import Screen, scenes
from tests.secret_hitler.table import policies
from turncoat.games.mafia.moves import Act, ClaimRole, Vote
from turncoat.games.secret_hitler import moves
from turncoat.offline.match import Match
from turncoat.storage.sqlite.store import FILE


def watch_replay(party, match, **device):
    id = token_urlsafe(16)
    store = party.server.data / FILE
    with closing(sqlite3.connect(store)) as db, db:
        db.execute(
            "INSERT INTO replays VALUES (?,?,?)", (id, 2**40, json.encode(match.recording()))
        )
    viewer = party.phone("Viv", **device).visit(f"/replay/{id}")
    expect(viewer(".replay")).to_be_visible()
    return viewer


def govern(match, *hands):
    """Elect a government that discards its first cards, and then claims these hands."""
    president = match.awaited()[0]
    match.apply(president, nomination := match.legal_moves(president)[0])
    for seat in match.awaited():
        match.apply(seat, moves.JA)
    round = match.game.round
    for seat in (president, nomination.target):
        match.apply(seat, moves.Discard(0))
    for seat, hand in zip((president, nomination.target), hands, strict=False):
        match.apply(seat, moves.ClaimHand(round, policies(hand)))


def test_the_table_of_governments_has_forced_policies_lots_claims_and_conflicts(party):
    deck = policies("FLF FFL LFF F")
    match = Match("secret-hitler", 5, seed=1, deal={"president": 0, "decks": [deck]})
    govern(match, "FFF", "FL")  # The president hides the liberal policy that was passed on.
    govern(match, "FFL", "FL")
    govern(match, "FFL", "LL")  # Two liberal policies cannot have made a fascist one.
    for _ in range(6):
        match.move_on()
    viewer = watch_replay(party, match)

    viewer.press("replay.last")

    viewer.sees("replay.unfinished")
    expect(viewer(".governments .forced")).to_have_count(1)
    expect(viewer(".governments [aria-label='No vote in time']")).to_have_count(15)
    expect(viewer(".governments").get_by_text("A lot decided")).to_have_count(3)
    expect(viewer(".claimed li:has(.tiles)")).to_have_count(6)
    expect(viewer(".claimed .disputed")).to_have_count(4)
    history = viewer(".lines:not(.turning-point .lines)")  # The chart repeats one phase's lines.
    expect(history.get_by_text("did not nominate in time")).to_have_count(3)
    expect(viewer(".lie")).to_have_count(2)
    expect(viewer(".lie dd").first).to_have_text("Fascist Fascist Fascist")
    expect(viewer(".lie dd").nth(1)).to_have_text("Fascist Fascist Liberal")
    viewer.audit()


def test_a_replays_step_has_the_talk_and_the_lots_of_the_phase_that_it_names(party):
    roles = ["mafia", "citizen", "citizen", "citizen", "citizen"]
    options = {"roles": {"mafia": 1}, "first_phase": "day", "anonymous_ballot": True, "ties": "lot"}
    match = Match("mafia", 5, seed=1, deal={"roles": roles}, **options)
    match.move_on()
    match.move_on()
    match.say(1, "who is <b>lying</b>?")
    match.apply(0, ClaimRole("citizen"))
    match.move_on()
    match.apply(0, Vote(1))
    match.apply(1, Vote(2))
    match.move_on()
    match.move_on()
    viewer = watch_replay(party, match)

    for title, words in [
        ("anonymous_ballot", "so a lot picked"),
        ("discussion", "who is <b>lying</b>?"),
        ("open_ballot", "A lot eliminated"),
        ("night", "The night ended before everyone had chosen."),
    ]:
        viewer.press("replay.forward")
        expect(viewer("#status")).to_have_text(viewer.text(f"mafia.phase.{title}"))
        expect(viewer(".happened")).to_contain_text(words)
    expect(viewer(".lines .heading")).to_have_text(["Day 2", "Day 1"])
    viewer.audit()


def test_a_replay_tells_a_lot_at_night_a_shot_that_lapsed_and_a_stand_ins_lie(party):
    roles = ["mafia", "mafia", "hunter", *["citizen"] * 5]
    deal = {"roles": roles, "lots": [{"day": 1, "draw": "kill", "seats": [2]}]}
    match = Match("mafia", NAMES[:8], seed=1, deal=deal, roles={"mafia": 2, "hunter": 1})
    match.move_on()
    match.apply(0, Act("kill", 2))
    match.apply(1, Act("kill", 3))
    match.move_on()
    match.move_on()
    match.apply(0, ClaimRole("citizen"))
    match.annotate(stand_in=True)
    match.apply(1, ClaimRole("citizen"))
    viewer = watch_replay(party, match)

    viewer.button("replay.forward").dblclick()  # Stepping through is meant to be quick.
    expect(viewer(".happened")).to_contain_text(viewer.text("mafia.fact.shot_lapsed", name="Chloé"))
    viewer.press("replay.last")

    viewer.sees("mafia.fact.tie_drawn", action="Kill", names="Chloé and Dmitri", name="Chloé")
    expect(viewer(".lie")).to_have_count(2)
    expect(viewer(".lie").filter(has_text="stand-in")).to_have_count(1)
    expect(viewer(".lie").first).to_contain_text(viewer.text("stood_in", names="Ada"))
    viewer.audit()


def test_a_replays_ending_marks_the_votes_and_blows_of_stand_ins(party):
    deal = {"roles": ["mafia", *["citizen"] * 3]}
    options = {"roles": {"mafia": 1}, "anonymous_ballot": False}
    match = Match("mafia", NAMES[:4], seed=1, deal=deal, **options)
    match.move_on()
    match.apply(0, Act("kill", 3))
    match.annotate(stand_in=True)
    match.move_on()
    match.move_on()
    match.apply(1, Vote(0))
    match.annotate(stand_in=True)
    match.apply(2, Vote(0))
    match.move_on()
    viewer = watch_replay(party, match)

    viewer.press("replay.last")

    ada, ben = (viewer.text("stood_in", names=name) for name in NAMES[:2])
    deaths = viewer(".chapter").filter(has_text=viewer.text("ending.how")).locator("li")
    expect(deaths).to_contain_text([f"({ada})", f"({ben})"])
    expect(viewer("details").filter(has_text=viewer.text("mafia.nights"))).to_contain_text(ada)


def test_the_ending_marks_a_stand_in_in_the_night_that_it_played_and_no_other(party):
    phone, ending = Screen(party), scenes("mafia")["over"]
    visits = ending.phone["reveal"]["visits"]
    dead = next(death for death in ending.phone["board"]["deaths"] if death["cause"] == "night")
    day = dead["day"]
    blow = next(v for v in visits if (v["day"], v["action"]) == (day, "kill"))
    marks = [{"since": {"type": "night_fell", "day": day}, "seats": [blow["seat"]]}]

    phone.show(ending._replace(phone={**ending.phone, "stood_in_secretly": marks}))

    told = phone.text("stood_in", names="")
    own = [visit for visit in visits if (visit["day"], visit["seat"]) == (day, blow["seat"])]
    expect(phone(".chapter li").filter(has_text=told)).to_have_count(1)
    expect(phone("details li").filter(has_text=told)).to_have_count(len(own))


def test_a_stand_ins_ballot_is_marked_in_the_history_and_the_table_of_governments(party):
    room, [host, leaver] = party.gather("secret-hitler", phones=2, players=5)
    deal([host, leaver])
    play([host, leaver], until=lambda: host.board["phase"] == "vote")
    leaver.page.close()
    host.move()
    host.press("host.stand_in", name=leaver.name)
    told = host.text("stood_in", names=leaver.name)

    tv = party.phone("TV", **TV).visit(f"/tv/{room}")
    expect(tv(".governments")).to_contain_text(told)
    host.press("history")
    expect(host("dialog .lines")).to_contain_text(told)
    host.audit()


def test_the_ending_stays_for_a_newcomer_and_the_lobby_then_shows_the_roles(party):
    room, [host] = party.gather("secret-hitler", phones=1, players=5)
    host.sees("lobby.recorded")
    deal([host])
    play([host])
    host.sees("ending.how")

    newcomer = party.phone("Nia").visit(f"/r/{room}")
    newcomer("input[name=name]").fill("Nia")
    newcomer.press("door.join")

    newcomer.sees("ending.next")
    host.sees("ending.newcomers", names="Nia")
    expect(host(".verdict")).to_be_visible()
    expect(host(".seats > li")).to_have_count(5)
    host.audit()
    host.press("ending.lobby")
    expect(newcomer(".last-game li")).to_have_count(5)
    expect(newcomer(".last-game")).to_contain_text("Hitler")
    expect(newcomer(".last-game a[href^='/replay/']")).to_be_visible()
    newcomer.audit()
    newcomer.page.set_viewport_size(LAPTOP["viewport"])
    roles, players = (newcomer(part).bounding_box() for part in (".last-game", ".company"))
    assert roles["y"] + roles["height"] <= players["y"]


def test_a_player_can_look_up_their_hand_and_the_claim_sheet_knows_of_a_pause(party):
    _, phones = party.gather("secret-hitler", phones=5, players=5)
    deal(phones)
    play(phones, until=lambda: any(phone.state["prompt"]["claims"] for phone in phones[1:]))
    claimant = next(phone for phone in phones[1:] if phone.state["prompt"]["claims"])
    log = [fact for update in claimant.received for fact in update.get("log", ())]
    hand = [fact["cards"] for fact in log if fact["type"] == "hand_dealt"][-1]
    cards = [card.title() for card in hand]

    claimant.press("card")
    expect(claimant(".seen")).to_contain_text(" · ".join(cards))
    claimant.press("card.hide")
    claimant.press("secret-hitler.claim_hand")
    claimant.tap(claimant(".seen summary"))
    expect(claimant(".seen .policy")).to_have_text(cards)
    claimant.audit()
    phones[0].menu("host.pause")
    expect(claimant("dialog .note")).to_have_text(claimant.text("status.paused"))
