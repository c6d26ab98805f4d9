"""The license of everything that TenCount ships, for the About box and for the installers."""

from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from ...core import data

LIBRARIES = (
    "chardet",
    "colorama",
    "msgspec",
    "numpy",
    "platformdirs",
    "pyqtgraph",
    "python-calamine",
    "QtAwesome",
    "RapidFuzz",
    "striprtf",
    "tomli-w",
)
"""Each brings its own texts, so they always match the version that ships."""


def licenses() -> dict[str, str]:
    """Full texts, by what they cover."""
    return {
        "TenCount (MIT)": _of_library("tencount"),
        "B/X tables (OGL)": _kept("OGL"),
        "Qt and PySide6 (LGPL)": _kept("Qt"),
        "Phosphor icons (MIT)": _kept("Phosphor"),
        "Source Sans Pro (OFL)": (files("font_source_sans_pro") / "files" / "LICENSE.txt").read_text("utf-8"),
        "Python": _kept("Python"),
        "ICU, XCB and others": _kept("Bundled"),
        **{name: _of_library(name) for name in LIBRARIES},
    }


def _kept(name: str) -> str:
    return data.resource(f"licenses/{name}.txt").decode()


def _of_library(name: str) -> str:
    listed = sorted(distribution(name).files or (), key=lambda path: len(path.parts))
    # An installer leaves out most of what a library lists.
    texts = (
        path.read_text() for path in listed if "LICENSE" in path.name and Path(str(path.locate())).is_file()
    )
    return "\n\n".join(dict.fromkeys(texts))
