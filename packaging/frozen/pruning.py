"""Which of the files of Python and the libraries are worth shipping."""

import re
from pathlib import Path

QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "OpenGL", "OpenGLWidgets"}
"""All that TenCount may import. pyqtgraph imports the last two, though nothing is drawn with OpenGL."""
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtDBus"),
    *("qtawesome", "qtpy", "pyqtgraph.examples", "pyqtgraph.opengl", "pyqtgraph.jupyter"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid"),
    *("tkinter", "curses", "readline", "setuptools", "pkg_resources", "numpy.f2py"),
]
_FONTS = [f"files/SourceSansPro-{weight}.ttf" for weight in ("Regular", "Semibold", "Bold", "It")]
USED_DATA = {"font_source_sans_pro": [*_FONTS, "files/LICENSE.txt"], "qtawesome": ["fonts/phosphor*"]}
"""The few files that TenCount reads in packages that are full of fonts."""
_QT_LIBRARIES = QT_MODULES | {"DBus", "XcbQpa", "WaylandClient"}
_QT_LIBRARY = re.compile(r"\b(?:lib)?Qt6?([A-Z]\w+)\.(?:so|dll|framework)")
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)\.|(imageformats|iconengines)/(lib)?qsvg"
    r"|platformthemes/|printsupport/|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
_NEVER_READ = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw|dist-info/(sboms/|direct_url|uv_)|__pycache__"
    # Every Windows that Qt runs on has these.
    r"|^(api-ms-win-|ucrtbase|icu)"
)


def wanted(destination: str, source: str) -> bool:
    destination = Path(destination).as_posix()
    if _NEVER_READ.search(destination):
        return False
    if "PySide6" in destination and "/plugins/" in destination:
        return bool(_QT_PLUGINS.search(destination))
    # The source of a link is what it points to. Inside a Mac framework that is only "A" or "Versions/Current".
    if library := _QT_LIBRARY.search(source) or _QT_LIBRARY.search(destination):
        return library[1] in _QT_LIBRARIES
    return True
