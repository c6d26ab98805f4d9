"""Backups follow their campaign, and are thinned by age."""

import os
import shutil
import zlib
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from stored import contents
from tencount.core.campaign import home as campaigns
from tencount.core.campaign.campaign import Campaign
from tencount.core.storage import backups


@pytest.fixture
def campaign(tmp_path):
    with closing(campaigns.save_as(campaigns.sample(), tmp_path / "Keep [1].tencount")) as campaign:
        campaign.enter("hurt ogre 4")
        yield campaign


@pytest.fixture
def back_up_at(monkeypatch):
    def back_up(campaign, time):
        monkeypatch.setattr(backups, "datetime", type("Clock", (datetime,), {"now": lambda: time}))
        campaign.store.back_up()

    return back_up


def times(path):
    return [backup.time for backup in backups.of(path)]


def test_a_backup_is_restored_beside_the_original(campaign):
    campaigns.back_up(campaign)
    then = contents(campaign)
    campaign.enter("hurt ogre 9")
    restored = campaigns.restore(backups.of(campaign.path)[0].path, campaign.path)
    assert (contents(restored), restored.path.parent) == (then, campaign.path.parent)
    assert contents(Campaign.copy_of(campaign.path)) == contents(campaign)


def test_a_backup_that_is_opened_stays_as_it_was(campaign):
    campaigns.back_up(campaign)
    (backup,) = backups.of(campaign.path)
    campaigns.open_campaign(backup.path).enter("hurt ogre 9")
    assert contents(Campaign.copy_of(backup.path)) == contents(campaign)


def test_a_busy_evening_erases_no_earlier_one(campaign, back_up_at):
    earlier = [datetime(2026, 3, 7, 23), datetime(2024, 1, 6, 22)]
    tonight = [datetime(2026, 3, 14, 23) - timedelta(minutes=5 * n) for n in range(30)]
    for time in reversed(tonight + earlier):
        back_up_at(campaign, time)
    assert times(campaign.path) == tonight[:12] + earlier


def test_they_thin_to_one_a_day_and_then_one_a_week(campaign, back_up_at):
    sunday = datetime(2026, 3, 15, 22)
    for hours in reversed(range(0, 24 * 35, 12)):
        back_up_at(campaign, sunday - timedelta(hours=hours))
    days_ago = [(sunday - time) / timedelta(days=1) for time in times(campaign.path)]
    assert days_ago == [*(n / 2 for n in range(12)), *range(6, 14), 14, 21, 28]


def test_they_follow_a_campaign_to_another_name_and_folder(campaign, tmp_path):
    campaigns.back_up(campaign)
    campaign.close()
    (tmp_path / "stick").mkdir()
    moved = campaign.path.rename(tmp_path / "stick" / "Borderlands.tencount")
    assert [backup.name for backup in backups.of(moved)] == ["Keep [1]"]
    moved.write_bytes(moved.read_bytes()[:16384])
    assert [backup.name for backup in backups.of(moved)] == ["Keep [1]"]


def test_they_are_found_for_a_file_that_is_gone_but_not_for_another_in_its_place(campaign):
    campaigns.back_up(campaign)
    campaign.close()
    campaign.path.unlink()
    assert len(backups.of(campaign.path)) == 1
    campaigns.save_as(Campaign.in_memory(), campaign.path).close()
    assert backups.of(campaign.path) == []


def test_a_copy_that_is_played_thins_none_of_the_originals(campaign, back_up_at, tmp_path):
    back_up_at(campaign, noon := datetime(2026, 3, 14, 12))
    copy = campaigns.save_as(campaign, tmp_path / "Second group.tencount")
    for minutes in range(1, 20):
        back_up_at(copy, noon + timedelta(minutes=minutes))
    assert noon in times(campaign.path)


def test_those_of_version_1_are_adopted(campaign, home, tmp_path):
    campaign.close()
    old = home / "backups" / f"Keep [1] {zlib.crc32(os.fsencode(campaign.path.resolve())):08x}"
    old.mkdir(parents=True)
    shutil.copy(campaign.path, old / "2025-06-01 20.15.00.tencount")
    Campaign.open(campaign.path).close()
    assert times(campaign.path.rename(tmp_path / "Renamed.tencount")) == [datetime(2025, 6, 1, 20, 15)]
