"""From an accepted handshake to a session of the right dialect."""

import re
from typing import Literal

from msgspec import Struct

from turncoat.dialects.mafia_lines.session import MafiaSession, Seating
from turncoat.dialects.native.session import NativeSession
from turncoat.dialects.native.updates import Site
from turncoat.dialects.session import Session
from turncoat.dialects.shitlerd.session import ShitlerdSession
from turncoat.rooms.deadlines import DAY
from turncoat.rooms.refusal import Refused
from turncoat.server.live.driver import SessionDriver
from turncoat.server.net.handshakes import FULL, REFUSALS, acceptance, rejection
from turncoat.storage.store import StoreError


class Opening(Struct, frozen=True):
    """What the handshake settled. In a cluster it travels to the node that runs the session."""

    dialect: Literal["shitlerd", "native", "mafia_lines"]
    address: str  # The client's own.
    site: Site | None = None
    # On the Mafia port the handshake asks for a seat, so it is answered by `arrive`.
    name: str = ""
    cookies: str = ""
    unanswered_key: str = ""
    # Seconds that the address owes for failed joins at the node that referred it. Without them,
    # a guesser past the limit there would learn that a room exists by being answered here.
    debt: float = 0.0


def new_session(driver: SessionDriver, opening: Opening) -> Session:
    if opening.site is not None:
        return NativeSession(driver, opening.site)
    return ShitlerdSession(driver) if opening.dialect == "shitlerd" else MafiaSession(driver)


def cookie_name(opening: Opening) -> str:
    return f"turncoat-{opening.name}"


async def arrive(driver: SessionDriver, opening: Opening) -> None:
    """The reply waits for the seat to be stored, since its cookie is the key to that seat."""
    settings, cookie = driver.registry.settings, cookie_name(opening)
    ticket = re.search(rf"(?:^|[;,] *){re.escape(cookie)}=([\w.-]+)", opening.cookies)
    size = Seating(settings.mafia_players, settings.mafia_bots)
    assert isinstance(driver.session, MafiaSession)
    try:
        kept = await driver.session.arrive(opening.name, ticket[1] if ticket else "", size)
    except (Refused, StoreError) as refusal:
        driver.deliver(rejection(*REFUSALS.get(str(refusal), FULL)))
        driver.hang_up()
        raise
    headers = (
        f"Sec-WebSocket-Protocol: {opening.name}\r\n"  # Browsers fail a socket that lacks it.
        f"Set-Cookie: {cookie}={kept}; HttpOnly; SameSite=Lax; Max-Age={7 * DAY}\r\n"
    )
    lines = driver.held  # The session has already said them, but they must follow the reply.
    driver.retract()
    driver.send(acceptance(opening.unanswered_key, headers) + lines)
