"""Keys and signatures as other libraries write them, and as people save them."""

import base64
import textwrap

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from hypothesis import given
from hypothesis import strategies as st

from crosscheck import reference
from falcon.support import MESSAGE, SEED
from fuzz.damage import damaged, fuzz
from tercel.falcon import KeyPair, encoding, forms

PRIVATE, PUBLIC, SIGNATURE = "private key", "public key", "signature"
# The last arc of 1.3.9999.3.x: oqs-provider's present one, then its padded and its older ones.
ARCS = {512: (11, 16, 6, 1), 1024: (14, 19, 9, 4)}


@pytest.fixture(scope="module")
def pairs():
    return {1 << logn: reference.keygen(logn, SEED) for logn in (9, 10)}


@pytest.fixture(scope="module")
def raw(pairs):
    private, public = pairs[512].private_key, pairs[512].public_key
    return {PRIVATE: private, PUBLIC: public, SIGNATURE: reference.sign_dyn(private, MESSAGE, SEED)}


@pytest.fixture(scope="module")
def signatures(raw):
    return [reference.sign_dyn(raw[PRIVATE], MESSAGE, SEED, form) for form in (1, 2, 3)]


def read(data, kind):
    return forms.read_signature(data, 512) if kind == SIGNATURE else forms.read_key(data, kind)[0]


def refusal(data, kind):
    with pytest.raises(ValueError) as caught:
        read(data, kind)
    return str(caught.value)


# ---- DER, spelt out here so that the library under test has no part in it


def tagged(tag, *parts):
    body = b"".join(parts)
    length = bytes([len(body)]) if len(body) < 128 else b"\x82" + len(body).to_bytes(2)
    return bytes([tag]) + length + body


def sequence(*parts):
    return tagged(0x30, *parts)


def octets(data):
    return tagged(4, data)


def algorithm(arc):
    return sequence(tagged(6, b"\x2b\xce\x0f\x03", bytes([arc])))


def spki(key, arc=11):
    return sequence(algorithm(arc), tagged(3, b"\0", key))


def pkcs8(contents, arc=11, public=None):
    last = tagged(0x81, b"\0", public) if public else b""
    return sequence(tagged(2, bytes([bool(public)])), algorithm(arc), octets(contents), last)


def bouncy(private, public):
    degree = 1 << (private[0] & 15)
    middle = (len(private) + 1 - degree) // 2
    parts = (private[1:middle], private[middle:-degree], private[-degree:])
    return sequence(tagged(2, b"\0"), *map(octets, parts), sequence(octets(public[1:])))


def pem(label, data):
    lines = textwrap.fill(base64.b64encode(data).decode(), 64)
    return f"-----BEGIN {label.upper()}-----\n{lines}\n-----END {label.upper()}-----\n"


@pytest.mark.parametrize("degree", ARCS)
def test_what_is_written_is_oqs_providers_form(pairs, degree):
    keys, arc = pairs[degree], ARCS[degree][0]
    der = KeyPair(
        pkcs8(octets(keys.private_key + keys.public_key), arc), spki(keys.public_key, arc)
    )
    assert forms.in_format(keys, "raw") == keys
    assert forms.in_format(keys, "der") == der
    assert forms.in_format(keys, "pem") == KeyPair(
        pem(PRIVATE, der.private_key).encode(), pem(PUBLIC, der.public_key).encode()
    )


@pytest.mark.parametrize(("degree", "arc"), [(n, arc) for n, arcs in ARCS.items() for arc in arcs])
def test_every_form_of_a_key_is_read(pairs, degree, arc):
    private, public = pairs[degree].private_key, pairs[degree].public_key
    inside = (octets(private + public), octets(private), private, bouncy(private, public))
    privates = [private[1:], pkcs8(private, arc, public), *(pkcs8(data, arc) for data in inside)]
    publics = [public[1:], *(spki(key, arc) for key in (public, sequence(octets(public[1:]))))]
    for kind, key, encodings in ((PRIVATE, private, privates), (PUBLIC, public, publics)):
        for data in (key, *encodings):
            # In hex, BouncyCastle's public key of degree 512 is as long as its raw one of 1024.
            for form in (data, data.hex().encode(), base64.b64encode(data), pem(kind, data)):
                assert forms.read_key(form, kind) == (key, degree)


