"""Starts a student's Python program inside its adapter."""

from __future__ import annotations

import os
import site
import sys
import tempfile
from pathlib import Path

from ...deadline import Stop
from .process import Process
from .program import SourceProgram
from .sandbox import Sandbox, passed_on
from .tools import python, python_files

ADAPTERS = Path(os.path.abspath(__file__)).with_name("adapters")
# The student's folder joins the path only after the adapter's own imports.
START = f"""\
import sys
sys.path[:] = [{str(ADAPTERS)!r}] + [folder for folder in sys.path if folder]
from python_adapter.main import main
del sys.path[0]
main()"""


class PythonProgram(SourceProgram):
    def start_in(
        self, sandbox: Sandbox, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        path = self.path_in(sandbox)
        command = [python(), "-c", START, str(path), *self._adapter_arguments(mode, seed)]
        env = passed_on(["PYTHONPATH", "PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONUTF8"])
        env |= {"PYTHONHASHSEED": str(hash_seed), "PYTHONUSERBASE": site.getuserbase()}
        # In the single file, the adapter's folder is inside a zip, and that is what is read.
        adapters = next(each for each in (ADAPTERS, *ADAPTERS.parents) if each.exists())
        readable = [adapters, *python_files(), *self._libraries()]
        return Process(command, path.parent, sandbox, readable, env)

    def _libraries(self) -> list[Path]:
        """Where Python looks for modules, unless the user's own files may lie there too."""
        private = [os.getcwd(), os.path.expanduser("~"), tempfile.gettempdir(), self.path]
        return [
            folder
            for folder in (Path(each).resolve() for each in sys.path)
            if not any(Path(each).resolve().is_relative_to(folder) for each in private)
        ]
