"""Tercel."""
