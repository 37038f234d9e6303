"""The search over the engine's own positions, which serves any rules."""
