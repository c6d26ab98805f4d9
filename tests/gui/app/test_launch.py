"""The program as a process: a second start, and a shutdown."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from tencount.core.campaign import home as campaigns
from tencount.core.storage import data_folder

TENCOUNT = Path(sys.executable).with_name("tencount")


@pytest.fixture
def running(tmp_path, qtbot):
    """A window that has started a fight."""
    (file := tmp_path / "Den.toml").write_text('format = 1\nname = "Den"\n[[foes]]\nmonster = "goblin"')
    with subprocess.Popen([TENCOUNT, file]) as process:
        try:
            qtbot.waitUntil(lambda: any(data_folder.folder().glob("backups/*/*.tencount")), timeout=20_000)
            yield process
        finally:
            process.kill()


def test_a_second_start_opens_its_file_in_the_running_window(running, tmp_path, qtbot):
    campaigns.sample().store.save_copy(other := tmp_path / "Forêt.tencount")
    subprocess.run([TENCOUNT, other.name], check=True, timeout=20, cwd=tmp_path)
    qtbot.waitUntil(lambda: data_folder.recent()[0].samefile(other), timeout=20_000)
    assert running.poll() is None


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a session with a message, not a signal.")
def test_a_shutdown_closes_the_campaign_cleanly(running, home):
    running.terminate()
    assert running.wait(20) == 0
    assert [path.name for path in home.glob("Sample*")] == ["Sample campaign.tencount"]
    assert "geometry" in (home / "settings.ini").read_text()
