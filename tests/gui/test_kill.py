"""The real window is killed at random moments. Run as a script, this file is that window."""

import shutil
import subprocess
import sys
import time
import zlib
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from random import Random

import msgspec
from dm import DM, shown_window
from PySide6.QtWidgets import QApplication
from stored import contents
from tencount.core.campaign import home
from tencount.core.campaign.campaign import PLAY, Campaign
from tencount.core.storage import data_folder
from tencount.core.storage.failures import Damaged


def fingerprint(campaign):
    held = contents(campaign)
    shown = [held[part] for part in ("fight", "combatants", "log", "party")]
    return zlib.crc32(msgspec.json.encode(shown, order="deterministic"))


def play_for_ever(seed):
    """Prints what is on screen after each input."""
    dm, dice = DM(shown_window(home.open_last())), Random(seed)
    while True:
        print(fingerprint(dm.window.session.campaign), flush=True)
        if dm.table.ask.kind == "over":
            dm.window.session.start(home.sample_encounter())
        else:
            dm.take_a_turn(dice)


def last_shown_before_a_kill(seed):
    with subprocess.Popen([sys.executable, __file__, str(seed)], stdout=subprocess.PIPE) as child:
        first = child.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.4))
        assert child.poll() is None
        child.kill()
        return int((first + child.stdout.read()).splitlines()[-1])


def one_step_back(campaign):
    """The input in hand may have been stored and not yet shown: a command, or the start of a fight."""
    if campaign.undo_label(PLAY):
        campaign.enter("undo")
    else:
        cards = campaign.fights.by_id
        campaign.resume(sorted(cards, key=lambda fight_id: cards[fight_id].played)[-2])
    return campaign


def holds(campaign, shown):
    return fingerprint(campaign) == shown or fingerprint(one_step_back(campaign)) == shown


def test_no_command_that_was_shown_is_lost_to_a_kill(soak, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    for seed in range(200 if soak else 3):
        shown = last_shown_before_a_kill(seed)
        file = data_folder.last_open()
        alone = Path(shutil.copy(file, tmp_path))
        # Only a kill in mid-write leaves a journal, and then the file alone may be refused.
        with suppress(Damaged) if Path(f"{file}-journal").exists() else nullcontext():
            assert holds(Campaign.copy_of(alone), shown)
        with closing(home.open_last()) as reopened:
            assert holds(reopened, shown)


if __name__ == "__main__":
    application = QApplication([])
    play_for_ever(int(sys.argv[1]))
