"""Tools for those who work on Dnieper. Run each from the checkout, as `python -m scripts.FOLDER.NAME`.

They need the `dev` extras. Those that search or train are far quicker with the compiled solver:

    python -m scripts.release.build_hook ../compiled
    PYTHONPATH=../compiled python -P -m scripts.FOLDER.NAME

Without `-P`, Python would find the checkout's uncompiled package first.
"""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
