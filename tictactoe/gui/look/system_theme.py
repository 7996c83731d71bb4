"""Which theme the desktop asks for."""

from __future__ import annotations

import os
import subprocess
import sys


def system_theme() -> str:
    if sys.platform == "win32":
        return _windows_theme()
    if sys.platform == "darwin":
        contrast = _ask("defaults", "read", "com.apple.universalaccess", "increaseContrast") == "1"
        style = _ask("defaults", "read", "-g", "AppleInterfaceStyle")
    elif os.environ.get("GTK_THEME"):
        style = os.environ["GTK_THEME"]
        contrast = "HighContrast" in style
    else:
        style = _gnome("interface", "color-scheme") + _gnome("interface", "gtk-theme")
        contrast = "HighContrast" in style or _gnome("a11y.interface", "high-contrast") == "true"
    if contrast:
        return "high contrast"
    return "dark" if "dark" in style.lower() else "light"


def _gnome(schema: str, key: str) -> str:
    return _ask("gsettings", "get", f"org.gnome.desktop.{schema}", key)


def _ask(*command: str) -> str:
    """What a program prints. A desktop that lacks it, or is slow to answer, has no preference."""
    try:
        done = subprocess.run(command, capture_output=True, errors="replace", timeout=1)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.strip()


def _windows_theme() -> str:
    if _registry(r"Control Panel\Accessibility\HighContrast", "Flags", 0) & 1:
        return "high contrast"
    themes = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
    return "light" if _registry(themes, "AppsUseLightTheme", 1) else "dark"


def _registry(path: str, name: str, default: int) -> int:
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
                return int(winreg.QueryValueEx(key, name)[0])
        except OSError:
            pass
    return default
