"""Keys and signatures go both ways between the Verilog and PQClean, whose keys are random."""

import pytest
from pqcrypto.sign import falcon_512, falcon_1024, falcon_padded_512, falcon_padded_1024

from signer.blocks import ENTROPY, MESSAGE, fresh, with_degrees

# Compressed, then padded.
SCHEMES = {9: (falcon_512, falcon_padded_512), 10: (falcon_1024, falcon_padded_1024)}


@pytest.mark.long(name=["signer"])
@pytest.mark.parametrize(("name", "logn"), with_degrees(["signer", "signer512"]))
def test_the_core_signs_with_its_key_and_it_accepts(name, logn):
    public_key, private_key = SCHEMES[logn][0].generate_keypair()
    block = fresh(name).block
    block.add_entropy(ENTROPY)
    assert block.load_key(private_key) == public_key, private_key.hex()
    for padded, scheme in enumerate(SCHEMES[logn]):
        signature = block.sign([MESSAGE], padded=padded)
        assert scheme.verify(public_key, MESSAGE, signature), private_key.hex()
        assert not scheme.verify(public_key, MESSAGE + b".", signature)


@pytest.mark.parametrize("padded", [False, True])
@pytest.mark.parametrize(("name", "logn"), with_degrees(["signer", "signer512", "verifier"]))
def test_it_signs_and_the_core_accepts(name, logn, padded):
    scheme, block = SCHEMES[logn][padded], fresh(name).block
    public_key, private_key = scheme.generate_keypair()
    signature = scheme.sign(private_key, MESSAGE)
    assert block.verify(public_key, [MESSAGE], signature), (public_key.hex(), signature.hex())
    assert not block.verify(public_key, [MESSAGE + b"."], signature)
