"""A tournament's folder, which is all that it needs to resume after any kind of stop."""

import os
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import TypeVar

import filelock
from msgspec import DecodeError, Struct, json, structs

from turncoat.games.recording import Recording
from turncoat.llm.bot import Usage
from turncoat.llm.endpoint import Completion, Messages
from turncoat.offline.tournament.plan import Plan

T = TypeVar("T")


class Stopped(Exception):
    """The tournament cannot go on. What has been played is kept."""


class GameNotes(Struct, frozen=True):
    """The `notes` of a tournament's recording. The lists are by seat."""

    number: int
    deal: int
    agents: list[str]
    usage: list[Usage]


class Played(Recording, frozen=True, kw_only=True):
    notes: GameNotes  # type: ignore[assignment]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.games = path, path / "games.jsonl"
        self._plan, self._calls = path / "tournament.json", path / "unfinished"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system frees the lock when a process ends, however it does."""
        self._calls.mkdir(parents=True, exist_ok=True)
        try:
            lock = filelock.FileLock(self.path / ".lock").acquire(blocking=False)
        except filelock.Timeout:
            raise Stopped(f"another tournament is running in {self.path}") from None
        with lock:
            yield

    def plan(self) -> Plan | None:
        try:
            return json.decode(self._plan.read_text("utf-8-sig"), type=Plan)
        except (FileNotFoundError, DecodeError, UnicodeError):
            return None

    def begin(self, plan: Plan) -> None:
        """Until a game has ended the plan may change, so that a mistyped model can be mended."""
        plan = plan.stored()
        if not (self.games.exists() and self.games.stat().st_size):
            with self._plan.open("wb") as file:
                file.write(json.format(json.encode(plan)) + b"\n")
                file.flush()
                os.fsync(file.fileno())
        if (stored := self.plan()) is None:
            raise Stopped(
                f"{self.path} holds games but no sound {self._plan.name}. Choose another --out"
            )
        for key, value in structs.asdict(stored.stored()).items():
            if value != getattr(plan, key):
                raise Stopped(
                    f"{self.path} holds a tournament with {key} {json.encode(value).decode()}. "
                    "Give the same to resume it, or choose another --out"
                )

    def played(self) -> Iterator[Played]:
        return _lines(self.games, Played)

    def keep(self, number: int, recording: Recording) -> None:
        with self.games.open("ab") as file:
            file.write(json.encode(recording) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        self._journal_of(number).unlink(missing_ok=True)

    def journal(self, number: int) -> "Journal":
        return Journal(self._journal_of(number))

    def _journal_of(self, number: int) -> Path:
        return self._calls / f"{number}.jsonl"


class Journal:
    """The replies that one unfinished game has had, so that resuming pays for none of them again.

    A resumed game starts over, and comes to the same prompts, as all else follows from the seed.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._earlier = defaultdict[str, deque[Completion]](deque)
        for prompt, completion in _lines(path, tuple[str, Completion]):
            self._earlier[prompt].append(completion)

    def complete(
        self, spec: str, call: Callable[[Messages], Completion], messages: Messages
    ) -> Completion:
        prompt = blake2b(json.encode((spec, messages)), digest_size=16).hexdigest()
        if earlier := self._earlier.get(prompt):
            return earlier.popleft()
        completion = call(messages)
        with self._lock, self._path.open("ab") as file:
            file.write(json.encode((prompt, completion)) + b"\n")
        return completion


def _lines(path: Path, kind: type[T]) -> Iterator[T]:
    """Read a file that is only appended to, and mend a last line that a crash cut short."""
    if not path.exists():
        return
    with path.open("r+b") as file:
        for number, line in enumerate(file, 1):
            whole = line.endswith(b"\n")
            if not (text := line.removeprefix(b"\xef\xbb\xbf").strip()):
                continue
            try:
                found = json.decode(text, type=kind)
            except (DecodeError, UnicodeError) as error:
                if whole:
                    raise Stopped(
                        f"line {number} of {path} is damaged ({error}). "
                        "Delete the line, and what it held is played again"
                    ) from None
                file.truncate(file.tell() - len(line))
                return
            if not whole:
                file.write(b"\n")
            yield found
