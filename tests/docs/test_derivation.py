"""The programmer's guide's recipe gives the nonce and seed of the core's firmware."""

import re

import pytest

from crosscheck import reference
from tercel import Block, model
from tercel.cli.bench_keys import encoded_key
from tercel.resources import ROOT

GUIDE = (ROOT / "docs" / "programming.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("tag", "form"),
    [(3, reference.COMPRESSED), (4, reference.PADDED)],
    ids=["compressed", "padded"],
)
def test_the_recipe_gives_the_signature(tag, form):
    recipe = {}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.S)[1], recipe)
    record, entropy, key, message = recipe["record"], bytes(range(32)), encoded_key(9), b"hello"
    pool = record(1, entropy) + record(2, key) + record(tag)
    nonce, seed = recipe["nonce_and_seed"](pool, message)

    block = Block(model.Machine("signer512"))
    block.add_entropy(entropy)
    block.load_key(key)
    signature = block.sign([message], padded=form == reference.PADDED)
    assert signature == reference.sign_tree_finish(key, nonce, message, seed, form)
