"""Where a player's files live."""

import os
from pathlib import Path

import platformdirs


def _chosen() -> Path | None:
    return Path(home).expanduser().absolute() if (home := os.environ.get("DNIEPER_HOME")) else None


def data_folder() -> Path:
    return _chosen() or platformdirs.user_data_path("dnieper", appauthor=False)


def config_folder() -> Path:
    return _chosen() or platformdirs.user_config_path("dnieper", appauthor=False)


def keys_file() -> Path:
    return config_folder() / "keys.toml"


def cache_folder() -> Path:
    """Give the folder for files that can be made again."""
    chosen = _chosen()
    return chosen / "cache" if chosen else platformdirs.user_cache_path("dnieper", appauthor=False)


def log_file() -> Path:
    """Give the file in which failures are logged. It exists only once something has failed."""
    return (_chosen() or platformdirs.user_log_path("dnieper", appauthor=False)) / "dnieper.log"
