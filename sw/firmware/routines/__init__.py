"""What the signer does for each command, in the language of the assembler."""
