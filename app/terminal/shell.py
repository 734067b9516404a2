"""What differs between the shells of Windows and of other systems."""

import re
import shlex
import subprocess
import sys
from pathlib import PurePath

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and then the scrollback


def quoted_path(path: PurePath) -> str:
    """For a command that the user will paste. To cmd.exe, a single quote is part of the name."""
    if sys.platform == "win32":
        return str(path) if re.fullmatch(r"[\w.:\\/-]+", str(path)) else f'"{path}"'
    return shlex.quote(str(path))


def clear_screen(understands_escapes: bool) -> None:
    """With its scrollback."""
    if sys.platform == "win32":  # The classic console may print escape codes, or obey only some.
        subprocess.run("cls", shell=True, check=False)
    elif not understands_escapes:
        sys.stdout.write("\n" * 200)
    if understands_escapes:
        sys.stdout.write(_CLEAR)
    sys.stdout.flush()
