"""Proofs about the generated Verilog. docs/verification.md says what each one shows.

To add a claim, label an `assert` in `tests/formal/harness/`, give it a planted fault in
`tests/formal/proofs.py`, and name it in that page. "Is not inductive" means that the claim is
false, or that the step starts from a state that no run reaches. Rule such a state out with an
assertion named `lemma_*`, which is proved too. A harness reads registers by name, so it must
follow when you rename one. `make formal VERILOG=FOLDER` tries other Verilog.
"""
