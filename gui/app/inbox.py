"""A second start hands its file to the window that is running, as a note in the data folder."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject

from ...core.errors import StorageFailure
from ...core.storage import data_folder
from ...core.storage.disk import Lock
from ...core.storage.failures import InUse, translated

_NOTE = ".open"
_PATIENCE, _GLANCE = 10, 0.02
"""Seconds. The other window may itself be only starting."""


class Inbox(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._folder = data_folder.folder() / "inbox"
        self._lock: Lock | None = None

    def hand_over(self, file: Path | None) -> bool:
        """Say whether another window took it. If none is running, this one is to `listen`."""
        # With no data folder to write in, each start has a window of its own.
        with suppress(StorageFailure), translated("The inbox"):
            self._folder.mkdir(parents=True, exist_ok=True)
            return not self._claim() and self._deliver(file)
        return False

    def listen(self, take: Callable[[Path | None], object]) -> None:
        if self._lock:
            watcher = QFileSystemWatcher([str(self._folder)], self)
            watcher.directoryChanged.connect(lambda: self._collect(take))
            self._collect(take)

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def _claim(self) -> bool:
        with suppress(InUse):
            self._lock = Lock(self._folder)
        return self._lock is not None

    def _deliver(self, file: Path | None) -> bool:
        draft = self._folder / str(os.getpid())
        draft.write_bytes(os.fsencode(file.absolute()) if file else b"")
        note, deadline = draft.replace(draft.with_suffix(_NOTE)), time.monotonic() + _PATIENCE
        while note.exists():
            # The other window may have been closing, or be stuck.
            if self._claim() or time.monotonic() > deadline:
                note.unlink(missing_ok=True)
                return False
            time.sleep(_GLANCE)
        return True

    def _collect(self, take: Callable[[Path | None], object]) -> None:
        for note in sorted(self._folder.glob(f"*{_NOTE}")) if self._lock else ():
            try:
                name, age = os.fsdecode(note.read_bytes()), time.time() - note.stat().st_mtime
                note.unlink()
            except OSError:
                continue
            # An older one was left by a start that was killed.
            if age < 2 * _PATIENCE:
                take(Path(name) if name else None)
