"""Falcon signatures through the simulated core."""
