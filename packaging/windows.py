"""The per-user Setup.exe."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import compiled
import freeze
import wine
from tools import DIST, HERE, VERSION, apt_install, run

SETUP = DIST / f"TenCount-{VERSION}-Setup.exe"


def build() -> list[Path]:
    if sys.platform == "win32":
        made = freeze.natively()
    else:
        apt_install("nsis")
        made = wine.frozen()
    program = made / "TenCount"
    compiled.expect_in(program)
    (made / "remove.nsh").write_text(_removal(program), "utf-8-sig")
    values = {"VERSION": VERSION, "MADE": made, "SETUP": SETUP}
    if signer := os.environ.get("TENCOUNT_SIGN_COMMAND"):
        subprocess.run(f'{signer} "{program / "TenCount.exe"}"', shell=True, check=True)
        values["SIGN"] = signer
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "templates" / "setup.nsi")
    return [SETUP]


def _removal(program: Path) -> str:
    """Each file by name and each folder only if empty, so a campaign kept among them survives."""
    lines = (
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{PureWindowsPath(path.relative_to(program))}"\n'
        for path in sorted(program.rglob("*"), reverse=True)
    )
    return "".join(lines)


def _makensis() -> str:
    # Its installer does not put it on the PATH.
    return shutil.which("makensis") or os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")
