"""The coach for Dnieper and Nationale: it tries each plan on many guesses at the unseen cards."""
