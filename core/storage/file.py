"""The file of an open campaign. It is open only while a command is written, and is whole in between."""

import sqlite3
from collections.abc import Generator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from ..errors import StorageFailure
from . import backups, data_folder, disk, reading, tables
from .failures import ChangedOutside, Damaged, TooNew, translated

_OURS = "this computer's"


class CampaignFile:
    def __init__(self, path: Path) -> None:
        """Become its one writer."""
        self.path = path
        if not path.is_file():
            raise StorageFailure(f"{path} does not exist.")
        with translated(path.name), ExitStack() as on_failure:
            self._lock = on_failure.enter_context(closing(disk.Lock(path)))
            self._seen = disk.fingerprint(path)
            on_failure.pop_all()
        self._ours: Path | None = None
        """Where the open campaign went when the file was found changed."""

    def close(self) -> None:
        self._lock.close()

    def settle(self, db: sqlite3.Connection, campaign_id: str, older: sqlite3.Connection | None) -> None:
        """Make the file alone hold the campaign as it was read. `older` is what it was migrated from."""
        with translated(self.path.name):
            disk.patiently(lambda: self.path.open("r+b")).close()
            if older:
                backups.make(older, self.path, campaign_id, f"format {tables.version_of(older)}")
            if disk.neighbour(self.path, "-wal").exists():
                backups.keep_as_found(self.path, campaign_id)
            if older or disk.journals(self.path):
                if disk.fingerprint(self.path) != self._seen:
                    raise StorageFailure(
                        f"{self.path.name} was changed while it was being opened. Try again."
                    )
                self._rewrite(db)
        backups.adopt(self.path, campaign_id)

    def holds(self, db: sqlite3.Connection) -> bool:
        with translated(self.path.name):
            if not self.path.is_file():
                return False
            if (now := disk.fingerprint(self.path)) == self._seen:
                return True
            # A sync client may have touched it and changed nothing, or a stick been put back.
            with suppress(Damaged, TooNew), closing(reading.read(self.path)) as found:
                if tables.same(found, db):
                    self._seen, self._ours = now, None
                    if disk.journals(self.path):
                        self._rewrite(db)
                    return True
            return False

    def check(self, db: sqlite3.Connection) -> None:
        """Refuse if the file does not hold this campaign. If it holds another version, keep both."""
        if self.holds(db):
            return
        if not self.path.is_file():
            raise StorageFailure(
                f"{self.path.name} has been moved or deleted, so nothing more can be saved to it."
            )
        raise ChangedOutside(self.path, self._keep_beside(db))

    @contextmanager
    def writing(self, checksum: int | None) -> Generator[sqlite3.Connection]:
        """One transaction, on a file that has this checksum."""
        with closing(disk.connect(self.path)) as file, file:
            file.execute("BEGIN IMMEDIATE")
            if tables.checksum_of(file) != checksum:
                # It was replaced too close to a write for its fingerprint to tell.
                self._seen = ()
                raise StorageFailure(f"{self.path.name} is being changed by another program.")
            yield file
        # The command is stored, whatever has become of the file since.
        with suppress(OSError):
            self._seen = disk.fingerprint(self.path)

    def _rewrite(self, db: sqlite3.Connection) -> None:
        disk.write_whole(db, self.path)
        self._seen = disk.fingerprint(self.path)

    def _keep_beside(self, db: sqlite3.Connection) -> Path:
        if not (self._ours and self._ours.exists()):
            ours = disk.unused_name(self.path.with_suffix(data_folder.SUFFIX), _OURS)
            with translated(ours.name):
                disk.write_whole(db, ours)
            self._ours = ours
        return self._ours
