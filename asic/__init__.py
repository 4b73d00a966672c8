"""The Sky130 flow. Its entry points are the make targets in rules.mk."""
