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

from aiohttp.http import HttpProcessingError

log = logging.getLogger(__name__)
STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}
BARE = re.compile(r"[\w.:/+-]+", re.ASCII)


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
    """A bad request is answered with its reason. If it were logged, anyone could fill the disk."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def configure(form: str, debug: bool, sockets: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if form == "json" else Logfmt())
    handler.addFilter(is_ours_to_fix)
    logging.basicConfig(handlers=[handler])
    logging.raiseExceptions = False  # A log that cannot be written must not stop a game.
    logging.getLogger("turncoat").setLevel(logging.DEBUG if debug else logging.INFO)
    logging.getLogger("turncoat.server.net.connections").setLevel(
        logging.DEBUG if sockets else logging.INFO
    )
    sys.excepthook = crashed


def crashed(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    log.critical("The server stops after a fault", exc_info=error)


def unhandled(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The event loop's own report would show the arguments of whatever failed."""
    log.error("A fault in the event loop", exc_info=context.get("exception"))
