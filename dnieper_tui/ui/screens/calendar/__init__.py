"""The calendar, where a player sees how each day's deal went, and plays any of them."""
