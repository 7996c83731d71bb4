"""Compiles a student's Java program together with its adapter, and starts it."""

from __future__ import annotations

import os
import pkgutil
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ...deadline import Stop
from ...notation.text import LOST, SAVE_AS_UTF_8
from .. import Fault, MissingCompiler, Untestable
from .limits import MEGABYTE, MOST_MEMORY
from .process import Process
from .program import CompiledProgram, run_tool
from .sandbox import Sandbox, passed_on
from .sources import NOT_CODE, read_source, without_comments
from .tools import files_of_tool

ADAPTER = ("Adapter.java", "Command.java", "Dice.java", "Link.java", "Terminal.java")
QUICK_START = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"]
# javac would otherwise write in the system's language and code page.
IN_ENGLISH = ["-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
# What the adapter stands in for: exits, pauses, terminal commands and dice.
STAND_INS = {
    r"System\s*\.\s*exit": "tictactoeadapter.Adapter.exit",
    r"Thread\s*\.\s*sleep|TimeUnit\s*\.\s*[A-Z]+\s*\.\s*sleep": "tictactoeadapter.Link.sleep",
    r"ProcessBuilder": "tictactoeadapter.Command",
    r"Runtime\s*\.\s*getRuntime\(\)\s*\.\s*exec": "tictactoeadapter.Command.exec",
    r"(?:Strict)?Math\s*\.\s*random": "tictactoeadapter.Dice.random",
    r"Collections\s*\.\s*shuffle": "tictactoeadapter.Dice.shuffle",
    r"ThreadLocalRandom|SecureRandom": "tictactoeadapter.Dice",
    r"Random": "tictactoeadapter.Dice",
}
CATCH = r"(\bcatch\s*\([\w\s.|]*\s(?!_\b)(\w+)\s*\)\s*\{)"
OTHER_DICE = (
    r"\b(SplittableRandom|RandomGenerator|randomUUID)\b|\bimport\s+static\b.*\b(random|shuffle)\b"
)


# The first Java that has each of these. An older JDK's complaint is then not the student's fault.
NEWER_JAVA = {
    r"\bvar\s+\w+\s*[=:]|\b(List|Set|Map)\.of\(|\.(repeat|isBlank|strip\w*)\(": 11,
    r"\.(lines|readString|writeString|orElseThrow)\(|\bPath\.of\(": 11,
    r"\.(isEmpty|indent|transform)\(": 17,
    r'\bcase\b[^:;]*->|\brecord\s+\w+\s*\(|"""|\binstanceof\s+\w+\s+\w|\.(toList|formatted)\(': 17,
    r"\bcase\s+(null|[A-Z]\w*\s+\w+)|\.(get|add|remove)(First|Last)\(|\.(reversed|clamp)\(": 21,
    r"\bIO\.|\bimport\s+module\b|\b_\s*[),=]": 25,
}


class JavaProgram(CompiledProgram):
    may_reload = True  # a new class loader leaves nothing of the last game

    def start_in(
        self, sandbox: Sandbox, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        classes, (_, java) = self.build(should_stop).work, find_jdk()
        options = [*QUICK_START, "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"]
        options += [f"-Duser.home={sandbox.home}", f"-Djava.io.tmpdir={sandbox.temp}"]
        options += [f"-Xmx{MOST_MEMORY // MEGABYTE}m"]
        code = without_comments(read_source(self.path))
        name = "Computer" if mode == "bot" else _class_with_main(code) or Path(self.path).stem
        name = f"{_package(code)}.{name}".lstrip(".")
        arguments = ["-cp", str(classes / "adapter"), "tictactoeadapter.Adapter", name]
        arguments += self._adapter_arguments(mode, seed)
        if self.options.is_plain:
            arguments = ["-Dstdout.encoding=UTF-8", "-cp", str(classes / "student"), name]
        folder, readable = self.path_in(sandbox).parent, [classes, *files_of_tool(java)]
        return Process(
            [java, *options, *arguments], folder, sandbox, readable, passed_on(["JAVA_HOME"])
        )

    def compile_in(self, build: Sandbox, should_stop: Stop) -> None:
        texts = _sources_near(Path(self.path))
        if self.options.is_plain:
            _compile(build, texts, should_stop)
            return
        code = without_comments("\n".join(texts.values()))
        if re.search(r"\bFileDescriptor\s*\.\s*in\b", code):
            raise Untestable("it reads the keyboard directly, where we cannot type")
        if re.search(r"\bSystem\s*\.\s*console\b", code):
            raise Untestable("it uses System.console(), which works only on a real terminal")
        rewritten = {name: _with_stand_ins(text, _declared(code)) for name, text in texts.items()}
        try:
            _compile(build, rewritten, should_stop)
            self.hides_dice = bool(re.search(OTHER_DICE, code))
        except Fault:
            if rewritten == texts:
                raise
            _compile(build, texts, should_stop)  # the error may have been in our changes
            self.hides_dice = bool(re.search("random|shuffle", code, re.IGNORECASE))
        (build.work / "adapter").mkdir()
        (build.work / "student/tictactoeadapter").rename(build.work / "adapter/tictactoeadapter")


def find_jdk() -> tuple[str, str]:
    """The paths of javac and java."""
    javac = shutil.which("javac")
    if sys.platform == "darwin" and javac == "/usr/bin/javac":
        # That is a stub, which behind the fence could not find a JDK in the user's Library.
        home = subprocess.run(["/usr/libexec/java_home"], capture_output=True, text=True).stdout
        javac = home and os.path.join(home.strip(), "bin", "javac")
    java = javac and (shutil.which("java", path=os.path.dirname(javac)) or shutil.which("java"))
    if not javac or not java:
        raise MissingCompiler("a Java program needs a JDK, and there is no javac on the PATH")
    return javac, java


def _package(code: str) -> str:
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", code, re.MULTILINE)
    return package[1] if package else ""


def _declared(code: str) -> set[str]:
    return set(re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code))


def _class_with_main(code: str) -> str:
    """The outermost class round main, or "" if there is none, as Java 25 allows."""
    name, depth = "", 0
    for found in re.finditer(r"[{}]|\b(?:class|enum|interface)\s+(\w+)|\bvoid\s+main\s*\(", code):
        if found[0].startswith("void"):
            return name if depth else ""
        if found[1] and depth == 0:
            name = found[1]
        depth += {"{": 1, "}": -1}.get(found[0], 0)
    return name


def _sources_near(path: Path) -> dict[str, str]:
    """The program, its neighbours and the packages that they name, each under its proper path."""
    root = path.parent
    for part in reversed(_package(without_comments(read_source(str(path)))).split(".")):
        if root.name == part:
            root = root.parent
    texts: dict[str, str] = {}
    files = [path, *sorted(path.parent.glob("*.java"))]
    for file in files:  # which grows as packages are named
        text = read_source(str(file))
        code = without_comments(text)
        public = re.search(r"^\s?public[\w ]*? (?:class|interface|enum|record) +(\w+)", code, re.M)
        place = Path(*_package(code).split("."), f"{public[1] if public else file.stem}.java")
        if str(place) not in texts or (place.name == file.name and str(place) != next(iter(texts))):
            texts[str(place)] = text
        for package in sorted(set(re.findall(r"(?<![\w.])(\w+)\.", code))):
            files += [
                each for each in sorted((root / package).rglob("*.java")) if each not in files
            ]
    return texts


def _with_stand_ins(text: str, own_classes: set[str]) -> str:
    """Comments, strings and imports are left as they are."""
    pieces = re.split(rf"({NOT_CODE}|\bimport\s[^;]*;)", text)
    for pattern, stand_in in STAND_INS.items():
        if pattern not in own_classes:
            name = rf"(?<![\w.])(?:java\.[a-z.]+\.)?(?:{pattern})\b"
            pieces[::2] = [re.sub(name, stand_in, piece) for piece in pieces[::2]]
    # The adapter sees each error that is caught, in case it came from the fence.
    noticing = r"\1 tictactoeadapter.Link.notice(\2);"
    pieces[::2] = [re.sub(CATCH, noticing, piece) for piece in pieces[::2]]
    return "".join(pieces)


def _with_their_helpers(texts: dict[str, str]) -> list[str]:
    """The first file, and the helpers that javac would miss, as no file has their class's name."""
    first, *others = texts
    code = without_comments("\n".join(texts.values()))
    found = {Path(name).stem for name in texts} | _declared(without_comments(texts[first]))
    files = [first]
    for name in others:
        own = without_comments(texts[name])
        used = {each for each in _declared(own) - found if code.count(each) > own.count(each)}
        if used:
            files.append(name)
            found |= _declared(own)
    return files


def _compile(build: Sandbox, texts: dict[str, str], should_stop: Stop) -> None:
    """Compiles the first file, and those that it needs. A broken bystander is left out."""
    folder = build.work
    adapter = {name: pkgutil.get_data(__name__, f"adapters/java/{name}") for name in ADAPTER}
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    for name, data in adapter.items():
        (folder / "tictactoeadapter").mkdir(exist_ok=True)
        (folder / "tictactoeadapter" / name).write_bytes(data or b"")
    files = [f"tictactoeadapter/{name}" for name in ADAPTER] + _with_their_helpers(texts)
    (folder / "student").mkdir(exist_ok=True)
    javac, _ = find_jdk()
    options = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-sourcepath", ".", "-d", "student"]
    options += [f"-J{each}" for each in (*QUICK_START, *IN_ENGLISH, "-XX:TieredStopAtLevel=1")]
    worked, said = run_tool([javac, *options, *files], build, should_stop)
    if not worked:
        _, version = run_tool([javac, "-version"], build, should_stop)
        raise _compile_error(said, version, texts)


def _compile_error(said: str, version: str, texts: dict[str, str]) -> Fault:
    error = re.search(r"([^/\\\n]+\.java):(\d+): (?:error: )?(.*)\n?(.*)", said)
    release = re.search(r"javac (?:1\.)?(\d+)", version)
    if not error or not release:
        return MissingCompiler(f"a Java program needs a JDK, and javac said: {said[:200]}")
    cause = f"it does not compile: {error[3]} ({error[1]}, line {error[2]})"
    if LOST in error[4]:
        return Untestable(SAVE_AS_UTF_8)
    needed = [since for pattern, since in NEWER_JAVA.items() if re.search(pattern, error[4])]
    code = without_comments(next(iter(texts.values())))
    if re.search(r"\bvoid\s+main\b", code) and not _class_with_main(code) and _is_balanced(code):
        needed.append(25)
    if max(needed, default=0) > int(release[1]):
        return Untestable(f"it needs Java {max(needed)}, and this JDK is {release[1]}, so {cause}")
    is_ours = re.search(r"package .* does not exist|preview feature", error[3])
    return Untestable(cause) if is_ours else Fault(cause)


def _is_balanced(code: str) -> bool:
    """Otherwise a main outside every class is only a sign of a stray brace."""
    return code.count("{") == code.count("}")
