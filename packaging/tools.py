"""What every build needs: where things are, the version, and running other programs."""

import os
import shutil
import subprocess
import tomllib
from pathlib import Path
from string import Template
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
WORK = Path(os.environ.get("TENCOUNT_BUILD") or ROOT / "build" / "packaging").resolve()
"""Scratch space. The slow set-ups in it are kept for the next run."""
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = PROJECT["project"]["version"]
Word = str | Path


def run(*command: Word, **options: Any) -> None:
    subprocess.run(command, check=True, **options)


def output(*command: Word, **options: Any) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def filled(template: str, **values: object) -> str:
    return Template((HERE / "templates" / template).read_text("utf-8")).substitute(values, version=VERSION)


def apt_install(*packages: str) -> None:
    """On this machine, and only if one is missing."""
    status = subprocess.run(["dpkg-query", "-Wf", "${db:Status-Status} ", *packages], capture_output=True)
    if status.stdout.split() != [b"installed"] * len(packages):
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-yqq", "--no-install-recommends", *packages)
