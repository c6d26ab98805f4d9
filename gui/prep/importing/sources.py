"""The two ways into the import preview: a file, and pasted text."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from ....core.errors import Refusal
from ....core.formats import importing
from ...app.session import Session
from ...widgets.files import file_to_open
from ..encounters.files import SUFFIX
from .preview import ImportPreview


def file_to_import(parent: QWidget) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in (*importing.SUFFIXES, SUFFIX))
    return file_to_open(
        parent, "Import", f"Stat blocks, room keys, sheets, actors and encounters ({patterns});;All files (*)"
    )


def import_file(
    session: Session, parent: QWidget, path: Path, encounter_id: int | None = None
) -> ImportPreview | None:
    """A file with nothing in it is refused and opens no preview, or is listed in the one that is open."""
    previews = parent.findChildren(ImportPreview)
    preview = next((each for each in previews if each.isVisible() and each.from_files is not None), None)
    with session.attempting():
        if preview:
            preview.add_file(_found_or_skipped(path))
        else:
            preview = ImportPreview(
                session,
                parent,
                f"Import {path.name}",
                importing.import_file(path, session.campaign.monsters),
                encounter_id,
            )
            preview.open()
    return preview


def _found_or_skipped(path: Path) -> importing.Found:
    try:
        return importing.import_file(path)
    except Refusal as refusal:
        return importing.Found(
            skipped=(importing.Skipped(path.name, str(refusal).removeprefix(f"{path}: ")),)
        )


def paste_stat_blocks(session: Session, parent: QWidget, encounter_id: int | None = None) -> ImportPreview:
    """Starts with the clipboard. If that holds nothing to import, it is selected, for the next paste to replace."""
    preview = ImportPreview(session, parent, "Paste from a module or a sheet", None, encounter_id)
    preview.text.setPlainText(QApplication.clipboard().text())
    preview.read()
    if not preview.candidates:
        preview.text.selectAll()
    preview.open()
    preview.text.setFocus()
    return preview
