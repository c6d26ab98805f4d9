"""Opening a campaign of format 1, as it was closed and as a crash left it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from disks import full_disk
from stored import contents
from tencount.core.campaign.campaign import Campaign
from tencount.core.errors import StorageFailure
from tencount.core.storage import backups
from tencount.core.storage.migrations import FORMAT, format_2
from tencount.core.storage.migrations.contents import Step
from tencount.core.storage.store import Store

RELEASED = Path(__file__).parents[2] / "campaigns" / "format-1.tencount"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games").mkdir()
    return Path(shutil.copyfile(RELEASED, tmp_path / "games" / "Old.tencount"))


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def crash_after(path, *labels, undoing=0, checkpoint=False):
    """Steps written as version 1 wrote them. Returns the file and its -wal, as a kill would leave them."""
    scratch = Path(shutil.copyfile(path, path.parents[1] / "scratch"))
    with closing(sqlite3.connect(scratch, autocommit=True)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        for _ in range(undoing):
            db.execute("UPDATE steps SET undone = 1 WHERE id = (SELECT max(id) FROM steps WHERE NOT undone)")
        for label in labels:
            db.executescript(
                "BEGIN; DELETE FROM steps WHERE undone;"
                f"INSERT INTO steps (history, label, events) VALUES (99, '{label}', x''); COMMIT;"
            )
        if checkpoint:
            db.execute("PRAGMA wal_checkpoint")
        return scratch.read_bytes(), Path(f"{scratch}-wal").read_bytes()


def labels_on_opening(file, image, wal, monkeypatch):
    file.write_bytes(image)
    Path(f"{file}-wal").write_bytes(wal)
    seen = []
    monkeypatch.setattr(format_2, "migrate", lambda campaign, _: seen.extend(s.label for s in campaign.steps))
    with closing(Store.open(file)) as store:
        store.start_writing()
    assert list(file.parent.iterdir()) == [file]
    return [label for label in seen if label.startswith(("laptop", "desktop"))]


def test_it_is_backed_up_and_then_migrated(file):
    expected, shares = contents(Campaign.copy_of(file)), []
    with closing(Campaign.open(file, shares.append)) as campaign:
        (backup,) = backups.of(file, campaign.store.id)
    assert (format_of(file), format_of(backup.path)) == (FORMAT, 1)
    assert contents(Campaign.copy_of(file)) == contents(Campaign.copy_of(backup.path)) == expected
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


def test_two_computers_give_it_the_same_id(file):
    assert Store.copy_of(file).id == Store.copy_of(RELEASED).id != Store.in_memory().id


def test_a_copy_is_migrated_in_memory_only(file, home):
    Campaign.copy_of(file).enter("redo")
    assert (file.read_bytes(), home.exists()) == (RELEASED.read_bytes(), False)


def test_a_migration_may_rewrite_parts_and_steps(file, monkeypatch):
    def migrate(campaign, progress):
        campaign.parts = {"only": b"\x02"}
        campaign.steps = [Step(7, False, "Merged", b"\x90", {"only": (b"\x01", b"\x02")})]

    monkeypatch.setattr(format_2, "migrate", migrate)
    with closing(Store.open(file)) as store:
        store.start_writing()
    store = Store.copy_of(file)
    step = store.step_to_undo(7)
    assert (store.read(""), step.label, store.step_to_undo(0)) == ({"only": b"\x02"}, "Merged", None)
    assert store.recorded(step) == ({"only": (b"\x01", b"\x02")}, b"\x90")


@pytest.mark.parametrize(
    "migrate", [lambda *_: 1 / 0, lambda campaign, _: campaign.parts.update(current=b"\xc1")]
)
def test_a_migration_that_fails_or_gives_nonsense_leaves_the_file_untouched(file, monkeypatch, migrate):
    monkeypatch.setattr(format_2, "migrate", migrate)
    with pytest.raises((ZeroDivisionError, StorageFailure)):
        Campaign.open(file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], RELEASED.read_bytes())


def test_without_room_for_a_backup_nothing_is_migrated(file):
    with full_disk(), pytest.raises(StorageFailure, match=r"backup.*disk is full"):
        Campaign.open(file)
    assert file.read_bytes() == RELEASED.read_bytes()


@pytest.mark.parametrize("checkpoint", [False, True])
@pytest.mark.parametrize("undoing", [0, 1, 9])
def test_the_commands_in_a_wal_left_by_a_crash_are_kept(file, monkeypatch, undoing, checkpoint):
    played = [f"laptop {n}" for n in range(12)]
    left = crash_after(file, *played, undoing=undoing, checkpoint=checkpoint)
    assert labels_on_opening(file, *left, monkeypatch) == played


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("commands", [1, 300])
def test_a_wal_is_not_written_into_a_newer_version_copied_over_the_file(
    file, home, monkeypatch, closed, commands
):
    _, wal = crash_after(file, "laptop 1", "laptop 2")
    played = [f"desktop {n}" for n in range(commands)]
    newer, _ = crash_after(file, *played, checkpoint=True)
    if closed:
        newer = newer[:18] + b"\1\1" + newer[20:]
    assert labels_on_opening(file, newer, wal, monkeypatch) == played
    assert [kept.read_bytes() for kept in home.rglob("*-wal")] == [wal]
