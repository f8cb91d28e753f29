"""Where this system keeps a user's data."""

from pathlib import Path

import platformdirs


def user_folder() -> Path:
    return platformdirs.user_data_path("rangeband", appauthor=False)
