"""The language that the game speaks. It is English, unless the window has chosen another.

Other files import `gettext` as `_`, and write `_("Your turn.")` for a text that the window shows.
"""

from __future__ import annotations

from gettext import NullTranslations

SYSTEM, ENGLISH = "system", "en"
# Each in its own words. All but English have a .po file here.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "zh_CN": "简体中文",
}

_translations = NullTranslations()


def speak(language: str) -> None:
    """Changes to this language if we have it, and otherwise to the system's."""
    global _translations
    if language not in LANGUAGES:
        from .system import best_match, wanted_languages

        language = best_match(wanted_languages(), list(LANGUAGES)) or ENGLISH
    if language == ENGLISH:
        _translations = NullTranslations()
    else:
        from .catalogue import load

        _translations = load(language)


def spoken() -> str:
    return _translations.info().get("language", ENGLISH)


def gettext(message: str) -> str:
    return _translations.gettext(message) if message else ""  # "" would give the file's header


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text in a table for the translators. `_` translates it later, when it is shown."""
    return message
