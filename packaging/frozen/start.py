"""Where the frozen program begins."""

import sys
from importlib import import_module

# By name, since the folders have their import names only once installed.
sys.exit(import_module("tencount.gui.main").main())
