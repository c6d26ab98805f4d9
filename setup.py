"""Finds the packages. Everything else is in pyproject.toml."""

from setuptools import find_packages, setup

code = [f"{top}.{folder}" for top in ("core", "gui") for folder in find_packages(top)]
setup(packages=[f"tencount.{name}" for name in ("core", "gui", "resources", "docs", *code)])
