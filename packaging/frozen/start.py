"""Where the frozen program begins."""

import os
import sys
from importlib import import_module
from pathlib import Path

# On Windows, a program with a window has these only when they are redirected.
sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

# On Linux a simulation's workers import this file.
if __name__ == "__main__":
    # By name, since the folders have their import names only once installed.
    sys.exit(import_module("tencount.gui.main").main())
