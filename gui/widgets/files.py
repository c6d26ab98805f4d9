"""Asking for files, and writing them."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from ...core.errors import StorageFailure

_last_folder: list[Path] = []


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    """`kinds` is a filter such as "Campaigns (*.tencount)"."""
    return _remembered(QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)[0])


def file_to_save(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """`name` may be any text of the user's."""
    stem = "".join(letter if letter.isalnum() or letter in " -_'(),&" else " " for letter in name)[
        :80
    ].strip()
    suggested = _folder() / f"{stem or 'Untitled'}{suffix}"
    path = _remembered(QFileDialog.getSaveFileName(parent, title, str(suggested), f"*{suffix}")[0])
    # A suffix is added only where that overwrites nothing, since the dialog asked about the name as typed.
    suffixed = path and path.with_name(path.name + suffix)
    return suffixed if path and suffixed and not path.suffix and not suffixed.exists() else path


def write_file(path: Path, content: str | bytes) -> None:
    """The old file stays whole until the new one is."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(content.encode() if isinstance(content, str) else content)
        if file.commit():
            return
    raise StorageFailure(f"{path.name} could not be written: {file.errorString().lower()}.")


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return _last_folder[0] if _last_folder else Path(documents) if Path(documents).is_dir() else Path.home()


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    _last_folder[:] = [Path(name).parent]
    return Path(name)
