"""The stores read and write rows. Each of their methods is one transaction."""
