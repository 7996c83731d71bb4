"""Runs the tests on a fresh machine. Any arguments go to pytest."""

import os
import subprocess
import sys
from subprocess import PIPE

from environment import ROOT, python_with

MOST_SHARES = 6
NO_TESTS = 5  # an exit status of pytest

packages = ["pytest", "pytest-xvfb"] if sys.platform == "linux" else ["pytest"]
pytest = [python_with("test", *packages), "-m", "pytest", *sys.argv[1:]]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Two shares of the tests run on each core, since many wait for another program. Only on Linux can
# each share have a screen of its own.
shares = min(2 * (os.cpu_count() or 1), MOST_SHARES) if sys.platform == "linux" else 1
if shares == 1 or {"--pdb", "-s", "-h", "--help"} & set(sys.argv):
    sys.exit(subprocess.call(pytest, cwd=ROOT))

runs = [
    subprocess.Popen([*pytest, f"--share={n}/{shares}"], cwd=ROOT, stdout=PIPE if n > 1 else None)
    for n in range(1, shares + 1)
]
for run in runs:
    sys.stdout.buffer.write(run.communicate()[0] or b"")
statuses = {run.returncode for run in runs}
if 0 in statuses:
    statuses.discard(NO_TESTS)  # there were fewer tests than shares
sys.exit(max(statuses, key=abs))
