import subprocess
import sys

import pytest

from tictactoe.language import speak, spoken
from tictactoe.language.system import wanted_languages


@pytest.fixture(autouse=True)
def no_variables(monkeypatch, english):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    "variables, language",
    [
        ("LANG=de_AT.UTF-8", "de"),
        ("LANG=fr_FR@euro", "fr"),
        ("LANG=pt_PT.UTF-8", "pt_BR"),
        ("LANG=zh_CN.GB18030", "zh_CN"),
        ("LANG=zh_TW.UTF-8", "en"),
        ("LANGUAGE=zh_TW:zh", "en"),
        ("LANGUAGE=zh_HK:zh_CN", "zh_CN"),
        ("LANGUAGE=zh", "zh_CN"),
        ("LANG=ja_JP.UTF-8", "en"),
        ("LANG=de_DE LC_ALL=C.UTF-8", "en"),
        ("LANG=de_DE LC_MESSAGES=ru_RU", "ru"),
        ("LANG=de_DE LC_ALL=es_MX LANGUAGE=", "es"),
        ("LC_ALL=de_DE LANGUAGE=ca:es:fr", "es"),
        ("LANGUAGE=en_GB:de", "en"),
        ("LANGUAGE=../de", "en"),
    ],
)
def test_the_variables_choose_as_gettexts_do(monkeypatch, variables, language):
    monkeypatch.setattr(sys, "platform", "linux")
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    speak("system")
    assert spoken() == language


@pytest.mark.parametrize(
    "printed, language",
    [
        ('(\n    "nl-BE",\n    "fr-BE",\n    en\n)\n', "fr"),
        ('(\n    "zh-Hans-HK"\n)\n', "zh_CN"),
        ('(\n    "zh-Hant-TW",\n    ru\n)\n', "ru"),
        ("", "en"),
    ],
)
def test_macos_follows_its_list_whatever_terminal_sets(monkeypatch, printed, language):
    def defaults(command, **_):
        assert command == ["defaults", "read", "-g", "AppleLanguages"]
        return subprocess.CompletedProcess(command, 0, printed)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    monkeypatch.setattr(subprocess, "run", defaults)
    speak("system")
    assert spoken() == language


def test_only_windows_and_macos_have_a_language_without_the_variables():
    assert any(wanted_languages()) == (sys.platform in ("win32", "darwin"))


def test_the_commands_stay_in_english(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    assert "O played top middle (2). Mistake." in run("review", "5 2")[1]
