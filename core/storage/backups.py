"""Dated copies of each campaign, in a folder that bears its id, so that they follow it to any name or drive."""

import os
import re
import sqlite3
import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
lazy import shutil

from . import data_folder, disk, reading
from .data_folder import SUFFIX
from .failures import translated

_STAMP = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d) ?(.*)", re.DOTALL)
_LONGEST_NAME = 40
_KEPT: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (12, lambda time: time),
    (14, lambda time: time.date()),
    (52, lambda time: time.isocalendar()[:2]),
)
"""The last backup of each of so many moments, days and weeks. Only those with a backup count."""


class Backup(NamedTuple):
    time: datetime
    name: str
    """That of the campaign's file at the time. Empty in a backup made by version 1."""
    path: Path


def root() -> Path:
    return data_folder.folder() / "backups"


def short_name(path: Path) -> str:
    """It goes into a backup's path twice, and Windows limits a path's length."""
    return path.stem[:_LONGEST_NAME].strip()


def of(path: Path, campaign_id: str | None = None) -> list[Backup]:
    """The newest first. Without an id, those of a file that is damaged or gone."""
    ids = [campaign_id] if campaign_id else [reading.id_in(path), data_folder.id_at(path)]
    folders = next((found for id_ in ids if id_ and (found := _folders_of(id_))), list[Path]())
    return _backups_in(*folders, _folder_by_path(path))


def make(db: sqlite3.Connection, path: Path, campaign_id: str, remark: str = "") -> None:
    """Backups are thinned among those of the same name, so that two copies of a campaign each keep theirs."""
    name = f"{short_name(path)} ({remark})" if remark else short_name(path)
    with translated("A backup"):
        folder = _folder_for(path, campaign_id)
        disk.write_whole(db, made := folder / f"{datetime.now().strftime(_STAMP)} {name}{SUFFIX}")
    namesakes = [backup for backup in _backups_in(folder) if backup.name == name]
    for spare in {backup.path for backup in namesakes} - _worth_keeping(namesakes) - {made}:
        # One that is held open goes next time.
        with suppress(OSError):
            spare.unlink()


def keep_as_found(path: Path, campaign_id: str) -> None:
    """A file and its -wal, byte for byte: whichever of the two was not heeded may exist nowhere else."""
    with translated("A backup"):
        folder = _folder_for(path, campaign_id) / f"{datetime.now().strftime(_STAMP)} as found"
        folder.mkdir(exist_ok=True)
        for ending in ("", "-wal"):
            shutil.copyfile(disk.neighbour(path, ending), folder / f"{short_name(path)}{SUFFIX}{ending}")


def adopt(path: Path, campaign_id: str) -> None:
    """Version 1 tied backups to the file's path. Any that cannot be moved are still listed from there."""
    with suppress(OSError):
        for backup in _backups_in(old := _folder_by_path(path)):
            backup.path.rename(_folder_for(path, campaign_id) / backup.path.name)
        old.rmdir()


def _worth_keeping(newest_first: list[Backup]) -> set[Path]:
    kept: set[Path] = set()
    for count, period_of in _KEPT:
        last_of: dict[Hashable, Path] = {}
        for backup in newest_first:
            last_of.setdefault(period_of(backup.time), backup.path)
        kept.update(list(last_of.values())[:count])
    return kept


def _backups_in(*folders: Path) -> list[Backup]:
    found: list[Backup] = []
    for file in (file for folder in folders for file in folder.glob(f"*{SUFFIX}")):
        if named := _NAME.fullmatch(file.stem):
            with suppress(ValueError):
                found.append(Backup(datetime.fromisoformat(named.expand(r"\1 \2:\3:\4")), named[5], file))
    return sorted(found, reverse=True)


def _folders_of(campaign_id: str) -> list[Path]:
    return sorted(folder for folder in root().glob("*") if folder.name.endswith(f" {campaign_id}"))


def _folder_for(path: Path, campaign_id: str) -> Path:
    folder = next(iter(_folders_of(campaign_id)), root() / f"{short_name(path)} {campaign_id}")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _folder_by_path(path: Path) -> Path:
    return root() / f"{path.stem} {zlib.crc32(os.fsencode(path.resolve())):08x}"
