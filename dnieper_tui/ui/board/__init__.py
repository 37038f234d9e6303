"""The cards on the felt."""
