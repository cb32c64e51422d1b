"""A recorded game told from start to end, secrets included."""

from collections.abc import Iterator

from msgspec import structs

from turncoat.games.recording import Recording
from turncoat.games.replay import options_of, replay
from turncoat.text.catalogue import wording
from turncoat.text.wording import as_json


def story(recording: Recording) -> Iterator[str]:
    """Its lines, up to the first illegal move, where it raises BadRecording."""
    words, options = wording(recording.game, recording.players), options_of(recording)
    yield f"{recording.game}: {words.name(range(len(recording.players)))}"
    usual = structs.asdict(type(options)())
    if changed := {k: v for k, v in structs.asdict(options).items() if v != usual[k]}:
        yield f"Options: {as_json(changed)}"

    for entry, game, events in replay(recording):
        if entry and entry.move_on:
            yield "The phase was moved on."
        elif entry and entry.say and entry.seat is not None:
            yield words.speech(recording.players[entry.seat], entry.say)
        for event in events:
            hearers = () if isinstance(event.audience, str) else event.audience
            if line := words.fact(event.fact, hearers):
                yield f"  [{words.name(hearers)}] {line}" if hearers else line
        outcome = game.outcome
    yield words.outcome(outcome) if outcome else "The recording stops before the game's end."
