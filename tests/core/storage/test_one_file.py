"""Between any two commands, the file alone is the whole campaign, whatever other programs do to it."""

import gc
import os
import shutil
import sqlite3
import subprocess
import sys
import time
import warnings
from contextlib import closing, suppress
from pathlib import Path

import pytest
from stored import contents
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.errors import StorageFailure

PLAY_AND_DIE = """
import os, pathlib, sys
from tencount.core.campaign.campaign import Campaign
campaign = Campaign.open(pathlib.Path(sys.argv[1]))
campaign.enter("hurt ogre 1")
os._exit(0)
"""
DIE_IN_MID_WRITE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE parts SET body = zeroblob(3000)")
os._exit(0)
"""


@pytest.fixture
def campaign(tmp_path):
    (tmp_path / "games").mkdir()
    with closing(home.save_as(home.sample(), tmp_path / "games" / "Keep.tencount")) as campaign:
        campaign.enter("hurt ogre 4")
        yield campaign


@pytest.fixture
def newer(campaign, tmp_path):
    """The same campaign, played on at another machine."""
    with closing(home.save_as(Campaign.copy_of(campaign.path), tmp_path / "newer.tencount")) as other:
        other.enter("hurt ogre 10")
    return other.path


def run(script, path):
    return subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, check=False)


def held_by(path):
    return contents(Campaign.copy_of(path))


def ogre_in(path):
    return Campaign.copy_of(path).fight.combatants[-1].hp


def replace_by_renaming(source, target):
    Path(shutil.copy(source, f"{target}.download")).replace(target)


def test_a_copy_taken_while_it_is_open_is_up_to_date(campaign, tmp_path):
    for line in ("hurt ogre 1", "init", "undo"):
        campaign.enter(line)
        assert held_by(Path(shutil.copy(campaign.path, tmp_path))) == contents(campaign)


def test_a_copy_taken_after_a_crash_is_up_to_date(campaign, tmp_path):
    campaign.close()
    run(PLAY_AND_DIE, campaign.path)
    assert ogre_in(Path(shutil.copy(campaign.path, tmp_path))) == 14


@pytest.mark.parametrize("crash", [PLAY_AND_DIE, DIE_IN_MID_WRITE], ids=["between commands", "in mid-write"])
def test_a_newer_version_copied_over_it_after_a_crash_opens_as_it_is(campaign, newer, crash):
    campaign.close()
    run(crash, campaign.path)
    shutil.copy(newer, campaign.path)
    with closing(Campaign.open(campaign.path)) as opened:
        assert contents(opened) == held_by(newer)
        opened.enter("hurt ogre 1")
    assert (ogre_in(campaign.path), list(campaign.path.parent.iterdir())) == (4, [campaign.path])


def test_a_write_cut_short_is_taken_back(campaign, tmp_path):
    before = contents(campaign)
    campaign.close()
    run(DIE_IN_MID_WRITE, campaign.path)
    with pytest.raises(StorageFailure, match="damaged"):
        Campaign.copy_of(Path(shutil.copy(campaign.path, tmp_path)))
    Campaign.open(campaign.path).close()
    assert (held_by(campaign.path), list(campaign.path.parent.iterdir())) == (before, [campaign.path])


def test_a_copy_taken_in_mid_write_is_never_a_silent_mixture(campaign, tmp_path):
    copy, refused = tmp_path / "copy.tencount", 0
    for line in ("hurt ogre 1", "hurt brian 2", "init", "undo"):
        old, before = campaign.path.read_bytes(), contents(campaign)
        campaign.enter(line)
        new = campaign.path.read_bytes()
        for cut in range(4096, len(new), 4096):
            copy.write_bytes(new[:cut] + old[cut:])
            try:
                assert held_by(copy) in (before, contents(campaign))
            except StorageFailure:
                refused += 1
    assert refused


def test_saving_onto_a_campaign_open_elsewhere_is_refused_every_time(campaign):
    for _ in range(3):
        with pytest.raises(StorageFailure, match="already open"):
            Campaign.in_memory().store.save_copy(campaign.path)
    assert held_by(campaign.path) == contents(campaign)


def test_reading_the_open_campaign_lets_no_second_writer_in(campaign):
    campaign.path.read_bytes()
    for path in campaign.path.parent.iterdir():
        with suppress(StorageFailure):
            Campaign.copy_of(path)
    assert "already open" in run(PLAY_AND_DIE, campaign.path).stderr
    campaign.enter("hurt ogre 2")
    assert ogre_in(campaign.path) == 13


@pytest.mark.parametrize("overwrite", [shutil.copyfile, shutil.copy2, replace_by_renaming])
def test_a_file_changed_from_outside_is_noticed_and_both_versions_are_kept(campaign, newer, overwrite):
    ours = contents(campaign)
    overwrite(newer, campaign.path)
    for _ in range(2):
        with pytest.raises(StorageFailure, match="changed by another program"):
            campaign.enter("hurt ogre 1")
    campaign.close()
    (kept,) = set(campaign.path.parent.iterdir()) - {campaign.path}
    assert (held_by(kept), campaign.path.read_bytes()) == (ours, newer.read_bytes())


def test_both_versions_are_kept_when_it_is_only_closed(campaign, newer):
    shutil.copyfile(newer, campaign.path)
    campaign.close()
    assert sorted(map(ogre_in, campaign.path.parent.iterdir())) == [5, 15]


def test_a_file_put_back_unchanged_plays_on(campaign, tmp_path):
    away = campaign.path.rename(tmp_path / "away")
    with pytest.raises(StorageFailure, match="moved or deleted"):
        campaign.enter("hurt ogre 1")
    replace_by_renaming(away, campaign.path)
    campaign.enter("hurt ogre 2")
    campaign.close()
    assert list(map(ogre_in, campaign.path.parent.iterdir())) == [13]


def test_a_copy_waits_for_a_virus_scanner(campaign, newer, monkeypatch):
    replace, free_at = os.replace, time.monotonic() + 0.1

    def as_on_windows(source, target):
        if time.monotonic() < free_at:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    campaign.store.save_copy(newer)
    assert held_by(newer) == contents(campaign)


def test_every_write_asks_a_mac_to_reach_the_disk(campaign, tmp_path, monkeypatch):
    connect, asked = sqlite3.connect, {}

    class Watched(sqlite3.Connection):
        def close(self):
            if (file := self.execute("PRAGMA database_list").fetchone()[2]).endswith((".tencount", ".part")):
                asked[Path(file).name] = self.execute("PRAGMA fullfsync").fetchone()[0]
            super().close()

    campaign.close()
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Watched))
    with closing(Campaign.open(campaign.path)) as opened:
        opened.enter("hurt ogre 1")
        opened.store.save_copy(tmp_path / "copy.tencount")
    assert asked == {"Keep.tencount": 1, "copy.tencount.part": 1}


def test_a_campaign_that_is_let_go_leaves_no_connection_open(campaign):
    with warnings.catch_warnings(record=True, action="always") as caught:
        Campaign.in_memory()
        Campaign.copy_of(campaign.path)
        gc.collect()
    assert [str(each.message) for each in caught if "database" in str(each.message)] == []
