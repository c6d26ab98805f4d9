"""Filling in forms with real key events."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu


def type_into(form, label, text, finish=Qt.Key.Key_Tab):
    form.focus_on(label)
    field = form.control(label)
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, text) if text.isascii() else field.insert(text)
    if finish:
        QTest.keyClick(field, finish)


def choose(box, text):
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def pick_from_menu(owner, text):
    menu = owner.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)[-1]
    actions = [action for each in (menu, *menu.findChildren(QMenu)) for action in each.actions()]
    next(action for action in actions if action.text() == text).trigger()
    menu.close()


def words_on(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisibleTo(widget))