def test_a_key_without_its_first_byte_may_start_as_anything_does(raw):
    for first in (0x09, 0x0A, 0x30, 0x39, 0x59):
        key = bytes([0x09, first, 0x82]) + raw[PUBLIC][3:]
        assert read(key[1:], PUBLIC) == key


def test_a_damaged_key_is_refused_with_its_cause(pairs, raw):
    private, public, other = raw[PRIVATE], raw[PUBLIC], reference.keygen(9, SEED[::-1]).public_key
    for data, kind, cause in [
        (private[:-1], PRIVATE, "it has 1,280 bytes, and Falcon-512's has 1,281"),
        (public[:-1], PUBLIC, "it has 896 bytes, and Falcon-512's has 897"),
        (public + b"\r\n", PUBLIC, "a line ending was added"),
        (b"\r\n", PUBLIC, "the public key is empty"),
        (spki(public)[:-1], PUBLIC, "its DER has 914 bytes, and says 915"),
        (spki(public) + b"\n", PUBLIC, "its DER has 916 bytes, and says 915"),
        (sequence(spki(public), algorithm(11)), PUBLIC, "such as a certificate"),
        (spki(public, 14), PUBLIC, "is Falcon-512's, but its object identifier says Falcon-1024"),
        (pkcs8(octets(private + public), 14), PRIVATE, "its object identifier says Falcon-1024"),
        (spki(public, 12), PUBLIC, "not Falcon's: its algorithm is 1.3.9999.3.12"),
        (pkcs8(octets(private + other)), PRIVATE, "stored with it is not its own"),
        (pkcs8(bouncy(private, other)), PRIVATE, "stored with it is not its own"),
        (pkcs8(private, public=other), PRIVATE, "stored with it is not its own"),
        (pkcs8(private, public=pairs[1024].public_key), PRIVATE, "is Falcon-1024's"),
        (spki(public), PRIVATE, "a public key, not a private key"),
        (public[1:], PRIVATE, "a public key, not a private key"),
        (pkcs8(private), PUBLIC, "a private key, not a public key"),
        (raw[SIGNATURE], PUBLIC, "a signature, not a public key"),
        (pem(PUBLIC, spki(public)), PRIVATE, "label PUBLIC KEY, not a Falcon private key"),
        (pem("certificate", b"?"), PUBLIC, "openssl x509 -pubkey"),
        (pem(PUBLIC, spki(public)) * 2, PUBLIC, "holds 2 public keys"),
        (pem(PUBLIC, spki(public))[:-40], PUBLIC, "no line -----END PUBLIC KEY-----"),
        (pem(PUBLIC, spki(public)).replace("MII", "M*I"), PUBLIC, "it holds '*'"),
        (public.hex()[:-1], PUBLIC, "odd number of hex digits"),
        (public.hex()[:-4], PUBLIC, "has 897 (read as hex)"),
        ("alice.pub", PUBLIC, "is text, but not PEM, hex or base64"),
    ]:
        assert cause in refusal(data, kind)


@pytest.mark.parametrize("form", [serialization.Encoding.PEM, serialization.Encoding.DER])
def test_encrypted_keys_and_those_of_other_algorithms_are_named(form):
    formats, plain = serialization.PrivateFormat, serialization.NoEncryption()
    key = ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))
    encrypted = key.private_bytes(form, formats.PKCS8, serialization.BestAvailableEncryption(b"a"))
    public = key.public_key().public_bytes(form, serialization.PublicFormat.SubjectPublicKeyInfo)
    older = ec.derive_private_key(5, ec.SECP256R1())
    assert "is encrypted" in refusal(encrypted, PRIVATE)
    assert "algorithm is ed25519" in refusal(key.private_bytes(form, formats.PKCS8, plain), PRIVATE)
    assert "algorithm is ed25519" in refusal(public, PUBLIC)
    message = refusal(older.private_bytes(form, formats.TraditionalOpenSSL, plain), PRIVATE)
    assert "algorithm is ec" in message or "EC PRIVATE KEY" in message


# ---- Text

