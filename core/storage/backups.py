"""Dated copies of each campaign, in the data folder."""

import os
import zlib
from datetime import datetime
from pathlib import Path

from .data_folder import SUFFIX, folder


def backups(path: Path) -> list[Path]:
    """Of one campaign, the newest first."""
    return sorted(backup_folder(path).glob(f"*{SUFFIX}"), reverse=True)


def backup_time(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime)


def backup_folder(path: Path) -> Path:
    # Two campaigns of one name in different folders keep their backups apart.
    return folder() / "backups" / f"{path.stem} {zlib.crc32(os.fsencode(path.resolve())):08x}"
