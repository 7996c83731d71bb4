"""Builds the whole game as one file: dist/tictactoe.pyz, or the path that is given.

Its twin that ends in .pyzw is for a double-click on Windows, where a .pyz opens a console too.
"""

import shutil
import sys
import tempfile
import zipapp
from pathlib import Path

from environment import ROOT

target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "tictactoe.pyz"
target.parent.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as folder:
    package, caches = Path(folder, "tictactoe"), shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "tictactoe", package, ignore=caches, copy_function=shutil.copy)
    shutil.copy(ROOT / "scripts" / "play.pyw", Path(folder, "__main__.py"))
    zipapp.create_archive(folder, target, "/usr/bin/env python3", compressed=True)
    zipapp.create_archive(folder, target.with_suffix(".pyzw"), compressed=True)
print(target, target.with_suffix(".pyzw"), sep="\n")
