"""Turns the project into a folder that runs without Python.

It is frozen from an installed wheel, since only there do the folders have their import names.
"""

import os
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools import HERE, ROOT, WORK, Word, fresh, run

PYINSTALLER = ("--group", "package")


def natively() -> Path:
    stage = WORK / "native"
    return freeze(stage, partial(run, environment(stage, *PYINSTALLER), cwd=stage))


def environment(stage: Path, *extras: str) -> Path:
    """A Python that has TenCount's wheel installed."""
    run("uv", "venv", "--quiet", "--clear", "--python", sys.executable, stage / "python")
    install(wheel(stage), "--python", stage / "python", *extras)
    return stage / "python" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def wheel(stage: Path, project: Path = ROOT, *options: str, **settings: str) -> Path:
    # It is made by way of a source archive, which keeps stale files out of it.
    folder = fresh(stage / "wheel")
    run("uv", "build", "--quiet", "--out-dir", folder, *options, project, env=os.environ | settings)
    return next(folder.glob("*.whl"))


def install(wheel: Path, *options: Word) -> None:
    run("uv", "pip", "install", "--quiet", "--no-compile-bytecode", *options, wheel, cwd=ROOT)


def freeze(stage: Path, python: Callable[..., None]) -> Path:
    """`python` runs in `stage`. The folder returned holds the program in TenCount/, and its icons in icons/."""
    shutil.copytree(HERE / "frozen", fresh(stage / "recipe"), dirs_exist_ok=True)
    made = fresh(stage / "made")
    python("recipe/icons.py", "made/icons")
    python("recipe/notices.py", "made/Licenses.txt")
    python("-m", "PyInstaller", "--clean", "--log-level=WARN", "--distpath=made", "recipe/tencount.spec")
    return made
