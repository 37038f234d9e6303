"""What happens at the table. The board and `--plain` are two views of it."""
