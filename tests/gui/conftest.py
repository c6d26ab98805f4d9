import logging

import pytest
from dm import DM, shown_window
from tencount.core import data
from tencount.core.campaign import home as data_folder
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.encounter.file import parse_encounter


@pytest.fixture
def open_window(qtbot, caplog):
    """Opens the real window on a campaign. A fault that the window swallowed fails the test."""

    def open_on(campaign):
        qtbot.addWidget(window := shown_window(campaign))
        return window

    yield open_on
    assert not [record.exc_text for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def window(open_window):
    """On the sample campaign, stored in a file."""
    return open_window(data_folder.open_last())


@pytest.fixture
def dm_at(open_window, tmp_path):
    """Seats a DM at the fight of an encounter file's text, in a campaign on disk."""

    def seat(toml, seed=1):
        campaign = data_folder.save_as(Campaign.in_memory(), tmp_path / "test.tencount")
        campaign.start(parse_encounter(toml, "test"), seed)
        return DM(open_window(campaign))

    return seat


@pytest.fixture
def dm(dm_at):
    """At the sample fight with no line, so that everyone is in reach, before any dice."""
    return dm_at(data.resource("sample/guard-post.toml").decode().replace("distance =", "# distance ="))