SPELLINGS = {
    "hex": lambda data, kind: data.hex(),
    "capitals": lambda data, kind: "0x" + data.hex().upper() + "\n",
    "xxd -p": lambda data, kind: data.hex("\n", -30),
    "colons": lambda data, kind: textwrap.fill(data.hex(":"), 45, initial_indent="    "),
    "C": lambda data, kind: textwrap.fill(", ".join(f"0x{byte:02x}" for byte in data)),
    "base64": lambda data, kind: base64.encodebytes(data).decode(),
    "for URLs": lambda data, kind: base64.urlsafe_b64encode(data).decode().rstrip("="),
    "quoted": lambda data, kind: f'\n"{base64.b64encode(data).decode()}"\n\n',
    "PEM": lambda data, kind: pem(kind, data),
    "indented": lambda data, kind: "Clé:\n" + textwrap.indent(pem(kind, data), "  ") + "Bye",
    "one line": lambda data, kind: pem(kind, data).replace("\n", " "),
    "from JSON": lambda data, kind: pem(kind, data).replace("\n", "\\n"),
    "with others": lambda data, kind: pem("certificate", b"?") + pem(kind, data),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_text_is_read_however_it_was_saved(raw, spelling):
    for kind, data in raw.items():
        text = SPELLINGS[spelling](data, kind)
        assert read(text, kind) == data
        for codec, ending in [
            ("utf-8-sig", "\r\n"),
            ("utf-16", "\r\n"),
            ("utf-16-be", "\n"),
            ("cp1252", "\r"),
        ]:
            assert read(text.replace("\n", ending).encode(codec), kind) == data, codec


# ---- Signatures


def test_a_binary_signature_in_another_encoding_is_refused_with_its_cause(signatures):
    compressed, padded, fixed = signatures
    nonce, body = compressed[1:41], b"\x29" + compressed[41:]
    for data, cause in [
        (compressed + b"\n", f"1 byte too many: it ends after {len(compressed)} (a line ending"),
        (compressed + b"\0", "1 byte too many"),
        (compressed + b"\0\0", "filled with zeros to exactly 666"),
        (padded + b"\0", "1 byte too many: it ends after 666"),
        (fixed + b"ab", "2 bytes too many: it ends after 809"),
        (b"\x59" + padded[1:], "0x59, which falcon-rust"),
        (b"\x29" + compressed[1:], "0x29, as inside the signed messages of NIST's"),
        (body, "0x29, as inside the signed messages of NIST's"),
        (len(body).to_bytes(2) + nonce + MESSAGE + body, "a whole signed message of NIST's"),
        (b"\x49" + compressed[1:], "must not have two encodings"),
        (b"\x3a" + compressed[1:], "is Falcon-1024's, but the key is Falcon-512's"),
        (compressed[:-1], "cut short"),
        (fixed[:-1], "cut short"),
    ]:
        assert cause in refusal(data, SIGNATURE)


@fuzz(300)
@given(st.data())
def test_a_signature_decodes_here_just_when_it_does_in_the_reference(raw, signatures, data):
    signature = bytearray(data.draw(st.sampled_from(signatures)))
    for _ in range(data.draw(st.integers(0, 2))):
        at = data.draw(st.integers(41, 60) | st.integers(-20, -1))
        signature[at] = data.draw(st.sampled_from([0, 1, 0x80, signature[at] ^ 1, 0xFF]))
    length = len(signature) + data.draw(st.sampled_from([0, 0, 0, -1, 1, 666 - len(signature)]))
    signature = bytes(signature[:length].ljust(length, b"\0"))
    try:
        encoding.check_signature(signature, 512)
    except ValueError:
        assert not reference.decodes(raw[PUBLIC], signature)
    else:
        assert reference.decodes(raw[PUBLIC], signature)


@fuzz(200)
@given(st.data())
def test_any_file_passes_for_one_thing_at_most_or_gets_a_short_message(raw, data):
    private, public = raw[PRIVATE], raw[PUBLIC]
    ders = [spki(public), pkcs8(octets(private + public)), pkcs8(bouncy(private, public))]
    binary = st.sampled_from([*raw.values(), private[1:], public[1:], *ders])
    # Most of a DER file's structure is in its first bytes.
    edited = st.builds(
        lambda d, at, new: d[:at] + new + d[at + 1 :],
        binary,
        st.integers(0, 30),
        st.binary(max_size=1),
    )
    texts = st.sampled_from([pem(PRIVATE, ders[1]).encode(), public.hex().encode()])
    contents, accepted = data.draw(edited | damaged(binary) | damaged(texts)), 0
    for kind in raw:
        try:
            read(contents, kind)
            accepted += 1
        except ValueError as error:
            assert str(error).isprintable() and len(str(error)) < 250
    assert accepted <= 1
