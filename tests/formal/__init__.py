"""Proofs about the generated Verilog. docs/verification.md says what each one shows."""
