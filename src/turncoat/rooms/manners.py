"""How a room behaves. It follows from how the room was made, as that decides who may sit in it."""

from math import inf

from msgspec import Struct


class Manners(Struct, frozen=True, kw_only=True):
    name: str  # As it is stored, and shown by `turncoat rooms`.
    has_host: bool = False  # Without one, a room plays one game, and nobody manages its seats.
    needs_aliases: bool = False  # Its clients may be of an older protocol, with stricter names.
    stand_in_after: float = inf  # Seconds of absence before a bot plays a seat unasked.
    nudge_after: float = inf  # Seconds before a bot makes one move for an idle player.
    starts_without_the_absent: bool = False
    line_paced: bool = False  # Its phases end as `line_pacing` says.


# Made in the browser.
HOSTED = Manners(name="hosted", has_host=True)
# Made by GET /create, for shitlerd's clients.
CREATED = Manners(
    name="created",
    needs_aliases=True,
    stand_in_after=2 * 60,
    nudge_after=15 * 60,
    starts_without_the_absent=True,
)
# Filled on the Mafia port, in the order of arrival.
ARRIVALS = Manners(name="arrivals", needs_aliases=True, stand_in_after=2 * 60, line_paced=True)

MANNERS = {manners.name: manners for manners in (HOSTED, CREATED, ARRIVALS)}
