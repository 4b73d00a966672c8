"""Cycle models: our schedule, and the published one as its baseline."""
