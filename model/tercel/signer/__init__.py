"""The signer's golden model: its instructions and units, and an interpreter for its firmware."""
