"""Every phase and result of the largest tables, played in memory and shown by a mock socket.

No game runs in the browser, so a screen costs one message and one layout.
"""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.browser.phone import Phone
from tests.support.memory import ROOM, Venue

SIZES = {"small": (320, 568), "tall": (390, 760), "side": (740, 340), "tv": (1920, 1080)}
SURNAMES = ("Montgomery", "Schwarzberg", "Wojcik", "Abernathy", "Villanueva", "Rasmussen", "Okoye")
NAMES = [f"{first} {last}"[:24] for first in ("Christopher", "Christophine") for last in SURNAMES]
NAMES[2:2] = ["W" * 24, "Александра Владимировна", "欧阳" * 6, "Al", "عبد الرحمن بن خالد", "Bo"]
TABLES = {
    "secret-hitler": (10, {"changes": {"vote_seconds": 90, "power_1": "peek"}}),
    "mafia": (20, {"preset": "balanced", "changes": {"ties": "runoff", "open_seconds": 90}}),
}
RESULTS = {"ballots_revealed", "enacted", "policy_forced", "executed", "investigated"}
RESULTS |= {"dawn", "accused", "eliminated", "shot", "unmasked"}
PARTS = ("room", "you", "board", "secrets", "prompt", "timer", "reveal", "log", "chat")
PARTS += ("judged", "stood_in_secretly")
SEEDS = range(4)


class Scene(NamedTuple):
    phone: dict
    tv: dict
    result: str = ""  # The type of the fact that is having its moment.


def seen_by(peer):
    return deepcopy({part: value for part in PARTS if (value := getattr(peer, part, None))})


def seat_table(game, seed, names):
    venue, (count, setup) = Venue(seed), TABLES[game]
    peers, tv = [venue.native() for _ in range(count)], venue.native()
    assert peers[0].do("create", game=game, name=names[0], setup=setup) is None
    for peer, name in zip(peers[1:], names[1:], strict=False):
        assert peer.do("join", room=ROOM, name=name) is None
    assert tv.do("watch", room=ROOM, tv=True) is None
    return venue, peers, tv


@cache
def scenes(game, names=tuple(NAMES)):
    """By name. A phase is caught when most has been said and done, for the last to move in it."""
    found = {}
    for seed in SEEDS:
        venue, peers, tv = seat_table(game, seed, names)
        found["lobby"] = Scene(seen_by(peers[0]), seen_by(tv))
        peers[0].do("start")
        while due := [peer for peer in peers if peer.prompt["awaited"]]:
            mover, told = due[0], len(tv.log)
            phase = tv.board["phase"]
            is_ripe = tv.board["step"] > 5 or phase == "intro"
            if len(due) == 1 and is_ripe and phase not in found:
                mover.do("say", text="I was handed nothing better, and you all know it.")
                found[phase] = Scene(seen_by(mover), seen_by(tv))
            if mover.prompt["claims"] and venue.rng.random() < 0.3:
                mover.act(venue.rng.choice(mover.prompt["claims"]))
            mover.act()
            for kind in RESULTS & {fact["type"] for fact in tv.log[told:]}:
                if not tv.board["outcome"] and f"result-{kind}" not in found:
                    found[f"result-{kind}"] = Scene(seen_by(mover), seen_by(tv), kind)
        found["over"] = Scene(seen_by(peers[0]), seen_by(tv))
        peers[0].do("end")
        found["lobby-again"] = Scene(seen_by(peers[0]), seen_by(tv))
    return dict(sorted(found.items()))


class Screen(Phone):
    """A phone or a TV that shows whatever scene it is given."""

    def __init__(self, party, tv=False, **device):
        super().__init__(party.browser, party.site, "Ada", **device)
        party.phones.append(self)
        self.tv = tv
        self.page.add_init_script(path=Path(__file__).with_name("mock_socket.js"))
        self.visit(f"/{'tv' if tv else 'r'}/{ROOM}")
        self.page.wait_for_function("() => window.socket?.onmessage")

    def send(self, **parts):
        self.page.evaluate("(update) => socket.update(update)", json.dumps(parts))

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def show(self, scene):
        state = scene.tv if self.tv else scene.phone
        log = state.get("log", [])
        kinds = [fact["type"] for fact in log]
        cut = len(log) - 1 - kinds[::-1].index(scene.result) if scene.result else len(log)
        updates = [{**state, "log": log[:cut], "reset": True}, {"log": log[cut:]}]
        self.page.evaluate("(updates) => socket.show(...updates)", [*map(json.dumps, updates)])
