"""Turns the project into a folder that runs without Python.

It is frozen from an installed wheel, since only there do the folders have their import names.
"""

import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools import HERE, ROOT, WORK, Word, fresh, run


def natively() -> Path:
    stage = WORK / "native"
    run("uv", "venv", "--quiet", "--clear", "--python", sys.executable, stage / "python")
    install(stage, "--python", stage / "python")
    python = stage / "python" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    return freeze(stage, partial(run, python, cwd=stage))


def install(stage: Path, *destination: Word) -> None:
    # The wheel is made by way of a source archive, which keeps stale files out of it.
    run("uv", "build", "--quiet", "--out-dir", fresh(stage / "wheel"), ROOT)
    wheel = next((stage / "wheel").glob("*.whl"))
    run("uv", "pip", "install", "--quiet", *destination, "--group", "package", wheel, cwd=ROOT)


def freeze(stage: Path, python: Callable[..., None]) -> Path:
    """`python` runs in `stage`. The folder returned holds the program in TenCount/, and its icons in icons/."""
    shutil.copytree(HERE / "frozen", fresh(stage / "recipe"), dirs_exist_ok=True)
    made = fresh(stage / "made")
    python("recipe/icons.py", "made/icons")
    python("-m", "PyInstaller", "--clean", "--log-level=WARN", "--distpath=made", "recipe/tencount.spec")
    return made
