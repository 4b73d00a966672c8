"""Checks of the Falcon glue against the reference and against NIST's known answers."""
