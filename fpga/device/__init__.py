"""The signing device: a RISC-V system round Tercel, its firmware, and their simulation."""
