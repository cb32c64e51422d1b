"""Log a fault without its message, which could quote a token, a role or chat."""

import logging
import traceback

log = logging.getLogger(__name__)


def report(what: str, error: BaseException) -> None:
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where)
