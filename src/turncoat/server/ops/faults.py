"""Count and log a fault. An exception's message could quote a secret, so `logs` leaves it out."""

import logging

from turncoat.server.ops import metrics

log = logging.getLogger(__name__)


def report(what: str, error: BaseException | None, **fields: str) -> None:
    metrics.FAULTS.inc()
    log.error(what, exc_info=error, extra=fields)
