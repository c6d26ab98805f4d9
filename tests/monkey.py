"""Someone who does anything that the window allows, at random."""

from random import Random

from dm import DM, LEFT
from lines import JOURNEYS, LINES, filled_for
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QToolTip,
    QWidget,
)
from tencount.gui.inventory.dragging import DraggedItem

HOSTILE_NAMES = ["<b>Bob</b>", "=1+1", "O'Hara & Sons", "🐉 Wyrm", "W" * 200]
TEXTS = [
    *HOSTILE_NAMES,
    "",
    "0",
    "3",
    "-1",
    "17",
    "999999999",
    "1d6",
    "2-9",
    "6 gob",
    "2d4 orcs",
    "ogre",
    "sword +1",
]
TEXTS += ["300 gp", "sleep", "A", "Imp: AC 7, HD 1, #AT 1 claw, D 1-3, MV 90' (30'), ML 6"]
_CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
)
_KEYS = ["Return", "Esc", "Tab", "Down", "Up", "Del", "F2", "Backspace", *"0123456789"]


class Monkey(DM):
    def __init__(self, window, seed):
        super().__init__(window)
        self.chance = Random(seed)
        self.tried = set()
        """The labels of the window's actions."""

    @property
    def actions(self):
        return [action for action in self.window.actions() if action.text() != "Quit"]

    def step(self):
        if popup := QApplication.activePopupWidget():
            self._choose_from(popup)
        elif dialogs := [each for each in self.window.findChildren(QDialog) if each.isVisible()]:
            dialog = QApplication.activeModalWidget() or dialogs[-1]
            dialog.close() if self.chance.random() < 0.08 else self._use_a_control(dialog)
        else:
            self._one_of(self._at_the_table() if self.window.workspace == "Table" else self._elsewhere())()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _at_the_table(self):
        return {
            self._play_on: 14, self._take_an_action: 8, self._type_a_command: 8, self._point_at_the_timeline: 3,
            self._drop_an_item: 2, self._use_a_control: 2, self._undo_or_redo: 2, self._press_a_key: 1,
        }  # fmt: skip

    def _elsewhere(self):
        return {
            self._use_a_control: 30, self._take_an_action: 2, self._undo_or_redo: 3, self._press_a_key: 3,
            self.window.show_table: 1,
        }  # fmt: skip

    def _one_of(self, weights):
        return self.chance.choices(list(weights), list(weights.values()))[0]

    def _play_on(self):
        self.table.setFocus()
        self.take_a_turn(self.chance)

    def _take_an_action(self):
        """One not yet tried, while there is any."""
        open_ = [action for action in self.actions if action.isEnabled()]
        action = self.chance.choice([each for each in open_ if each.text() not in self.tried] or open_)
        self.tried.add(action.text())
        action.trigger()

    def _type_a_command(self):
        named = f'{self.chance.choice(["add", "ally"])} "{self.chance.choice(HOSTILE_NAMES)}" ac 7 hp 5'
        line = self.chance.choice([*LINES, *JOURNEYS, named])
        self._type_into(self.table.command_bar, filled_for(self.fight, line, self.chance))

    def _undo_or_redo(self):
        for _ in range(self.chance.randint(1, 4)):
            self.chance.choice([self.window.undo, self.window.undo, self.window.redo])()

    def _press_a_key(self):
        self.press(self.chance.choice(_KEYS))

    def _point_at_the_timeline(self):
        timeline = self.table.timeline
        start, end = self._somewhere_on(timeline), self._somewhere_on(timeline)
        QTest.mousePress(timeline, LEFT, self._modifier(), start)
        QTest.mouseMove(timeline, end)
        QTest.mouseRelease(timeline, LEFT, pos=end)
        self._poke(timeline, end)

    def _drop_an_item(self):
        slots = self.table.inventory.slots
        if (held := [line for line in slots.lines if line.item]) and self.table.inventory.carrier:
            line, onto, free = self.chance.choice(held), self.chance.choice(slots.lines), self._coin()
            dragged = DraggedItem(line.item, self.chance.choice([line.carrier, line.carrier, None]))
            if self._coin():
                slots.hovering.emit(dragged, onto, free)
                slots.dropped.emit(dragged, onto, free, self._coin())
            elif rows := [fold[0].id for fold in self.table.timeline.folds if fold]:
                self.table.timeline.hovering.emit(dragged, who := self.chance.choice(rows), free)
                self.table.timeline.dropped.emit(dragged, who, free)

    def _use_a_control(self, within=None):
        shown = (each for each in (within or self.window).findChildren(QWidget) if each.isVisible())
        controls = [each for each in shown if isinstance(each, _CONTROLS) and each.isEnabled()]
        if not controls:
            within.close()
            return
        control = self.chance.choice(controls)
        if isinstance(control, QLineEdit | QPlainTextEdit):
            self._type_into(control, self.chance.choice(TEXTS))
        elif isinstance(control, QComboBox | QAbstractSpinBox):
            QTest.keyClick(control, self.chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        elif isinstance(control, QAbstractButton):
            # A button with a menu would block until the menu closed.
            menu = getattr(control, "menu", lambda: None)()
            menu.popup(QPoint()) if menu else control.click()
        else:
            surface = control.viewport() if isinstance(control, QAbstractItemView) else control
            QTest.mouseClick(surface, LEFT, pos=(point := self._somewhere_on(surface)))
            self._poke(surface, point)

    def _choose_from(self, popup):
        entries = [each for each in popup.actions() if each.isEnabled() and each.text()]
        if not isinstance(popup, QMenu) or not entries or self.chance.random() < 0.1:
            popup.close()
            return
        popup.setActiveAction(self.chance.choice(entries))
        QTest.keyClick(QApplication.activePopupWidget() or popup, Qt.Key.Key_Return)

    def _type_into(self, field, text):
        field.setFocus()
        field.selectAll()
        field.insert(text) if isinstance(field, QLineEdit) else field.insertPlainText(text)
        QTest.keyClick(field, self.chance.choice([Qt.Key.Key_Return] * 3 + [Qt.Key.Key_Tab]))

    def _poke(self, widget, point):
        """A tooltip, and now and then a right click or a double click."""
        QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, point, point))
        QToolTip.hideText()
        if (roll := self.chance.random()) < 0.15:
            QApplication.sendEvent(widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, QPoint()))
        elif roll < 0.3:
            QTest.mouseDClick(widget, LEFT, pos=point)

    def _somewhere_on(self, widget):
        return QPoint(*(self.chance.randint(1, max(1, side - 1)) for side in widget.size().toTuple()))

    def _modifier(self):
        keys = Qt.KeyboardModifier
        return self.chance.choice([keys.NoModifier] * 4 + [keys.ControlModifier, keys.ShiftModifier])

    def _coin(self):
        return self.chance.random() < 0.5
