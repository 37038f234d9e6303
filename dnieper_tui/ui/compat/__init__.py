"""This package has every workaround for Textual and Rich, and every use of their private parts."""
