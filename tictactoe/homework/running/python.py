"""Starts a student's Python program, inside its adapter or plainly."""

from __future__ import annotations

import os
import site
import sys
import tempfile
from pathlib import Path

from ...deadline import Stop
from . import sources
from .process import Process
from .program import SourceProgram
from .sandbox import Sandbox, passed_on
from .tools import ADAPTER_FILES, ADAPTERS, python, python_files

NO_ADAPTER = f"@unfit\t0\t\t{b'our own adapter could not be loaded'.hex()}\t\t"
# The student's folder joins the path only after the adapter's own imports.
START = f"""\
import sys
sys.path[:] = [{str(ADAPTERS)!r}] + [folder for folder in sys.path if folder]
try:
    from python_adapter.main import main
except Exception:
    sys.exit({NO_ADAPTER!r})
del sys.path[0]
main()"""
START_AS_IN_JUPYTER = f"""\
import runpy, sys
sys.path.append({str(ADAPTERS)!r})
from python_adapter.jupyter import stand_in
stand_in()
runpy.run_path(sys.argv.pop(), run_name="__main__")"""


class PythonProgram(SourceProgram):
    def start_in(
        self, sandbox: Sandbox, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        path = self.path_in(sandbox)
        arguments = ["-c", START, str(path), *self._adapter_arguments(mode, seed)]
        env = passed_on(["PYTHONPATH", "PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONUTF8"])
        env |= {"PYTHONHASHSEED": str(hash_seed), "PYTHONUSERBASE": site.getuserbase()}
        if self.options.is_plain:
            arguments, env["PYTHONIOENCODING"] = ["-u", str(path)], "utf-8"
            if sources.has(r"\bIPython\b|\bget_ipython\b|(?<![\w.])display\(", self.source):
                arguments = ["-u", "-c", START_AS_IN_JUPYTER, str(path)]
            elif sources.has(r"^\s*from \.", self.source):  # so it is part of a package
                parts = path.relative_to(sandbox.work).with_suffix("").parts
                arguments, env["PYTHONPATH"] = ["-u", "-m", ".".join(parts)], str(sandbox.work)
        readable = [ADAPTER_FILES, *python_files(), *self._libraries()]
        return Process([python(), *arguments], path.parent, sandbox, readable, env)

    def _libraries(self) -> list[Path]:
        """Where Python looks for modules, unless the user's own files may lie there too."""
        private = [os.getcwd(), os.path.expanduser("~"), tempfile.gettempdir(), self.path]
        return [
            folder
            for folder in (Path(each).resolve() for each in sys.path)
            if not any(Path(each).resolve().is_relative_to(folder) for each in private)
        ]
