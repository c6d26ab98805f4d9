"""The data folder, and which campaigns were open last."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

from . import disk

SUFFIX = ".tencount"
_SQLITE = b"SQLite format 3\0"
_RECENT = 8


def folder() -> Path:
    return Path(os.environ.get("TENCOUNT_HOME") or platformdirs.user_data_path("TenCount", appauthor=False))


def recent() -> list[Path]:
    """Campaigns, the last open first."""
    return [Path(name) for name in _read("recent.json", list[str])]


def id_at(path: Path) -> str | None:
    """Of the campaign that was last opened there."""
    return _read("ids.json", dict[str, str]).get(str(path.resolve()))


def last_open() -> Path | None:
    """None before the first start."""
    return next(iter(recent()), first_campaign() if first_campaign().exists() else None)


def first_campaign() -> Path:
    return folder() / f"Sample campaign{SUFFIX}"


def is_campaign(path: Path) -> bool:
    """By its name, or else by how it begins. A campaign's lock counts, so that nothing else opens it."""
    if path.name.lower().endswith((SUFFIX, SUFFIX + disk.LOCK)):
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(_SQLITE)) == _SQLITE
    return False


def remember(path: Path, campaign_id: str) -> None:
    paths = list(dict.fromkeys([path.absolute(), *recent()]))[:_RECENT]
    _write("recent.json", [str(path) for path in paths])
    if id_at(path) != campaign_id:
        _write("ids.json", _read("ids.json", dict[str, str]) | {str(path.resolve()): campaign_id})


def _read[T](name: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode((folder() / name).read_bytes(), type=shape)
    except OSError, msgspec.DecodeError:
        return shape()


def _write(name: str, value: object) -> None:
    # These lists are a convenience: failing to write one must not keep a campaign shut.
    with suppress(OSError, UnicodeEncodeError):
        folder().mkdir(parents=True, exist_ok=True)
        (draft := folder() / f"{name}.part").write_bytes(msgspec.json.encode(value))
        disk.patiently(lambda: draft.replace(folder() / name))
