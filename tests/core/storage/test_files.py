"""Campaign files that are shared, broken, too new or out of reach."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest
from disks import full_disk, read_only_folder
from stored import contents
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.errors import StorageFailure
from tencount.core.storage.failures import Damaged, InUse, TooNew
from tencount.core.storage.migrations import FORMAT
from tencount.gui.main import main


@pytest.fixture
def campaign(tmp_path):
    campaign = home.save_as(home.sample(), tmp_path / "Forêt brûlée #1 %41.tencount")
    campaign.enter("hurt ogre 4")
    return campaign


@pytest.fixture
def file(campaign):
    campaign.close()
    return campaign.path


def test_at_rest_a_campaign_is_one_file(file):
    assert [path for path in file.parent.iterdir() if path.is_file()] == [file]


def test_a_second_writer_is_told_so_and_harms_nothing(campaign):
    with pytest.raises(InUse, match="already open"):
        Campaign.open(campaign.path)
    with pytest.raises(InUse):
        Campaign.in_memory().store.save_copy(campaign.path)
    campaign.enter("hurt ogre 1")
    assert contents(Campaign.copy_of(campaign.path)) == contents(campaign)


def test_a_newer_file_is_refused_and_left_untouched(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = file.read_bytes()
    with pytest.raises(TooNew, match="newer TenCount"):
        Campaign.open(file)
    assert file.read_bytes() == before


@pytest.mark.parametrize("share", [0, 0.001, 0.1, 0.5, 0.9, 0.999])
def test_a_truncated_file_is_refused_and_left_untouched(file, share):
    whole = file.read_bytes()
    file.write_bytes(part := whole[: int(len(whole) * share)])
    with pytest.raises(Damaged, match="damaged"):
        Campaign.open(file)
    assert file.read_bytes() == part


def test_an_overwritten_byte_is_noticed_or_harmless(file):
    whole, expected, chance, noticed = file.read_bytes(), contents(Campaign.copy_of(file)), Random(1), 0
    for _ in range(300):
        spoiled = bytearray(whole)
        spoiled[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        file.write_bytes(spoiled)
        try:
            with closing(Campaign.open(file)) as opened:
                assert contents(opened) == expected
        except StorageFailure:
            noticed += 1
            assert file.read_bytes() == spoiled
    assert noticed > 30


def test_on_a_full_disk_a_command_is_refused_and_the_rest_can_be_saved_elsewhere(campaign, tmp_path):
    before = contents(campaign)
    with full_disk(), pytest.raises(StorageFailure, match="disk is full"):
        campaign.enter("hurt ogre 1")
    assert contents(campaign) == before == contents(home.save_as(campaign, tmp_path / "other.tencount"))
    assert campaign.enter("hurt ogre 1")


def test_a_copy_on_a_full_disk_leaves_the_older_copy_whole(campaign, tmp_path):
    campaign.store.save_copy(copy := tmp_path / "copy.tencount")
    before = copy.read_bytes()
    with full_disk(), pytest.raises(StorageFailure, match="disk is full"):
        campaign.store.save_copy(copy)
    assert (copy.read_bytes(), list(tmp_path.glob("copy*"))) == (before, [copy])


def test_in_a_read_only_folder_a_campaign_can_still_be_copied(file):
    expected = contents(Campaign.copy_of(file))
    with read_only_folder(file) as locked:
        with pytest.raises(StorageFailure, match="read-only"):
            Campaign.open(locked)
        assert contents(Campaign.copy_of(locked)) == expected


def test_a_file_that_vanishes_can_be_saved_again_in_its_place(campaign):
    before = contents(campaign)
    campaign.path.unlink()
    with pytest.raises(StorageFailure, match="moved or deleted"):
        campaign.enter("hurt ogre 1")
    again = home.save_as(campaign, campaign.path)
    campaign.close()
    again.enter("hurt ogre 1")
    again.enter("undo")
    again.close()
    assert contents(Campaign.copy_of(campaign.path)) == before


def test_log_reads_the_campaign_that_is_open(campaign, capsys):
    assert main(["log", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["combatants"][-1]["hp"] == 15


def test_log_names_a_damaged_campaign(file, capsys):
    file.write_bytes(file.read_bytes()[:5000])
    assert main(["log", str(file)]) == 1
    assert f"{file.name} is damaged" in capsys.readouterr().err
