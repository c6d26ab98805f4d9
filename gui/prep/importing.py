"""The two ways into the import preview: a file, and pasted text."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from ...core.formats import importing
from ..session import Session
from ..widgets.files import file_to_open
from .import_preview import ImportPreview


def import_file(session: Session, parent: QWidget, path: Path | None = None) -> ImportPreview | None:
    """Asks for the file unless given one. A file with nothing in it is refused, and no preview opens."""
    patterns = " ".join(f"*{suffix}" for suffix in importing.SUFFIXES)
    path = path or file_to_open(
        parent, "Import", f"Stat blocks, sheets and actors ({patterns});;All files (*)"
    )
    if path:
        with session.attempting():
            preview = ImportPreview(session, parent, f"Import {path.name}", importing.import_file(path))
            preview.open()
            return preview
    return None


def paste_stat_blocks(session: Session, parent: QWidget) -> ImportPreview:
    """Starts with the clipboard. If that holds nothing to import, it is selected, for the next paste to replace."""
    preview = ImportPreview(session, parent, "Paste stat blocks")
    preview.text.setPlainText(QApplication.clipboard().text())
    preview.read()
    if not preview.candidates:
        preview.text.selectAll()
    preview.open()
    preview.text.setFocus()
    return preview
