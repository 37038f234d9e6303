"""This package lays a position out on the felt, moves its cards, and follows the mouse over them."""
