"""Plays on a pseudo-terminal, with only its words to go by."""

import os
import re
from select import select

from support import PATIENCE, finish, start

PROMPT = r"(> |O ?[:：] |[)）] )\Z"


class Listener:
    def __init__(self, *options, **env):
        self._ours, self._theirs = os.openpty()
        env = {"NO_COLOR": "", "TERM": "xterm", "PYTHONUTF8": "1", **env}
        line = "-m", "tictactoe", "console", *options
        self._game = start(*line, stdin=self._theirs, stdout=self._theirs, env=env)
        self.all = ""
        self.heard = self._until_a_prompt()

    def type(self, *lines):
        """Returns what was said in answer to the last of them."""
        for line in map(str, lines):
            os.write(self._ours, f"{line}\n".encode())
            self.heard = self._until_a_prompt().partition("\n")[2]
        return self.heard

    def cells(self):
        marks = re.findall(r"\b(?:empty|X|O)\b", self.type("board").rpartition("\n")[0])
        return "".join(marks).replace("empty", ".")

    def quit(self, line="quit"):
        os.write(self._ours, f"{line}\n".encode())
        result = finish(self._game)
        os.close(self._ours)
        os.close(self._theirs)
        assert result == (0, "", "")

    def _until_a_prompt(self):
        data = b""
        while not re.search(PROMPT, data.decode(errors="ignore")):
            assert select([self._ours], [], [], PATIENCE)[0], data
            data += os.read(self._ours, 65536)
        self.all += data.decode()
        return data.decode().replace("\r", "")
