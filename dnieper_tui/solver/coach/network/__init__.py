"""The neural network that rates a position for the coach, and the features that it reads."""
