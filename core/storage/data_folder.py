"""The data folder, and which campaigns were open last."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

SUFFIX = ".tencount"
_SQLITE = b"SQLite format 3\0"
_RECENT = 8


def folder() -> Path:
    return Path(os.environ.get("TENCOUNT_HOME") or platformdirs.user_data_path("TenCount", appauthor=False))


def recent() -> list[Path]:
    """Campaigns, the last open first."""
    try:
        return [
            Path(name)
            for name in msgspec.json.decode((folder() / "recent.json").read_bytes(), type=list[str])
        ]
    except OSError, msgspec.DecodeError:
        return []


def last_open() -> Path | None:
    """None before the first start."""
    return next(iter(recent()), first_campaign() if first_campaign().exists() else None)


def first_campaign() -> Path:
    return folder() / f"Sample campaign{SUFFIX}"


def is_campaign(path: Path) -> bool:
    """By its name, or else by how it begins."""
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(_SQLITE)) == _SQLITE:
            return True
    return path.suffix.lower() == SUFFIX


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path.absolute(), *recent()]))[:_RECENT]
    # The list is a convenience: failing to write it must not keep a campaign shut.
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        draft = folder() / "recent.part"
        draft.write_bytes(msgspec.json.encode([str(path) for path in paths]))
        draft.replace(folder() / "recent.json")
