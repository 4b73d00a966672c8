"""`make leakage`: power traces from the switching in simulation, and the t-test on them."""
