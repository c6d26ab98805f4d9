import logging

import pytest
from tencount.core.campaign import home as data_folder


@pytest.fixture
def open_window(qtbot, caplog):
    """Opens the real window on a campaign. A fault that the window swallowed fails the test."""
    from tencount.gui.launch import build_window
    from tencount.gui.theme import theme

    def open_on(campaign):
        theme.apply()
        window = build_window(campaign)
        window.messages = []
        window.session.said.connect(lambda text, trouble: window.messages.append(text))
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_on
    assert not [record.exc_text for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def window(open_window):
    """On the sample campaign, stored in a file."""
    return open_window(data_folder.open_last())
