"""A DM at the real window, whose every key and click is a real event, and is counted."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tencount.gui.app.launch import build_window

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def shown_window(campaign):
    window = build_window(campaign)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 768)
    # The "minimal" screen is 320 pixels high, and Qt opens no menu below a screen's foot.
    window.move(0, min(0, window.screen().size().height() - 768))
    window.messages = []
    window.session.said.connect(lambda text, trouble: window.messages.append(text))
    window.show()
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    return window


class DM:
    def __init__(self, window):
        self.window = window
        self.table = window.table
        self.inputs = 0

    def __getitem__(self, name):
        return next(c for c in self.fight.combatants if c.name == name)

    @property
    def fight(self):
        return self.window.session.fight

    @property
    def now(self):
        return self.fight.round, self.fight.segment

    @property
    def asked(self):
        return self.table.now.title.text()

    def events(self, kind):
        return [event for event in self.window.session.campaign.events if event.kind == kind]

    def arrange(self, script):
        """Sets a scene without counting."""
        for line in script.split(";"):
            assert self.window.session.enter(line), self.window.messages
        self.inputs = 0

    def press(self, keys):
        for name in keys.split():
            chord = QKeySequence(name)[0]
            QTest.keyClick(self._keyboard, chord.key(), chord.keyboardModifiers())
            QApplication.processEvents()
            self.inputs += 1

    def type(self, text):
        for letter in text:
            QTest.keyClicks(self._keyboard, letter)
            self.inputs += 1
        QApplication.processEvents()

    def command(self, *lines):
        self.press("/")
        for line in lines:
            self.type(line)
            self.press("Return")
        self.press("Esc")

    def take_a_turn(self, dice):
        """Answer whatever is asked, with the players' real dice."""
        ask, box = self.table.ask, self.table.now.question.box
        for_players = bool(ask.who) and ask.who[0].side == 0
        if ask.kind == "initiative":
            self.press(str(dice.randint(1, 6)) if for_players else "I")
        elif ask.prompt and not ask.prompt.save:
            self.press("M" if ask.who[0].group and ask.prompt.cause == "half strength" else "H")
        elif box and for_players:
            self.type(str(dice.randint(1, 20) if box == "d20" else dice.randint(2, 6)))
            self.press("Return")
        else:
            self.press("Space")

    def click(self, widget, point=None, keys=NO_KEYS):
        QTest.mouseClick(widget, LEFT, keys, point or widget.rect().center())
        QApplication.processEvents()
        self.inputs += 1

    def row(self, name, x=40):
        return QPoint(int(x), int(self.table.timeline.box_of(self[name].id).center().y()))

    def click_row(self, name, keys=NO_KEYS):
        self.click(self.table.timeline, self.row(name), keys)

    def line(self, text):
        """A point on the inventory's line that starts so."""
        slots = self.table.inventory.slots
        nth = next(nth for nth, line in enumerate(slots.lines) if line.text.lower().startswith(text))
        return slots.box_of(nth).center()

    def drag(self, source, start, target, end, keys=NO_KEYS, while_hovering=lambda: None):
        handle = self.window.windowHandle()
        start, end = source.mapTo(self.window, start), target.mapTo(self.window, end)
        QTest.mousePress(handle, LEFT, NO_KEYS, start)
        for point in (start + QPoint(15, 0), start + QPoint(30, 0), end + QPoint(2, 0), end):
            QTest.mouseMove(handle, point)
        seen = while_hovering()
        QTest.mouseRelease(handle, LEFT, keys, end)
        QApplication.processEvents()
        return seen

    @property
    def _keyboard(self):
        if popup := QApplication.activePopupWidget():
            return popup.focusWidget() or popup
        if not QApplication.activeModalWidget() and not self.window.isActiveWindow():
            # With no window manager, nothing gives the window the keyboard back after a menu or a drag.
            self.window.activateWindow()
            QApplication.processEvents()
        return QApplication.focusWidget() or self.window
