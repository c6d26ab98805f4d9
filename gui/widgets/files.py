"""Asking for files, and writing them."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ...core.errors import StorageFailure
from ...core.storage.disk import patiently

_last_folder: list[Path] = []


def file_to_open(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    """`kinds` is a filter such as "Campaigns (*.tencount)". A `folder` is for this time only."""
    name = QFileDialog.getOpenFileName(parent, title, str(folder or _folder()), kinds)[0]
    return Path(name) if name and folder else _remembered(name)


def file_to_save(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """`name` may be any text of the user's. The answer always ends in `suffix`."""
    stem = "".join(letter if letter.isalnum() or letter in " -_'(),&." else " " for letter in name)
    path = _folder() / f"{stem[:80].strip(' .') or 'Untitled'}{suffix}"
    while path := _remembered(QFileDialog.getSaveFileName(parent, title, str(path), f"*{suffix}")[0]):
        if path.name.lower().endswith(suffix):
            return path
        # The dialog has asked only about the name as it was typed.
        path = path.with_name(path.name + suffix)
        if not path.exists() or _may_replace(parent, title, path):
            return path
    return None


def write_file(path: Path, content: str | bytes) -> None:
    """The old file stays whole until the new one is."""

    def write() -> None:
        file = QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(content.encode() if isinstance(content, str) else content)
            if file.commit():
                return
        # Qt's word for a file that another program holds.
        held = file.error() == QSaveFile.FileError.RenameError
        raise (PermissionError if held else OSError)(file.errorString().lower())

    try:
        patiently(write)
    except OSError as error:
        raise StorageFailure(f"{path.name} could not be written: {error}.") from error


def _may_replace(parent: QWidget, title: str, path: Path) -> bool:
    question = QMessageBox(parent, text=f"{path.name} already exists. Replace it?")
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setWindowTitle(title)
    replace = question.addButton("&Replace", QMessageBox.ButtonRole.DestructiveRole)
    question.setDefaultButton(question.addButton("Choose another name", QMessageBox.ButtonRole.RejectRole))
    question.exec()
    question.deleteLater()
    return question.clickedButton() is replace


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return _last_folder[0] if _last_folder else Path(documents) if Path(documents).is_dir() else Path.home()


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    _last_folder[:] = [Path(name).parent]
    return Path(name)
