"""Read recordings from a file: JSON Lines, an array, or JSON spread over many lines."""

import re
from collections.abc import Iterator
from itertools import accumulate
from os import PathLike
from pathlib import Path
from typing import TextIO

import msgspec

from turncoat.games.recording import Recording
from turncoat.games.replay import BadRecording, with_typed_moves

MAX_CHARACTERS = 4_000_000  # In one JSON value. A file may hold any number of them.
MAX_NESTING = 16
ENCODING = "utf-8-sig"

NOT_A_BRACKET = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++')
OPENS_A_GAME = re.compile(r'\{ ?"(format|game)"')
DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
DECODER = msgspec.json.Decoder(Recording | list[Recording])


def read_recordings(path: str | PathLike[str]) -> Iterator[Recording]:
    """Each recording in a file, or BadRecording. `replay` checks one against the rules."""
    with Path(path).open(encoding=ENCODING) as file:
        for _, recording in numbered_recordings(file):
            yield with_typed_moves(recording)


def numbered_recordings(file: TextIO) -> Iterator[tuple[int, Recording]]:
    """Each recording with the number of its first line."""
    for line, found in recordings_and_faults(file):
        if isinstance(found, BadRecording):
            raise found
        yield line, found


def recordings_and_faults(file: TextIO) -> Iterator[tuple[int, Recording | BadRecording]]:
    """The same, going on past a value that is no recording. A fault of the whole file is raised."""
    try:
        for line, text in documents(file):
            try:
                found = DECODER.decode(text)
            except msgspec.DecodeError as error:
                yield line, BadRecording(f"line {line}: not a recording: {error}")
                continue
            for recording in found if isinstance(found, list) else [found]:
                yield line, recording
    except UnicodeDecodeError:
        raise BadRecording("the file is not UTF-8 text; save it as UTF-8") from None


def documents(file: TextIO) -> Iterator[tuple[int, str]]:
    """Cut the file wherever a line closes every bracket, and refuse what is too big to parse."""
    lines: list[str] = []
    first, size, depth = 1, 0, 0
    while line := file.readline(MAX_CHARACTERS + 1):
        # A line that a crash cut short never closes its brackets, and would swallow those after it.
        if lines and lines[0].startswith("{") and OPENS_A_GAME.match(line):
            yield first, "".join(lines)
            lines, first, size, depth = [], first + len(lines), 0, 0
        if (size := size + len(line)) > MAX_CHARACTERS:
            raise BadRecording(
                f"line {first}: a JSON value may have {MAX_CHARACTERS:,} characters at most; "
                "write each game on a line of its own"
            )
        brackets = NOT_A_BRACKET.sub("", line)
        depths = list(accumulate(map(DEPTH.__getitem__, brackets), initial=depth))
        if max(depths) > MAX_NESTING:
            raise BadRecording(f"line {first}: a recording nests at most {MAX_NESTING} deep")
        lines.append(line)
        if (depth := depths[-1]) <= 0:
            if not (text := "".join(lines)).isspace():
                yield first, text
            lines, first, size, depth = [], first + len(lines), 0, 0
    if lines:
        yield first, "".join(lines)
