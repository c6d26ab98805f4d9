"""Opening, saving and restoring campaigns, and the sample that a first start opens."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from .. import data
from ..model import Encounter, Rules
from ..storage import backups, data_folder
from ..storage.data_folder import SUFFIX
from ..storage.disk import unused_name
from . import rooms
from .campaign import PLAY, PREP, Campaign
lazy from ..formats.encounter.file import parse_encounter, read_encounter

_SAMPLE_SEED = 18
"""The goblins roll 5 and the ogre 6, so that a first look at the count has bars on it."""
_SAMPLES = ("guard-post", "passage", "pit", "crypt", "kennel", "spring", "shrine", "hoard", "bandit-camp")


def encounter_to_play(path: Path) -> Encounter:
    """It has rules of its own, and so touches nobody in the campaign."""
    encounter = read_encounter(path)
    return replace(encounter, rules=encounter.rules or Rules())


def open_campaign(path: Path, progress: Callable[[float], object] | None = None) -> Campaign:
    """`progress` is told how far a migration has come, if one is needed."""
    if path.resolve().is_relative_to(backups.root().resolve()):
        # Played where it lies, a backup would stop being one, and in time be thinned away.
        return restore(path, data_folder.folder() / path.name)
    campaign = Campaign.open(path, progress)
    data_folder.remember(path, campaign.store.id)
    return campaign


def save_as(campaign: Campaign, path: Path) -> Campaign:
    """Write a campaign to a new file, and open that."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    campaign.store.save_copy(path)
    if campaign.store.is_at(path):
        # Its file had vanished or been overwritten, but it still holds the lock on that name.
        campaign.close()
    return open_campaign(path)


def open_last() -> Campaign:
    path = data_folder.last_open()
    return open_campaign(path) if path else save_as(sample(), data_folder.first_campaign())


def sample_encounter(name: str = _SAMPLES[0]) -> Encounter:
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
    rooms.enter(campaign, 1, fighting=True, seed=_SAMPLE_SEED)
    campaign.forget(empty)
    campaign.store.shed(PREP)
    campaign.store.shed(PLAY)
    return campaign


def back_up(campaign: Campaign) -> None:
    """Keep a copy if anything has changed since the last."""
    if campaign.changed:
        campaign.store.back_up()
        campaign.changed = False


def restore(backup: Path, original: Path) -> Campaign:
    """Open a backup as a new campaign beside the original, which is left as it is."""
    beside = original.parent if os.access(original.parent, os.W_OK) else data_folder.folder()
    with closing(Campaign.copy_of(backup)) as copy:
        return save_as(copy, unused_name(beside / f"{original.stem}{SUFFIX}", "restored"))
