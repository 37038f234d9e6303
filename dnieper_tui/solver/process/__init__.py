"""The questions that other layers ask of the solver, and the child process that answers them."""
