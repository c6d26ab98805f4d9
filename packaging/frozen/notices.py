"""Writes every license into the file given."""

import sys
from importlib import import_module
from pathlib import Path

RULE = "=" * 80

if __name__ == "__main__":
    # By name, since the folders have their import names only once installed.
    texts: dict[str, str] = import_module("tencount.gui.app.licenses").licenses()
    sections = (f"{RULE}\n{title}\n{RULE}\n\n{text}" for title, text in texts.items())
    Path(sys.argv[1]).write_text("\n\n".join(sections), "utf-8")
