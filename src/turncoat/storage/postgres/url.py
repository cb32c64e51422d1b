"""From a database's URL to the parameters of a connection. libpq decides what a URL may hold."""

import os
import ssl
from typing import Any

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from turncoat.storage.store import StoreError

INVALID = (
    "--database is not a valid URL, such as postgresql://user:password@host:5432/database."
    " It may have libpq's parameters, and any @ / ? or % in its password must be percent-encoded"
)
CONNECT_TIMEOUT = "5"  # Seconds for each host. The driver's own default is over two minutes.


def parameters(url: str) -> dict[str, Any]:
    """A complaint never quotes the URL, as it may hold a password."""
    try:
        given: dict[str, Any] = conninfo_to_dict(url)
    except (ProgrammingError, UnicodeError):
        raise StoreError(INVALID) from None
    # The rest of a password with a bare @ or / lands in these, which the driver's errors quote.
    hosts, ports = given.get("host", "").split(","), given.get("port", "").replace(",", "")
    if any("@" in host[1:] for host in hosts) or not (ports or "0").isdecimal():
        raise StoreError(INVALID)
    if given.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        _find_system_certificates()
    defaults = {
        "fallback_application_name": "turncoat",
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", CONNECT_TIMEOUT),
    }
    if len(hosts) > 1:  # libpq would settle for a standby, where nothing can be stored.
        defaults["target_session_attrs"] = os.environ.get("PGTARGETSESSIONATTRS", "read-write")
    return defaults | given | {"client_encoding": "utf8"}


def _find_system_certificates() -> None:
    """psycopg's wheels have their own OpenSSL, which does not know where this system keeps them."""
    paths = ssl.get_default_verify_paths()
    for variable, path in ("SSL_CERT_FILE", paths.cafile), ("SSL_CERT_DIR", paths.capath):
        if path:
            os.environ.setdefault(variable, path)
