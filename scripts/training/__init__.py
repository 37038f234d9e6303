"""These scripts make the networks and the fitted numbers that the solver ships with."""
