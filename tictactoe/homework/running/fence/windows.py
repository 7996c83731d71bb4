"""The fence on Windows. A process of low integrity can write only where that is marked as low."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Sequence
from ctypes import byref, wintypes
from pathlib import Path
from subprocess import Popen
from typing import Any

assert sys.platform == "win32"

LOW = "S-1-16-4096"
LOW_FOLDER = "S:(ML;OICI;NW;;;LW)"  # a label that all its files and folders inherit
CREATE_SUSPENDED, CREATE_NO_WINDOW = 0x4, 0x8000000
ALL_ACCESS, ADJUST_TOKEN = 0x1F0FFF, 0x80
LABEL_INFORMATION, INTEGRITY_LEVEL, IS_INTEGRITY = 0x10, 25, 0x20

kernel, security, native = map(ctypes.WinDLL, ("kernel32", "advapi32", "ntdll"))
kernel.OpenProcess.restype = wintypes.HANDLE


class Label(ctypes.Structure):
    _fields_ = [("level", ctypes.c_void_p), ("attributes", wintypes.DWORD)]


def make_writable(folder: Path) -> None:
    """Marks a folder that is still empty. If that fails, so does the trial of the fence."""
    label = ctypes.c_void_p()
    security.ConvertStringSecurityDescriptorToSecurityDescriptorW(LOW_FOLDER, 1, byref(label), None)
    security.SetFileSecurityW(str(folder), LABEL_INFORMATION, label)
    kernel.LocalFree(label)


def start(
    command: list[str], writable: Path, readable: Sequence[Path], **options: Any
) -> Popen[bytes]:
    """It is started asleep, and woken once its token is low. It can still read every file."""
    options["creationflags"] = CREATE_NO_WINDOW | CREATE_SUSPENDED
    child = Popen(command, **options)
    process = wintypes.HANDLE(kernel.OpenProcess(ALL_ACCESS, False, child.pid))
    token, level = wintypes.HANDLE(), ctypes.c_void_p()
    security.OpenProcessToken(process, ADJUST_TOKEN, byref(token))
    security.ConvertStringSidToSidW(LOW, byref(level))
    label = Label(level, IS_INTEGRITY)
    size = ctypes.sizeof(label) + security.GetLengthSid(level)
    try:
        if not security.SetTokenInformation(token, INTEGRITY_LEVEL, byref(label), size):
            child.kill()
            raise OSError(0, "its rights could not be lowered")
        native.NtResumeProcess(process)
        return child
    finally:
        kernel.LocalFree(level)
        kernel.CloseHandle(token)
        kernel.CloseHandle(process)
