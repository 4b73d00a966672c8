"""Keys in ASN.1: SubjectPublicKeyInfo (RFC 5280) and PKCS#8 (RFC 5958).

No standard says what these hold for Falcon. Tercel writes what OpenSSL's oqs-provider does, and
reads BouncyCastle's too.
"""

from typing import Any

from asn1crypto import core, keys

from tercel.falcon import encoding
from tercel.falcon.encoding import SIZES, KeyKind, KeyPair

# oqs-provider's identifiers: the present one, that for padded signatures, and two earlier ones.
_IDENTIFIERS = {
    512: ("1.3.9999.3.11", "1.3.9999.3.16", "1.3.9999.3.6", "1.3.9999.3.1"),
    1024: ("1.3.9999.3.14", "1.3.9999.3.19", "1.3.9999.3.9", "1.3.9999.3.4"),
}
ENCRYPTED = "the private key is encrypted: decrypt it first, as with `openssl pkey`"


def _sequence(name: str, *fields: tuple[Any, ...]) -> Any:
    return type(name, (core.Sequence,), {"_fields": list(fields)})


# asn1crypto's own structures for keys take only the algorithms that it knows.
_OPTIONAL = {"optional": True}
_Algorithm = _sequence(
    "AlgorithmIdentifier", ("algorithm", core.ObjectIdentifier), ("parameters", core.Any, _OPTIONAL)
)
_PublicKeyInfo = _sequence(
    "SubjectPublicKeyInfo", ("algorithm", _Algorithm), ("key", core.OctetBitString)
)
_PrivateKeyInfo = _sequence(
    "OneAsymmetricKey",
    ("version", core.Integer),
    ("algorithm", _Algorithm),
    ("key", core.OctetString),
    ("attributes", keys.Attributes, {"implicit": 0, **_OPTIONAL}),
    ("public_key", core.OctetBitString, {"implicit": 1, **_OPTIONAL}),
)
_EncryptedKeyInfo = _sequence(
    "EncryptedPrivateKeyInfo", ("algorithm", _Algorithm), ("data", core.OctetString)
)
_BouncyPublicKey = _sequence("FalconPublicKey", ("h", core.OctetString))
_BouncyPrivateKey = _sequence(
    "FalconPrivateKey",
    ("version", core.Integer),
    *((name, core.OctetString) for name in "fgF"),
    ("public_key", _BouncyPublicKey, _OPTIONAL),
)


def wrap(pair: KeyPair) -> KeyPair:
    """Both keys in DER. The private one holds the public one too."""
    both = core.OctetString(pair.private_key + pair.public_key).dump()
    info = _PrivateKeyInfo({"version": 0, "algorithm": _algorithm(pair.public_key), "key": both})
    return KeyPair(info.dump(), wrap_public(pair.public_key))


def wrap_public(key: bytes) -> bytes:
    return bytes(_PublicKeyInfo({"algorithm": _algorithm(key), "key": key}).dump())


def _algorithm(public_key: bytes) -> dict[str, str]:
    return {"algorithm": _IDENTIFIERS[encoding.check_key(public_key, "public key")][0]}


def unwrap(data: bytes) -> bytes | None:
    """The key inside, in the standard encoding. None if this is none of the structures."""
    if info := _parse(_PublicKeyInfo, data):
        return _public_key(info["key"], _degree(info))
    if info := _parse(_PrivateKeyInfo, data):
        return _private_key(info, _degree(info))
    if _parse(_EncryptedKeyInfo, data):
        raise ValueError(ENCRYPTED)
    for name, structure in (("rsa", keys.RSAPrivateKey), ("ec", keys.ECPrivateKey)):
        if _parse(structure, data):
            raise ValueError(f"this key is not Falcon's: its algorithm is {name}")
    return None


def _degree(info: dict[str, Any]) -> int:
    identifier = info["algorithm"]["algorithm"]
    for degree, identifiers in _IDENTIFIERS.items():
        if identifier in identifiers:
            return degree
    name = keys.PublicKeyAlgorithmId.map(identifier)[:60]
    raise ValueError(f"this key is not Falcon's: its algorithm is {name}")


def _public_key(data: bytes, degree: int) -> bytes:
    inner = _parse(_BouncyPublicKey, data)
    return _of_degree(inner["h"] if inner else data, "public key", degree)


def _private_key(info: dict[str, Any], degree: int) -> bytes:
    if parts := _parse(_BouncyPrivateKey, info["key"]):
        key, public = parts["f"] + parts["g"] + parts["F"], (parts["public_key"] or {}).get("h")
    else:
        key, public = _split(_parse(core.OctetString, info["key"]) or info["key"])
    key = _of_degree(key, "private key", degree)
    for embedded in filter(None, (public, info["public_key"])):
        if not encoding.is_pair(KeyPair(key, _public_key(embedded, degree))):
            raise ValueError(
                "the private key is damaged: the public key that is stored with it is not its own"
            )
    return key


def _split(data: bytes) -> tuple[bytes, bytes]:
    """A private key, and the public one that may follow it."""
    for sizes in SIZES.values():
        if len(data) == sizes.private_key + sizes.public_key:
            return data[: sizes.private_key], data[sizes.private_key :]
    return data, b""


def _of_degree(data: bytes, kind: KeyKind, degree: int) -> bytes:
    key = encoding.with_header(data)
    if (found := encoding.check_key(key, kind)) != degree:
        raise ValueError(
            f"the {kind} is Falcon-{found}'s, but its object identifier says Falcon-{degree}"
        )
    return key


def _parse(structure: Any, data: bytes) -> Any:
    """The contents as Python values, or None unless the data is exactly one such structure."""
    try:
        return structure.load(data, strict=True).native
    # asn1crypto meets damage with any of these.
    except (ValueError, TypeError, AttributeError, LookupError, OverflowError, RecursionError):
        return None
