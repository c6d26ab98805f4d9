"""Imports every module of TenCount's, so that a build fails if something that it needs was pruned."""

from importlib import import_module
from pkgutil import walk_packages

if __name__ == "__main__":
    for top in ("tencount.core", "tencount.gui"):
        for found in walk_packages(import_module(top).__path__, f"{top}."):
            module = import_module(found.name)
            # A lazy import happens only when its name is used.
            for name in dir(module):
                getattr(module, name)
