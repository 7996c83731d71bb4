"""Runs the tests on a fresh machine. Any arguments go to pytest."""

import os
import subprocess
import sys

from environment import ROOT, python_with

packages = ["pytest", "pytest-xvfb"] if sys.platform == "linux" else ["pytest"]
python = python_with("test", *packages)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start hundreds of Pythons
sys.exit(subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
