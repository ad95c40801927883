"""The self-signed certificate that encrypts the teacher's pages."""

import ssl
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from recess.server.database.backups import OWNER_ONLY_MODE

FILE_NAME = "classroom-certificate.pem"
LIFETIME = timedelta(days=820)
"""Apple's systems refuse a certificate that lasts over 825 days."""
MAX_CLOCK_ERROR = timedelta(days=2)
"""How far another device's clock may be from this one's."""
MAX_ADDRESSES = 16


class Certificate:
    """A certificate and its private key, read from one file.

    A damaged file raises ValueError or OSError.
    """

    def __init__(self, path: Path) -> None:
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(path, password="")
        self._x509 = x509.load_pem_x509_certificate(path.read_bytes())
        self.fingerprint = self._x509.fingerprint(hashes.SHA256()).hex(" ").upper()
        self.addresses = [
            str(address)
            for extension in self._x509.extensions
            if isinstance(extension.value, x509.SubjectAlternativeName)
            for address in extension.value.get_values_for_type(x509.IPAddress)
        ]

    def is_valid_for(self, address: str) -> bool:
        """Say whether it names the address, and is in date on every device's clock."""
        starts = self._x509.not_valid_before_utc
        ends = self._x509.not_valid_after_utc - MAX_CLOCK_ERROR
        return address in self.addresses and starts <= datetime.now(UTC) < ends


def create(path: Path, addresses: Sequence[str]) -> Certificate:
    """Replace the file with a new key, and a certificate for these addresses."""
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = _self_signed(key, addresses)
    pem = serialization.Encoding.PEM
    key_pem = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    _replace_file(path, certificate.public_bytes(pem) + key_pem)
    return Certificate(path)


def _self_signed(
    key: ec.EllipticCurvePrivateKey, addresses: Sequence[str]
) -> x509.Certificate:
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Recess")])
    unique_addresses = list(dict.fromkeys(addresses))[:MAX_ADDRESSES]
    hosts = [x509.IPAddress(IPv4Address(address)) for address in unique_addresses]
    usage = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])
    starts = datetime.now(UTC) - MAX_CLOCK_ERROR
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(starts)
        .not_valid_after(starts + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(usage, critical=False)
        .sign(key, hashes.SHA256())
    )


def _replace_file(path: Path, data: bytes) -> None:
    """Write a private file whole, or leave the old one as it was."""
    partial = path.with_suffix(".partial")
    try:
        partial.touch(OWNER_ONLY_MODE)
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
