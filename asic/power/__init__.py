"""Gate-level simulation with delays, and power from the activity that it counts."""
