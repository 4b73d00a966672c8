"""The signer's firmware: the one program in its ROM, and the assembler that it is written for.

main.py takes a command to its routine in routines/. generate.py assembles them for the hardware,
the driver and the golden model, none of which imports this package.
"""
