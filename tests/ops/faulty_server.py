"""The server, with faults whose messages quote all the secrets in reach."""

import asyncio

from turncoat.cli.main import main
from turncoat.rooms import chat
from turncoat.server.http import routes
from turncoat.server.live import registry

say = chat.say


def fail(*secrets):
    raise ValueError(repr(secrets))


def faulty_say(room, player, speech, now):
    if "in the room" in speech.text:
        fail(speech, room.game, room.record)
    if "in the loop" in speech.text:
        asyncio.get_running_loop().call_soon(fail, speech, room.game)
    if "for good" in speech.text:
        registry.RoomRegistry.unload_deserted = lambda _: fail(speech, room.game)
    say(room, player, speech, now)


@routes.routes.get("/fault")
async def faulty_page(request):
    fail(request.headers, request.url)


if __name__ == "__main__":
    chat.say = faulty_say
    main()
