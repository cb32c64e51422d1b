"""One line for each entry: a fixed message, and fields whose values are always escaped.

An exception's own words could quote a token, a role or chat, and so could a library's. So an
entry gives only an exception's type and place, and only the template of a library's message.
"""

import asyncio
import json
import logging
import re
import sys
import traceback
from datetime import UTC, datetime
from types import TracebackType
from typing import Any

log = logging.getLogger(__name__)
STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}
BARE = re.compile(r"[\w.:/+-]+", re.ASCII)
# The codes with which Windows' loop reports that a client dropped its connection: the network name
# is no longer available, and the connection was aborted or reset.
CLIENT_WENT = (64, 10053, 10054)


def fields(record: logging.LogRecord) -> dict[str, object]:
    moment = datetime.fromtimestamp(record.created, UTC)
    entry: dict[str, object] = {
        "time": moment.isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
    }
    if record.name.startswith("turncoat"):
        entry["message"] = record.getMessage()
        entry |= {name: value for name, value in vars(record).items() if name not in STANDARD}
    else:
        entry |= {"message": str(record.msg).partition("\n")[0], "library": record.name}
    if record.exc_info and (error := record.exc_info[1]) is not None:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        entry["error"] = type(error).__name__
        entry["stack"] = [
            f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}:{line}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
    return entry


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(fields(record), default=str)


class Logfmt(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return " ".join(f"{name}={quoted(value)}" for name, value in fields(record).items())


def quoted(value: object) -> str:
    text = " ".join(value) if isinstance(value, list) else str(value)
    return text if BARE.fullmatch(text) else json.dumps(text)


def is_ours_to_fix(record: logging.LogRecord) -> bool:
    """aiohttp logs each malformed request with an exception of its own. The client is told why
    already, and if those entries were kept, anyone could fill the disk."""
    error = record.exc_info[1] if record.exc_info else None
    return not (record.name == "aiohttp.server" and type(error).__module__.startswith("aiohttp"))


def configure(form: str, debug: bool, sockets: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if form == "json" else Logfmt())
    handler.addFilter(is_ours_to_fix)
    logging.basicConfig(handlers=[handler])
    logging.raiseExceptions = False  # Or an entry that fails is printed with its arguments.
    logging.getLogger("turncoat").setLevel(logging.DEBUG if debug else logging.INFO)
    logging.getLogger("turncoat.server.net.connections").setLevel(
        logging.DEBUG if sockets else logging.INFO
    )
    sys.excepthook = crashed


def crashed(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    log.critical("The server stops after a fault", exc_info=error)


def unhandled(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The event loop's own report shows the arguments of what failed, which may be secrets."""
    if getattr(error := context.get("exception"), "winerror", None) not in CLIENT_WENT:
        log.error("A fault in the event loop", exc_info=error)
