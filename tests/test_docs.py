"""The manual's examples, run as a reader would run them."""

import doctest
import re
import shlex

import pytest
from support import EXAMPLES, ROOT, copy_folder

from tictactoe.notation.games import read_game, write_game

DOCS = EXAMPLES.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, kinds):
    return re.findall(rf"^```({kinds})\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def squeezed(text):
    return "".join(text.split())


# With no fence, or no fork, a report has more notes than the manual shows.
@pytest.mark.posix
@pytest.mark.fence("writing")
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_commands_print_what_is_shown(page, run, write):
    """A block of Python on the way is an edit to my_bot.py."""
    copy_folder(EXAMPLES, "tictactoe/docs/examples")
    example = (EXAMPLES / "my_bot.py").read_text()
    write("my_bot.py", example)
    for kind, text in blocks(page, "console|python"):
        if kind == "python":
            write("my_bot.py", example.partition("class Computer")[0] + text)
            continue
        command, _, shown = text.partition("\n")
        said = run(*shlex.split(command.removeprefix("$ tictactoe")))[1]
        pattern = ".*".join(re.escape(squeezed(part)) for part in shown.split("\n...\n"))
        assert re.fullmatch(pattern, squeezed(said)), said


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_python_sessions(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize(
    "page, name", [("bots.md", "my_bot.py"), ("architecture.md", "gravity.py")]
)
def test_an_example_is_shown_as_it_ships(page, name):
    assert blocks(DOCS / page, "python")[0][1] == (EXAMPLES / name).read_text()


def test_the_saved_game_is_shown_as_it_is_written():
    ((_, text),) = blocks(DOCS / "commands.md", "text")
    assert write_game(read_game(text)) == text


def test_every_link_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert set(PAGES[1:]) <= set(links)
    assert [link for link in links if not link.exists()] == []
