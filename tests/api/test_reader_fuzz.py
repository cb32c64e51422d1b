"""Any file is told or refused, and nothing else. For a longer run, set FUZZ_EXAMPLES."""

import io
import json
import os
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.api.test_replay import GAMES_STORED, TEXT
from turncoat import BadRecording, Match, render
from turncoat.offline.reader import ENCODING, numbered_recordings
from turncoat.text.story import story

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 200)),
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
GIVEN_DEALS = [
    {"roles": ["hitler", "liberal", "liberal", "fascist", "liberal"], "president": 0,
     "decks": [["fascist", "liberal", "fascist"], ["liberal"]]},
    {"roles": ["citizen", "vigilante", "framer", "citizen", "mafia", "detective", "doctor"],
     "lots": [{"day": 1, "draw": "kill", "seats": [4, 3]}]},
]  # fmt: skip
SAMPLES = GAMES_STORED + [
    game | {"deal": game["deal"] | deal}
    for game, deal in zip(GAMES_STORED, GIVEN_DEALS, strict=True)
]


def places(value):
    """Every container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


known = st.sampled_from([parent[key] for parent, key in places(SAMPLES)])
scalars = st.none() | st.booleans() | st.integers(-2, 8) | st.integers() | st.floats() | st.text()
values = st.recursive(
    scalars | known,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def read(data):
    with suppress(BadRecording):
        for _, recording in numbered_recordings(io.TextIOWrapper(io.BytesIO(data), ENCODING)):
            for line in story(recording):
                assert line.encode().decode().splitlines() == [line] and "\x1b" not in line
            assert render(Match.from_recording(recording).turn(0))


@fuzz
@given(st.sampled_from(SAMPLES), st.data())
def test_a_recording_with_changed_values_is_told_or_refused(sample, data):
    game = json.loads(json.dumps(sample))
    for _ in range(data.draw(st.integers(1, 3))):
        # A field first, or nearly every change would fall among the moves.
        field = data.draw(st.sampled_from(sorted(game)))
        parent, key = data.draw(st.sampled_from([(game, field), *places(game[field])]))
        if data.draw(st.integers(0, 4)):
            parent[key] = json.loads(json.dumps(data.draw(values)))
        else:
            del parent[key]
    read(json.dumps(game).encode())


SPLICES = st.binary(max_size=6) | st.text('[]{}",:\\\n\r0-e.ud8', max_size=8).map(str.encode)


@fuzz
@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 20), SPLICES), max_size=3))
def test_a_file_with_changed_bytes_is_told_or_refused(splices):
    data = bytearray(TEXT.encode())
    for start, length, new in splices:
        data[start : start + length] = new
    read(bytes(data))
