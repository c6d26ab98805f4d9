"""The program as a process: a second start, and a shutdown."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from tencount.core.campaign import home as campaigns
from tencount.core.campaign.campaign import Campaign
from tencount.core.storage import data_folder

TENCOUNT = Path(sys.executable).with_name("tencount")


@pytest.fixture
def running(qtbot):
    with subprocess.Popen([TENCOUNT]) as process:
        try:
            qtbot.waitUntil(lambda: bool(data_folder.recent()), timeout=20_000)
            yield process
        finally:
            process.kill()


def start_again(*arguments, cwd=None):
    subprocess.run([TENCOUNT, *arguments], check=True, timeout=20, cwd=cwd)


def test_a_second_start_opens_its_file_in_the_running_window(running, tmp_path, qtbot):
    campaigns.sample().store.save_copy(other := tmp_path / "Forêt.tencount")
    start_again(other.name, cwd=tmp_path)
    qtbot.waitUntil(lambda: data_folder.recent()[0].samefile(other), timeout=20_000)
    assert running.poll() is None


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a session with a message, not a signal.")
def test_a_shutdown_closes_the_campaign_cleanly(running, home, tmp_path, qtbot):
    (file := tmp_path / "Den.toml").write_text(
        'format = 1\nname = "Den"\n[[party]]\nmonster = "orc"\n[[foes]]\nmonster = "goblin"'
    )
    start_again(file)
    qtbot.waitUntil(lambda: Campaign.copy_of(data_folder.last_open()).fight.name == "Den", timeout=20_000)
    running.terminate()
    assert running.wait(20) == 0
    assert [path.name for path in home.glob("Sample*")] == ["Sample campaign.tencount"]
    assert "geometry" in (home / "settings.ini").read_text()
