"""The descent unit's programs: what they compute, when, and in which registers."""
