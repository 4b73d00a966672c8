"""Measures of the hardware tests: planted faults and coverage."""
