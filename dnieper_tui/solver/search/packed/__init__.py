"""Dnipro and The Nation on packed positions, which the generic search goes through many times faster."""
