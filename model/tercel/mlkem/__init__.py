"""What a host needs to build the ML-KEM library of sw/mlkem."""
