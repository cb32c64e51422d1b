"""What is noted of a fault. The log leaves out the exception's own words."""

import logging

from turncoat.server.ops import metrics

log = logging.getLogger(__name__)


def report(what: str, error: BaseException | None, **fields: str) -> None:
    metrics.FAULTS.inc()
    log.error(what, exc_info=error, extra=fields)
