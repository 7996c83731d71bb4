"""Code that some compilers take, and others refuse or make crash. It should start on them all."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from support import check_named

from tictactoe.homework.running import java

ASK_IN_C = 'int move; printf("Your move: "); scanf("%d", &move);'
ASK_IN_JAVA = 'System.out.print("Your move: "); new java.util.Scanner(System.in).nextLine();'


def in_java(start):
    main = "public static void main(String[] arguments) throws Exception"
    return f"class Game {{ {main} {{ {start} {ASK_IN_JAVA} }} }}"


@pytest.mark.c
@pytest.mark.parametrize(
    "name, before, start, after",
    [
        ("game.cpp", "int draw() {}", "draw();", ""),
        ("game.cpp", "", "int i = 1; char text[] = {i + 48};", ""),
        ("game.cpp", "#include <bits/stdc++.h>", "std::vector<int> cells;", ""),
        ("game.c", "void draw(char *cells) {}", "char cells[3][3]; draw(cells);", ""),
        ("game.c", "typedef int Mark;", "draw('X', 1);", "void draw(char c,\n Mark m) { return; }"),
        ("game.c", "typedef int bool;", "bool won = 0;", ""),
        ("game.c", "", "bool won = false;", ""),
    ],
)
def test_c_that_depends_on_the_compiler_starts(ask, write, name, before, start, after):
    source = f"#include <stdio.h>\n{before}\nint main() {{ {start} {ASK_IN_C} }}\n{after}"
    assert check_named("starts", ask("grade", write(name, source))[0])["result"] == "pass"


@pytest.mark.c
@pytest.mark.parametrize("header", ["print", "iostream"])
def test_the_newest_c_plus_plus_is_never_the_students_fault(ask, write, header):
    source = f'#include <{header}>\nint main() {{ std::println("Hello"); {ASK_IN_C} }}'
    assert check_named("starts", ask("grade", write("game.cpp", source))[0])["result"] != "fail"


@pytest.mark.java
def test_java_that_clears_the_screen_and_pauses_starts(ask, write):
    start = """
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        Runtime.getRuntime().exec("clear");
        Thread.sleep(java.time.Duration.ofSeconds(9));"""
    source = in_java(start)
    assert check_named("starts", ask("grade", write("Game.java", source))[0])["result"] == "pass"


@pytest.mark.java
def test_a_method_that_an_old_jdk_lacks_is_not_the_students_fault(ask, write):
    source = in_java("new StringBuilder().isEmpty();")
    assert check_named("starts", ask("grade", write("Game.java", source))[0])["result"] != "fail"


@pytest.mark.c
def test_pauses_and_discarded_typing_do_not_rest_on_one_systems_library(ask, write):
    source = """
        #include <cstdio>
        #include <thread>
        int main() {
            std::this_thread::sleep_for(std::chrono::hours(1));
            while (true) { puts("Your move: "); getchar(); std::fflush(stdin); }
        }"""
    assert check_named("starts", ask("grade", write("game.cpp", source))[0])["result"] == "pass"


def test_on_macos_the_jdk_is_used_and_not_the_stub_that_would_look_for_it(monkeypatch):
    found = SimpleNamespace(stdout="/Users/ann/Library/Java/jdk\n")
    monkeypatch.setattr(java, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(java.subprocess, "run", lambda *_, **__: found)
    monkeypatch.setattr(java.shutil, "which", lambda name, path="/usr/bin": f"{path}/{name}")
    assert {Path(each).parent for each in java.find_jdk()} == {Path(found.stdout.strip(), "bin")}
