"""A seat's turn as a prompt."""

from collections.abc import Iterable

from turncoat.bots.bot import Turn
from turncoat.games.speech import Said, in_order
from turncoat.text.catalogue import wording


def render(turn: Turn, *, rules: bool = True) -> str:
    """All that the seat knows. Move n is `turn.moves[n]`, and claim n is `turn.claims[n]`.

    All that comes before "Now" is also the start of each later text for this seat.
    """
    words, view = wording(turn.game, turn.names), turn.view
    ending = view.board.outcome
    sections: dict[str, Iterable[str | None]] = {
        "Rules": words.rules(view) if rules else (),
        "You": (
            f"You are {words.name(turn.seat)}.",
            f"The players, in seat order: {words.name(range(len(turn.names)))}.",
            *words.dealt(view, turn.seat),
        ),
        "History": (
            words.speech(item.name, item.speech)
            if isinstance(item, Said)
            else words.fact(item, (turn.seat,))
            for item in in_order(turn.log, turn.chat)
        ),
        "Now": (
            *words.secrets(view, turn.seat),
            *words.board(view),
            words.outcome(ending) if ending else None,
            f"You may speak on: {', '.join(turn.channels)}." if turn.channels else None,
        ),
        "Your claims": (f"{n}. {words.move(claim, view)}" for n, claim in enumerate(turn.claims)),
        "Your moves": (f"{n}. {words.move(move, view)}" for n, move in enumerate(turn.moves)),
    }
    bodies = {title: "\n".join(filter(None, lines)) for title, lines in sections.items()}
    return "\n\n".join(f"# {title}\n{body}" for title, body in bodies.items() if body)
