"""The signer's sequencer: its instructions, an assembler, and the program that it runs."""
