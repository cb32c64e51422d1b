"""Nodes speak TLS, and know each other by a key that only the database's users can read."""

import ssl
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from turncoat.storage.postgres.store import PostgresStore

CERTIFICATE = "-----BEGIN CERTIFICATE-----"


def new_identity() -> str:
    """A key, and a certificate for it that it signed itself."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Turncoat node")
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(1970, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, SHA256())
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return (secret + certificate.public_bytes(Encoding.PEM)).decode()


async def identity(store: PostgresStore) -> str:
    while (shared := await store.shared("identity")) is None:
        await store.share("identity", new_identity(), instead_of=None)
    return shared


def context(identity: str, *, server: bool) -> ssl.SSLContext:
    """It shows this identity, and accepts no other."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER if server else ssl.PROTOCOL_TLS_CLIENT)
    tls.minimum_version = ssl.TLSVersion.TLSv1_3
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_REQUIRED
    tls.load_verify_locations(cadata=identity[identity.index(CERTIFICATE) :])
    with TemporaryDirectory() as private:  # Python reads a key only from a file.
        file = Path(private, "identity.pem")
        file.write_text(identity)
        tls.load_cert_chain(file)
    return tls
