"""The golden model of the signer: its units, and an interpreter for its firmware."""
