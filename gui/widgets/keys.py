"""The keys that differ on a Mac, where Qt takes ⌘ for Ctrl and a laptop has no Del."""

import re
import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_ON_A_MAC = {"Ctrl+Shift+": "⇧⌘", "Ctrl+": "⌘", "Alt+": "⌥", "Shift+": "⇧", "Ctrl": "⌘", "Del": "⌘⌫"}


def is_mac() -> bool:
    return sys.platform == "darwin"


def native(text: str) -> str:
    """Our own words, never the user's, with each key named as this system's keyboard has it."""
    if not is_mac():
        return text
    return re.sub(
        r"\b(?:Ctrl\+Shift\+|(?:Ctrl|Alt|Shift)\+|(?:Ctrl|Del)\b)", lambda key: _ON_A_MAC[key[0]], text
    )


def sequences(keys: str) -> list[QKeySequence]:
    """`keys` has a space between them. Backspace alone is not Del, since it also corrects typed dice."""
    names = keys.split()
    if is_mac() and "Del" in names:
        names.insert(0, "Ctrl+Backspace")
    return [QKeySequence(name) for name in names]


def deletes(event: QKeyEvent) -> bool:
    """In a list, where nothing is typed."""
    return event.key() == Qt.Key.Key_Delete or (is_mac() and event.key() == Qt.Key.Key_Backspace)


def on_delete_key(widget: QWidget, delete: Callable[[], object]) -> None:
    """Only while the widget has the keyboard."""
    for keys in sequences("Del Backspace" if is_mac() else "Del"):
        QShortcut(keys, widget, delete).setContext(Qt.ShortcutContext.WidgetShortcut)
