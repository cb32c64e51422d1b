import json
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from tests.api.playing import played
from turncoat import BadRecording, Match, Outcome, Recording, read_recordings
from turncoat.cli.replay import replay
from turncoat.games.catalogue import BUILT_IN
from turncoat.offline.reader import MAX_CHARACTERS, MAX_NESTING

# Written by an earlier release. It must go on being read, so never write it again.
FIXTURE = Path(__file__).parent / "fixtures" / "format-1.jsonl"
TEXT = FIXTURE.read_text("utf-8")
HITLER, MAFIA = GAMES_STORED = [json.loads(line) for line in TEXT.splitlines()]


def run(content, *flags):
    data = content if isinstance(content, bytes | str) else json.dumps(content)
    return CliRunner().invoke(replay, ["-", *flags], input=data)


def refusal(content):
    result = run(content, "--quiet")
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    return result.stderr


def with_move(game, number, entry):
    return game | {"moves": [*game["moves"][: number - 1], entry, *game["moves"][number:]]}


def test_stored_games_end_as_they_did_and_are_written_as_they_were():
    matches = [Match.from_recording(recording) for recording in read_recordings(FIXTURE)]
    assert [match.outcome for match in matches] == [
        Outcome("liberal", "hitler_executed", (1, 2, 4)),
        Outcome("town", "mafia_gone", (0, 1, 3, 5, 6)),
    ]
    for match, stored in zip(matches, GAMES_STORED, strict=True):
        written = json.loads(msgspec.json.encode(match.recording(**stored["notes"])))
        assert stored["options"].items() <= written["options"].items()
        assert written | {"options": None} == stored | {"options": None}


def test_format_2_keeps_the_notes_of_its_entries_and_shows_them_to_no_seat():
    path = FIXTURE.with_name("format-2.jsonl")
    (recording,) = read_recordings(path)
    match = Match.from_recording(recording)
    written, stored = (
        json.loads(msgspec.json.encode(match.recording())),
        json.loads(path.read_text()),
    )
    assert (written["format"], written["moves"]) == (2, stored["moves"])
    assert all(entry.notes["reasoning"].startswith("Privately") for entry in recording.moves)
    assert not any("Privately" in repr(match.turn(seat)) for seat in match.seats)


def test_games_are_told_with_their_secrets_and_their_talk():
    lines = CliRunner().invoke(replay, [str(FIXTURE)]).stdout.splitlines()
    for line in (
        "  [Ada] Ada was dealt the role hitler.",
        "The vote passed. Ja: Ada, Ben, Cleo. Nein: Dev, Eva.",
        'Eva (to the mafia channel): "Ça, jamais !"',
        "  [Finn] On night 1, Eva showed as mafia.",
        "The town side won (Ada, Ben, Dev, Finn, Gus): no mafia are left.",
    ):
        assert line in lines
    assert lines[-1] == "2 games follow the rules."


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_match_comes_back_from_its_recording_as_every_seat_saw_it(game):
    match = played(game)
    twin = Match.from_recording(
        msgspec.json.decode(msgspec.json.encode(match.recording()), type=Recording)
    )
    assert twin.recording() == match.recording()
    assert [*map(twin.turn, twin.seats)] == [*map(match.turn, match.seats)]


def test_a_deal_without_a_seed_is_the_same_at_every_reading():
    recording = Recording(game="mafia", players=list("abcdefg"), deal={}, moves=[])
    assert Match.from_recording(recording).game == Match.from_recording(recording).game


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        "\n" + TEXT.replace("\n", "\n  \n").rstrip(),
        "\n".join(json.dumps(game, indent=2) for game in GAMES_STORED),
        json.dumps(GAMES_STORED),
        json.dumps(GAMES_STORED, indent=1),
    ],
    ids=["bom", "crlf", "blank lines", "indented", "array", "indented array"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "games").write_bytes(saved.encode())
    assert list(read_recordings(tmp_path / "games")) == list(read_recordings(FIXTURE))
    assert run(saved.encode()).stdout == run(TEXT).stdout


def test_brackets_and_quotes_in_speech_are_only_text():
    entry = {"seat": 0, "say": {"text": '\\"[[{' * 50 + "\\"}}
    assert run(HITLER | {"moves": [entry], "outcome": None}).exit_code == 0


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"seat": 1, "move": {"type": "discard", "index": 0}}, "waits for seats [0]"),
        ({"seat": 0, "move": {"type": "discard", "index": 3}}, 'may play [{"type":"discard"'),
        ({"seat": 0, "move": {"type": "resign"}}, "Invalid value 'resign'"),
        ({"seat": -1, "move": {"type": "discard", "index": 0}}, "the seats are 0 to 4"),
        ({"seat": 0, "say": {"text": "Psst", "channel": "mafia"}}, "may not speak"),
        ({"seat": 0}, "exactly one of move, say and move_on"),
    ],
)
def test_the_first_illegal_move_is_named(entry, why):
    said = refusal(f"{json.dumps(MAFIA)}\n\n{json.dumps(with_move(HITLER, 7, entry))}")
    assert "game 2, from line 3: move 7 is illegal" in said and why in said


def test_a_game_is_told_up_to_its_illegal_move():
    result = run(with_move(HITLER, 7, {"seat": 0}))
    assert result.stdout.splitlines()[-1] == "  [Ada] Ada held: fascist, liberal, fascist."


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"format": 3}, "format 3 is unknown"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": ["a"]}, "takes 5 to 10 players"),
        ({"players": ["a" * 101] * 5}, "length <= 100"),
        ({"option": {}}, "unknown field `option`"),
        ({"options": {"veto": 1}}, "unknown field `veto`"),
        ({"deal": {"roles": ["hitler"] * 5}}, "bad deal: the roles must be"),
        ({"moves": HITLER["moves"][:9]}, "lead to no ending yet"),
        ({"moves": [*HITLER["moves"], {"move_on": True}]}, "the game is over"),
        ({"outcome": HITLER["outcome"] | {"winner": "fascist"}}, "the recorded outcome is"),
    ],
)
def test_a_wrong_recording_is_refused_with_the_cause(changes, why):
    assert why in refusal(HITLER | changes)
    with pytest.raises((BadRecording, msgspec.ValidationError)):
        Match.from_recording(msgspec.convert(HITLER | changes, Recording))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("", "holds no game"),
        (TEXT[:-20], "line 2: not a recording"),
        (TEXT.encode("utf-16"), "save it as UTF-8"),
        ("[" * 1_000_000, "nests at most 16 deep"),
        ("[\n" * 100, "nests at most 16 deep"),
        ('"' + "a" * MAX_CHARACTERS, "4,000,000 characters at most"),
        ("[" + ("0," * 1000 + "\n") * 2000, "4,000,000 characters at most"),
    ],
    ids=["empty", "cut", "utf-16", "deep", "deep lines", "long", "long lines"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, why):
    assert why in refusal(content)


def test_a_recording_at_both_limits_is_read():
    nest = json.loads("[" * (MAX_NESTING - 2) + "]" * (MAX_NESTING - 2))
    text = json.dumps(HITLER | {"notes": {"nest": nest}})
    assert run(text.ljust(MAX_CHARACTERS), "--quiet").stdout == "1 game follows the rules.\n"
