"""The pictures of docs/preparing.md."""

from PySide6.QtTest import QTest
from tencount.gui.prep.printing.dialog import PrintDialog


def _encounters(window):
    badge = window.show_prep().show_page("Encounters").badge
    while badge.busy:
        QTest.qWait(100)


def _print(window):
    """Returns the dialog, which is a window of its own."""
    window.show_prep().open_print_dialog()
    dialog = window.findChild(PrintDialog)
    next(option for name, option in dialog.options.items() if name.startswith("All")).click()
    return dialog


SCENES = {"encounters": _encounters, "print": _print}
