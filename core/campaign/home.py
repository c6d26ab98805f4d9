"""The data folder: which campaigns were open last, the sample, and rolling backups."""

import os
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import replace

from .. import data
from ..errors import StorageFailure
from ..model import Encounter, Rules
from .campaign import PREP, Campaign

SUFFIX = ".tencount"
_SAMPLE_SEED = 18
"""The goblins roll 5 and the ogre 6, so that a first look at the count has bars on it."""
_SQLITE = b"SQLite format 3\0"
_RECENT = 8
_BACKUPS = 12
_STAMP = "%Y-%m-%d %H.%M.%S"
_SAMPLES = ("guard-post", "crypt", "bandit-camp")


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


def encounter_to_play(path: Path) -> Encounter:
    """It has rules of its own, and so touches nobody in the campaign."""
    from ..formats.encounter import read_encounter  # Most starts read none.

    encounter = read_encounter(path)
    return replace(encounter, rules=encounter.rules or Rules())


def open_campaign(path: Path) -> Campaign:
    campaign = Campaign.open(path)
    paths = list(dict.fromkeys([path.absolute(), *recent()]))[:_RECENT]
    # The list is a convenience: failing to write it must not keep a campaign shut.
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        draft = folder() / "recent.part"
        draft.write_bytes(msgspec.json.encode([str(path) for path in paths]))
        draft.replace(folder() / "recent.json")
    return campaign


def save_as(campaign: Campaign, path: Path) -> Campaign:
    """Write a campaign to a new file, and open that."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    campaign.store.save_copy(path)
    if campaign.store.is_at(path):
        # Its file had vanished, but it still holds the lock on that name.
        campaign.close()
    return open_campaign(path)


def open_last() -> Campaign:
    path = last_open()
    return open_campaign(path) if path else save_as(sample(), first_campaign())


def sample_encounter(name: str = _SAMPLES[0]) -> Encounter:
    from ..formats.encounter import parse_encounter  # Only a first start reads one.

    return parse_encounter(data.resource(f"sample/{name}.toml").decode(), name)


def sample() -> Campaign:
    """In memory, with its first fight ready to play."""
    campaign, encounters = Campaign.in_memory(), [sample_encounter(name) for name in _SAMPLES]
    prepared = [replace(encounter, party=(), rules=None) for encounter in encounters]
    empty = campaign.fight_id
    with campaign.editing("Sample") as edit:
        for combatant in campaign.trial(replace(encounters[0], foes=()), seed=0).combatants:
            edit.add_member(combatant.creature)
        for encounter in prepared:
            edit.add(campaign.encounters, encounter)
    campaign.start(prepared[0], _SAMPLE_SEED, roll_foes=True)
    campaign.forget(empty)
    campaign.store.shed(PREP)
    return campaign


def backups(path: Path) -> list[Path]:
    """Of one campaign, the newest first."""
    return sorted(_backup_folder(path).glob(f"*{SUFFIX}"), reverse=True)


def backup_time(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime)


def back_up(campaign: Campaign) -> None:
    """Keep a copy if anything has changed since the last, and drop the oldest."""
    if campaign.path is None or not campaign.changed:
        return
    shelf = _backup_folder(campaign.path)
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        campaign.store.save_copy(shelf / f"{datetime.now().strftime(_STAMP)}{SUFFIX}")
        for old in backups(campaign.path)[_BACKUPS:]:
            old.unlink()
    except OSError as error:
        raise StorageFailure(f"No backup could be made: {error.strerror}.") from error
    campaign.changed = False


def restore(backup: Path, original: Path) -> Campaign:
    """Open a backup as a new campaign beside the original, which is left as it is."""
    beside = original.parent if os.access(original.parent, os.W_OK) else folder()
    names = (beside / f"{original.stem} (restored{f' {n}' * (n > 1)}){SUFFIX}" for n in range(1, 1000))
    return save_as(Campaign.copy_of(backup), next(path for path in names if not path.exists()))


def _backup_folder(path: Path) -> Path:
    # Two campaigns of one name in different folders keep their backups apart.
    return folder() / "backups" / f"{path.stem} {zlib.crc32(os.fsencode(path.resolve())):08x}"
