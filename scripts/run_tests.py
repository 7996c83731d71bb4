"""Runs the tests on a fresh machine. Any arguments go to pytest."""

import subprocess
import sys

from environment import ROOT, python_with

packages = ["pytest", "pytest-xvfb"] if sys.platform == "linux" else ["pytest"]
python = python_with("test", *packages)
sys.exit(subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
