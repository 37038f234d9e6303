"""The searches that decide whether a position can be won. They see every card."""
