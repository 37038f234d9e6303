"""The saved games file as a whole: locks, backups, restoring, migrating, and reading one that is damaged."""
