"""A campaign of each released format opens whole. The files in tests/campaigns are never changed or removed."""

import json
import lzma
import shutil
from pathlib import Path

import pytest
from stored import history
from tencount.core.campaign.campaign import Campaign

FOLDER = Path(__file__).parents[2] / "campaigns"
each_format = pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("format-*.tencount")), ids=lambda file: file.stem
)


@each_format
def test_it_holds_all_that_it_did_at_every_step_of_its_undo(file, tmp_path):
    expected = json.loads(lzma.decompress(file.with_suffix(".json.xz").read_bytes()))
    found = history(Campaign.open(Path(shutil.copy(file, tmp_path))))
    for step, recorded in zip(found, expected, strict=True):
        assert step == recorded


@each_format
def test_each_of_its_fights_plays_on(file):
    campaign = Campaign.copy_of(file)
    campaign.enter("redo")
    for fight_id in list(campaign.fights.by_id)[1:]:
        campaign.resume(fight_id)
        tick = campaign.fight.tick
        for line in ("init", "wait all", "round"):
            campaign.enter(line)
        assert campaign.fight.tick > tick
